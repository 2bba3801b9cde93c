#include "app/desk.hpp"

#include "drawing/views/overlays.hpp"
#include "support/specimens.hpp"

#include <hexscope/io/artist.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/io/hexmap_text.hpp>

namespace hexscope::test {
namespace {

class Editing : public Desk {
protected:
    Editing() { act(NewMap{{.shape = MapShape::hexagon, .width = 6}}); }

    void use(EditTool tool, Value value = 1) {
        PaintSetup setup = editor_of(state).setup();
        setup.tool = tool;
        setup.value = value;
        act(setup);
    }
};

TEST_F(Editing, AStrokeIsOneStepAndEscapeCancelsIt) {
    const std::string fresh = bytes();
    act(Press{View::plane, at({-3, 0, 0})});
    act(Drag{at({3, 0, 0})});
    EXPECT_EQ(text_at({1, 0, 0}), "deep water");
    act(Escape{});
    act(Drag{at({0, 3, 0})});
    act(Release{});
    EXPECT_EQ(bytes(), fresh);
    EXPECT_FALSE(state.map().is_modified());

    drag({-3, 0, 0}, {3, 0, 0});
    EXPECT_TRUE(state.map().is_modified());
    act(Undo{});
    EXPECT_EQ(bytes(), fresh);
    EXPECT_FALSE(state.map().is_modified());
}

TEST_F(Editing, ARingHoldsAFillAndTheWandFindsBoth) {
    use(EditTool::ring);
    drag({}, {3, 0, 0});
    use(EditTool::fill, 4);
    click({});
    use(EditTool::wand);
    click({1, 1, 0});
    EXPECT_EQ(state.selection().sites.size(), 19);
    click({3, 0, 0}, ClickMode::add);
    EXPECT_EQ(state.selection().sites.size(), 37);
    click({1, 1, 0}, ClickMode::pivot);
    EXPECT_EQ(editor_of(state).setup().value, 4);
}

TEST_F(Editing, APasteFollowsTheMouseTurnsAndLandsOnce) {
    drag({0, 0, 0}, {2, 0, 0});
    act(SelectSites{{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}});
    act(Copy{true});
    act(Paste{});
    act(PointAt{View::plane, at({-3, 1, 0})});
    act(PointAt{View::plane, at({0, 3, 0})});
    act(TurnCells{1});
    click({0, 3, 0});
    EXPECT_THAT(state.selection().sites, testing::ElementsAre(Site{0, 2, 0}, Site{0, 3, 0}, Site{0, 4, 0}));
    EXPECT_EQ(text_at({0, 4, 0}), "deep water");
    EXPECT_EQ(text_at({1, 0, 0}), "");
    EXPECT_EQ(text_at({-3, 1, 0}), "grass");
}

TEST_F(Editing, APasteBringsNamesAndAStartThatWasCut) {
    use(EditTool::start);
    click({});
    act(SetName{{}, Marker::Kind::name, "Ford"});
    for (const bool cuts : {false, true}) {
        act(SelectSites{{Site{}}});
        act(Copy{cuts});
        act(Paste{});
        act(PointAt{View::plane, at({cuts ? 3 : -3, 0, 0})});
        click({cuts ? 3 : -3, 0, 0});
    }
    EXPECT_THAT(state.document().markers,
                testing::UnorderedElementsAre(Marker{Marker::Kind::name, {-3, 0, 0}, "Ford"},
                                              Marker{Marker::Kind::name, {3, 0, 0}, "Ford"},
                                              Marker{Marker::Kind::start, {3, 0, 0}, "1"}));
}

TEST_F(Editing, UnlinkingFromAJunctionTakesOnlyWhatIsDraggedAlong) {
    PaintSetup setup = editor_of(state).setup();
    setup.link_kind = "road";
    setup.tool = EditTool::link;
    act(setup);
    drag({-2, 0, 0}, {2, 0, 0});
    use(EditTool::unlink);
    act(Press{View::plane, at({}) + glm::dvec2(2, 0)});
    act(Drag{at({-2, 0, 0})});
    act(Release{});
    EXPECT_EQ(state.document().find_links("road")->count(), 2);
    EXPECT_TRUE(state.document().find_links("road")->has({Edge::of({}, 0)}));
}

TEST_F(Editing, AUsersPictureBecomesASymbolThatTheMapKeeps) {
    const std::filesystem::path file = folder.path() / "red.png";
    ASSERT_TRUE(io::write_png(file, {600, 300, std::vector(180'000, rgb(0xFF0000))}));
    act(symbol_files().action(file));
    const Document saved = *io::from_hexmap(bytes());
    const io::Image image =
        *io::image_of_symbol(saved.channels[0].swatch(editor_of(state).setup().value)->symbol);
    EXPECT_EQ(std::pair(image.width, image.height), std::pair(200, 100));
    EXPECT_EQ(image.at(99, 99), rgb(0xFF0000));

    const std::string before = bytes();
    act(symbol_files().action(folder.write("notes.png", "no picture")));
    EXPECT_EQ(bytes(), before);
    EXPECT_EQ(state.notices().latest.value().heading, "Could not open notes.png");
}

TEST_F(Editing, ALassoTakesWhatItEncloses) {
    use(EditTool::lasso);
    act(Press{View::plane, at({-1, -1, 0})});
    for (const Site corner : {Site{2, -1, 0}, Site{-1, 2, 0}}) {
        act(Drag{at(corner) + glm::dvec2(0, 1)});
    }
    act(Release{});
    EXPECT_THAT(state.selection().sites, testing::Contains(Site{}));
    EXPECT_THAT(state.selection().sites, testing::Not(testing::Contains(Site{1, 1, 0})));
}

TEST_F(Editing, BuildsOnTheFaceUnderTheMouseAndDigs) {
    const glm::dvec2 pixel = at({}, View::lattice);
    const Hover under = state.probe(View::lattice, pixel);
    act(ClickAt{View::lattice, pixel, ClickMode::replace});
    EXPECT_EQ(under.facing.value().layer, 1);
    EXPECT_EQ(text_at(*under.facing), "deep water");
    use(EditTool::eraser);
    const Site top = state.probe(View::lattice, pixel).site.value();
    act(ClickAt{View::lattice, pixel, ClickMode::replace});
    EXPECT_EQ(text_at(top), "");
}

TEST_F(Editing, RandomEditsAllUndoneRestoreTheSameBytes) {
    Dice dice;
    const std::string fresh = bytes();
    const auto small = [&](Coord most) { return static_cast<std::size_t>(dice.between(0, most)); };
    for (int step = 0; step < 2500; ++step) {
        const View view = step % 5 == 0 ? View::lattice : View::plane;
        const glm::dvec2 pixel{dice.real(0, 700), dice.real(0, 600)};
        const bool coin = dice.between(0, 1) == 0;
        const std::vector<Channel>& channels = state.document().channels;
        const std::vector<Action> actions{
            PaintSetup{static_cast<EditTool>(small(11)),
                       channels.empty() ? 0 : channels[small(std::ssize(channels) - 1)].id,
                       static_cast<Value>(small(7)), coin ? "0.123456789012" : "a, \"b\"", dice.between(0, 1),
                       step % 7 == 0 ? Symmetry{static_cast<SymmetryKind>(small(5)), dice.cell(9), 1}
                                     : editor_of(state).setup().symmetry},
            Press{view, pixel, coin},
            Press{view, pixel},
            Drag{pixel},
            Drag{pixel},
            Release{},
            Release{},
            PointAt{view, pixel},
            ClickAt{view, pixel, static_cast<ClickMode>(small(2))},
            ClickAt{view, pixel, ClickMode::replace},
            Copy{coin},
            Paste{},
            EraseSelection{},
            MirrorSelection{coin},
            TurnCells{1},
            SpinCells{-1},
            AddChannel{std::array{ChannelKind::category, ChannelKind::number, ChannelKind::text}[small(2)]},
            RenameChannel{small(2), std::to_string(step % 9)},
            MoveChannel{small(3), coin},
            RemoveChannel{small(2)},
            ShowChannel{small(2), step % 4 != 0},
            AddSwatch{},
            EditSwatch{2, {"x", rgb(step), dice.real(-1, 5), coin}},
            RemoveSwatch{static_cast<Value>(small(20))},
            SetNote{dice.site(1), coin ? "note" : ""},
            RemoveMarker{small(3)},
            SetRange{0, {0, 1.0 * step}},
            ResizeMap{{static_cast<MapShape>(small(3)), dice.between(0, 7), 6, dice.between(1, 2)}},
            CropToSelection{},
            MakeNoise{{small(99)}},
            SetStacking{coin ? "hcp" : "fcc"},
            Undo{},
            Redo{},
            Escape{}};
        act(actions[small(std::ssize(actions) - 1)]);
        ASSERT_FALSE(step % 20 == 0 && plane_overlay(state, 1).empty());
    }
    act(Release{});
    act(Escape{});
    while (state.map().history().can_redo()) {
        act(Redo{});
    }
    const std::string edited = bytes();
    int steps = 0;
    for (; state.map().history().can_undo(); ++steps) {
        act(Undo{});
    }
    EXPECT_GT(steps, 300);
    EXPECT_EQ(bytes(), fresh);
    while (state.map().history().can_redo()) {
        act(Redo{});
    }
    EXPECT_EQ(bytes(), edited);
}

TEST_F(Editing, AsksBeforeLosingWorkAndGoesOnOnceItIsSaved) {
    click({});
    const std::string painted = bytes();
    act(OpenSample{});
    act(SendReply{Reply::cancel});
    EXPECT_EQ(bytes(), painted);

    act(Quit{});
    act(SendReply{Reply::yes});
    act(SaveAs{folder.path() / "absent/map.hexmap"});
    EXPECT_THAT(state.saving().file_request().value().problem, testing::HasSubstr("cannot be written"));
    EXPECT_FALSE(state.saving().wants_to_quit());
    act(SaveAs{folder.path() / "map.hexmap"});
    EXPECT_TRUE(state.saving().wants_to_quit());
    EXPECT_EQ(*io::read_bytes(folder.path() / "map.hexmap"), painted);
}

TEST_F(Editing, AFormatThatLosesSomethingSaysSoAndDoesNotQuit) {
    act(AddChannel{ChannelKind::number});
    act(MakeNoise{});
    act(Quit{});
    act(SendReply{Reply::yes});
    act(SaveAs{folder.path() / "map.map"});
    act(SendReply{Reply::overwrite});
    EXPECT_EQ(state.notice().value().kind, Notice::Kind::warning);
    EXPECT_FALSE(state.saving().wants_to_quit());
}

TEST_F(Desk, AFlatMapOpensWithoutThe3DViewAndAStackBringsItBack) {
    for (const Action& opening : std::vector<Action>{OpenSample{}, MakeShape{{ShapeKind::ball, 3}},
                                                     PasteText{"q,r,layer\n0,0,0\n1,0,2\n"}}) {
        state.opening().open(io::OpenedMap{*new_map({}), {}}, "flat");
        EXPECT_FALSE(state.display().show_lattice);
        act(opening);
        EXPECT_TRUE(state.display().show_lattice);
    }
}

} // namespace
} // namespace hexscope::test
