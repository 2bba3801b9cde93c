#include "app/whole_app.hpp"
#include "drawing/overlay_widgets.hpp"
#include "drawing/slice_tiles.hpp"
#include "drawing/views/overlays.hpp"
#include "drawing/views/readouts.hpp"
#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/map/samples.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <hexscope/map/samples.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {
using testing::ElementsAre;

void open_sample(Workspace& state) {
    state.opening().open_sample(sample_island());
    state.apply(ResizeView{View::plane, {700, 600}});
    state.apply(ResizeView{View::lattice, {700, 600}});
}

std::vector<std::string> legend_of(const Workspace& state) {
    const Marks marks = view_marks(state);
    std::vector<std::string> texts;
    texts.reserve(marks.legend.size());
    for (const LegendEntry& entry : marks.legend) {
        texts.push_back(entry.text);
    }
    return texts;
}

TEST(Marks, GroupTheNeighboursByLayer) {
    Workspace state{whole_catalog()};
    open_sample(state);
    EXPECT_THAT(legend_of(state), ElementsAre("6 beside", "3 above", "3 below"));
    state.apply(Slicing{.family = Family::x});
    EXPECT_THAT(legend_of(state), ElementsAre("4 beside", "4 above", "4 below"));
    state.apply(SetStacking{"prism"});
    EXPECT_THAT(legend_of(state), ElementsAre("6 beside", "1 above", "1 below"));
}

TEST(Marks, DrawAUnitCellOfTwelveEqualEdgesAndSixRows) {
    Workspace state{whole_catalog()};
    open_sample(state);
    state.apply(Guides{.neighbors = false, .unit_cell = true});
    const Marks cube = view_marks(state);
    ASSERT_EQ(cube.strokes.size(), 12);
    for (const Stroke& edge : cube.strokes) {
        EXPECT_NEAR(length(state.stacking().offset(edge.points[0].site, edge.points[1].site)), std::sqrt(2),
                    1e-9);
    }
    state.apply(Guides{.neighbors = false, .rows = true});
    EXPECT_EQ(view_marks(state).strokes.size(), 6);
}

TEST(Labels, NameTheCellUnderThemInEveryConvention) {
    for (const Convention& form : conventions()) {
        Workspace state{whole_catalog()};
        open_sample(state);
        state.apply(Display{.convention = &form, .axes = false});
        state.apply(Zoom{View::plane, {350, 300}, 1.6});
        std::set<Site> labelled;
        for (const auto& shape : plane_overlay(state, 1)) {
            if (const auto* label = std::get_if<Label>(&shape); label != nullptr && label->align == 0.5) {
                const Site site =
                    *parse_cell(label->text.plain(), form.name == "site" ? convention("axial") : form);
                ASSERT_EQ(state.probe(View::plane, label->at).site, site) << form.name;
                labelled.insert(site);
            }
        }
        for (int i = 0; i < 70 * 60; ++i) {
            const glm::dvec2 pixel = to_vec({i % 70, i / 70}) * 10.0;
            ASSERT_TRUE(labelled.contains(*state.probe(View::plane, pixel).site)) << form.name;
        }
    }
}

TEST(Overlays, KeepTheirFurnitureApartFromTheMarks) {
    Workspace state{whole_catalog()};
    open_sample(state);
    state.apply(Zoom{View::plane, {350, 300}, 0.1});
    const OverlayParts parts = plane_overlay_parts(state, 1, convention("odd-r"));
    EXPECT_EQ(parts.subject.plain(), "Layer 0 · A");
    EXPECT_THAT(parts.caption().plain(), testing::StartsWith("Layer 0 · A · odd-r "));
    EXPECT_FALSE(parts.labels_fit);
    EXPECT_EQ(parts.advice, "Zoom in for labels");
    EXPECT_TRUE(parts.compass.has_value());
    EXPECT_TRUE(std::none_of(parts.marks.begin(), parts.marks.end(),
                             [](const auto& shape) { return std::holds_alternative<Label>(shape); }));
}

TEST(Overlays, OutliveAChangeOfStackingUnderTheMouse) {
    Workspace state{whole_catalog()};
    open_sample(state);
    state.apply(Look{.body = Body::cell, .coloring = {}});
    for (int i = 0; i < 100; ++i) {
        state.apply(SetStacking{"hcp"});
        state.apply(PointAt{View::lattice, to_vec({i % 10, i / 10}) * 40.0 + 150.0});
        state.apply(Undo{});
        ASSERT_FALSE(lattice_overlay(state, 1).empty());
    }
}

TEST(Readouts, DoNotNumberCellsThatAreOutOfRange) {
    Workspace state{whole_catalog()};
    open_sample(state);
    state.apply(Display{.convention = &convention("spiral")});
    EXPECT_EQ(site_name(state, {3 * max_coordinate, 0, 0}).plain(), "out of range");
}

TEST(AxisArrows, PointWhereEachCoordinateGrows) {
    const auto arrow = [](const char* form, std::size_t axis) {
        return axis_arrows(convention(form), Stacking::fcc()).at(axis).direction;
    };
    EXPECT_LT(length(arrow("odd-r", 1) - Vector{0, 1, 0}), 1e-9);
    EXPECT_LT(length(arrow("unity-point", 1) - Vector{0, -1, 0}), 1e-9);
    EXPECT_LT(length(arrow("cube", 1) - Vector{0, 1, 0}), 1e-9);
    for (std::size_t i = 0; i < families.size(); ++i) {
        const Vector normal = slice_axes(Stacking::fcc(), families[i]).normal;
        EXPECT_LT(length((i < 4 ? arrow("fcc", i) : arrow("fcc-cubic", i - 4)) - normal), 1e-9);
    }
}

TEST(StorageDiagrams, FindEachSlotWhereTheyDrawIt) {
    using Part = StorageDiagram::Part;
    Workspace state{whole_catalog()};
    open_sample(state);
    for (std::size_t kind = 0; kind < layouts.size() + packings.size(); ++kind) {
        StorageSetup setup;
        setup.in_3d = kind >= layouts.size();
        setup.board.layout = layouts[kind % layouts.size()];
        setup.solid.packing = packings[kind % packings.size()];
        state.apply(setup);
        const StorageDiagram diagram(state, {700, 330}, 1);
        for (Coord slot = 0; slot < setup.length(); ++slot) {
            for (const Part part : {Part::board, Part::grid, Part::strip}) {
                ASSERT_EQ(diagram.slot_at(diagram.center_of(part, slot)), slot) << kind;
            }
        }
    }
}

TEST(StorageDiagrams, IgnoreAHoveredSlotPastTheirEnd) {
    Workspace state{whole_catalog()};
    state.apply(PointAtSlot{storage_setup(state).length()});
    EXPECT_FALSE(focused_slot(state).has_value());
    EXPECT_FALSE(StorageDiagram(state, {0, 0}, 1).draw().empty());
}

TEST(SliceTileLevels, AverageTheFilledCellsAndFollowEdits) {
    Document document;
    Channel& channel = document.add_channel({"paint"});
    channel.palette = std::make_shared<Palette>(Palette{{1, {"", rgb(0x200000)}}, {2, {"", rgb(0x400080)}}});
    channel.values.set({-1, -1, 0}, 1);
    channel.values.set({500, 0, 0}, 1);
    SliceTiles tiles;
    tiles.update({document, {}, {}}, Family::a, 0);
    EXPECT_EQ(tiles.texels(3, {-1, -1}).back(), rgb(0x200000));

    const std::uint64_t untouched = tiles.revision(3, {1, 0});
    channel.values.set({-2, -2, 0}, 2);
    tiles.update({document, {}, {}}, Family::a, 0);
    EXPECT_EQ(tiles.texels(3, {-1, -1}).back(), rgb(0x300040));
    EXPECT_EQ(tiles.revision(3, {1, 0}), untouched);
}

TEST(Workspaces, RefuseATurnThatLeavesTheRange) {
    Workspace state{whole_catalog()};
    open_sample(state);
    const Site edge{max_coordinate, 0, 0};
    state.apply(GoTo{edge});
    state.apply(SetPivot{{-max_coordinate, 0, 0}});
    state.apply(TurnSelection{1});
    EXPECT_THAT(state.selection().sites, ElementsAre(edge));
    EXPECT_THAT(state.notice().value().details.at(0), testing::HasSubstr("out of range"));
}

/// Every overlay and readout is built after each action, with assertions on.
TEST(Workspaces, StayConsistentThroughRandomActions) {
    Dice dice;
    Workspace state{whole_catalog()};
    open_sample(state);
    const auto any_of = [&](const auto& options) {
        return options[dice.between(0, std::ssize(options) - 1)];
    };
    for (int step = 0; step < 4000; ++step) {
        const View view = any_of(std::array{View::plane, View::lattice});
        const glm::dvec2 pixel{dice.real(0, 700), dice.real(0, 600)};
        const bool coin = dice.between(0, 1) == 0;
        const std::vector<Action> actions{
            SetStacking{any_of(std::array{"fcc", "fcc", "hcp", "prism", "ACB", "AA"})},
            MakeShape{{any_of(shape_kinds), dice.between(0, 3)}},
            Display{.panel = whole_catalog().panels[dice.between(0, 3)],
                    .convention = &conventions()[dice.between(0, 30)]},
            Slicing{any_of(families), dice.between(-3, 3), static_cast<Others>(dice.between(0, 3)),
                    dice.real(0, 3), coin},
            Look{static_cast<Body>(dice.between(0, 2)),
                 {Coloring::By::coordinate, static_cast<std::size_t>(dice.between(0, 10))},
                 true,
                 coin},
            Guides{true, true, true, 1},
            SetPivot{coin ? dice.site(2) : dice.site()},
            RotationSetup{{any_of(lattice_axes), 60}, coin},
            StorageSetup{coin, {any_of(all_layouts), dice.between(0, 3)}, {any_of(packings), 1}, dice.cell()},
            ClickAt{view, pixel, static_cast<ClickMode>(dice.between(0, 2))},
            Zoom{view, pixel, std::exp(dice.real(-9, 9))},
            Pan{view, pixel},
            PointAt{view, pixel},
            Orbit{pixel},
            GoTo{coin ? dice.site(3) : dice.site()},
            ShowChannel{0, coin},
            LookAlong{any_of(families)},
            TurnSelection{coin ? 1 : -1},
            SpinSelection{1},
            SelectShell{},
            Advance{0.3},
            Undo{},
            Redo{},
            Fit{}};
        state.apply(any_of(actions));
        state.apply(SendReply{Reply::no});
        for (const Site site : state.selection().sites) {
            ASSERT_TRUE(in_range(site)) << "step " << step;
        }
        ASSERT_TRUE(state.stacking().is_fcc() ||
                    (state.slicing().family == Family::a && !state.label_convention().needs_fcc));
        ASSERT_FALSE(plane_overlay(state, 1).empty() || lattice_overlay(state, 1).empty());
        ASSERT_EQ(rotation_readout(state).title.empty(), state.selection().sites.empty());
    }
}

} // namespace
} // namespace hexscope::test
