#include "app/window/real_window.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/save_map.hpp>
#include <hexscope/map/balance.hpp>
#include <hexscope/map/terrain.hpp>

#include <csignal>
#include <thread>

namespace hexscope::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Design : public RealWindow {
protected:
    void open_new_map() {
        open();
        press("ctrl+n");
        click("Map shape: Hexagon");
        click("New map");
    }

    std::string text_at(Site site) {
        const Channel* top = state().document().top_channel(site);
        return top == nullptr ? "" : top->text(top->values.get(site));
    }

    void drag(Site from, Site to) { act({in_plane(from), "mousedown 1", in_plane(to), "mouseup 1"}); }
};

TEST_F(Design, PaintsUndoesAndSavesWithTheMouse) {
    const ScratchFolder folder;
    open_new_map();
    click("Swatch: forest");
    drag({-5, 0, 0}, {5, 0, 0});
    click("Swatch: hills");
    drag({0, -4, 0}, {0, 4, 0});
    EXPECT_EQ(text_at({}), "hills");
    press("ctrl+z");
    EXPECT_EQ(text_at({}), "forest");
    act({in_plane({1, 1, 0}), "mousedown 1", in_plane({4, 1, 0}), "key Escape", in_plane({1, 4, 0}),
         "mouseup 1"});
    EXPECT_EQ(text_at({2, 1, 0}), "grass");
    EXPECT_EQ(run_program({"xdotool", "search", "--name", R"(^\*Untitled)"}).exit_code, 0);

    press("ctrl+s");
    enter("Path", (folder.path() / "my map").string());
    const Document saved = io::open_map(folder.path() / "my map.hexmap")->document;
    EXPECT_EQ(*io::to_hexmap(saved), *io::to_hexmap(state().document()));
    for (Coord q = -5; q <= 5; ++q) {
        EXPECT_EQ(saved.channels[0].text(saved.channels[0].values.get({q, 0, 0})), "forest");
    }
    EXPECT_FALSE(state().map().is_modified());

    drag({0, 2, 0}, {0, 3, 0});
    click("File menu");
    click("Open recent");
    click("Recent: my map.hexmap");
    EXPECT_THAT(lines(), Contains("Save the changes to my map.hexmap?"));
    click("Don't save");
    EXPECT_EQ(text_at({0, 2, 0}), "grass");
}

TEST_F(Design, TrimsARectangleToItsMirrors) {
    open({"--panel", "map"});
    app().workspace().apply(NewMap{{.shape = MapShape::rectangle, .width = 12, .height = 10}});
    app().settle();
    click("Symmetry: 2 mirrors");
    ASSERT_GT(editor_of(state()).symmetry_check().value().lone, 0);
    click("Trim the map to match");
    EXPECT_EQ(editor_of(state()).symmetry_check().value().broken, 0);
}

TEST_F(Design, TwoMirrorsMakeAFairMapForFourPlayers) {
    open_new_map();
    click("Symmetry: 2 mirrors");
    click("Panel: Map");
    click("Paint the whole map");
    click("Panel: Paint");
    click("Swatch: grass");
    click("Tool: Ring");
    drag({}, {6, 0, 0});
    EXPECT_THAT(lines(), Contains(testing::EndsWith("playable cells keep it.")));
    click("Panel: Balance");
    click("Place or remove starts");
    click(in_plane({2, 4, 0}));
    EXPECT_EQ(state().document().markers.size(), 4);
    EXPECT_THAT(lines(), Contains(testing::StartsWith("The map is fair")));
}

TEST_F(Design, SelectsByDraggingAndMovesTheSelection) {
    open_new_map();
    drag({0, 0, 0}, {1, 0, 0});
    press("v");
    act({in_plane({}) - glm::dvec2(9), "mousedown 1", in_plane({1, 0, 0}) + glm::dvec2(9), "mouseup 1"});
    EXPECT_THAT(selected(), testing::ElementsAre(Site{}, Site{1, 0, 0}));
    drag({}, {-2, 3, 0});
    EXPECT_EQ(text_at({-1, 3, 0}), "deep water");
    EXPECT_EQ(text_at({}), "");
}

TEST_F(Design, EditsChannelsAndThePalette) {
    open_new_map();
    enter("Swatch name", "lava");
    click("Impassable");
    enter("The cost", "2.5");
    EXPECT_THAT(lines(), Contains("lava  2.5"));
    click("Add");
    click("A channel of numbers");
    enter("Channel name", "gold");
    enter("Paint value", "12.5");
    click(in_plane({}));
    EXPECT_EQ(text_at({}), "12.5");
    click("↓");
    EXPECT_EQ(state().document().channels.at(0).name, "gold");
    EXPECT_EQ(text_at({}), "grass");

    click("Tool: Note");
    click(in_plane({2, 2, 0}));
    act({"key g o l d"});
    press("Return");
    EXPECT_THAT(state().document().markers,
                testing::ElementsAre(Marker{Marker::Kind::note, {2, 2, 0}, "gold"}));
    EXPECT_TRUE(state().display().grid);
}

TEST_F(Design, DrawsARiverBridgesItAndNamesATown) {
    open_new_map();
    const auto step_cost = [&] { return Terrain(state().document()).cost({0, 0, 0}, {1, 0, 0}); };
    const auto corner = [&](Site a, Site b, Site c) {
        return (in_plane(a) + in_plane(b) + in_plane(c)) / 3.0;
    };
    click("Subject: Links");
    act({corner({0, 0}, {1, 0}, {1, -1}), "mousedown 1", corner({0, 0}, {1, 0}, {0, 1}), "mouseup 1"});
    EXPECT_EQ(step_cost(), 3);
    click("Link kind: road");
    drag({-2, 0, 0}, {3, 0, 0});
    EXPECT_EQ(step_cost(), 0.5);
    enter("The link's cost", "0.25");
    EXPECT_EQ(step_cost(), 0.25);
    press("ctrl+z");
    press("ctrl+z");
    EXPECT_EQ(step_cost(), 3);
    click("Tool: Route");
    drag({-1, 0, 0}, {2, 0, 0});
    EXPECT_EQ(state().document().find_links("road")->count(), 4) << "it goes round the river";

    click("Subject: Features");
    click("Swatch: town");
    click(in_plane({2, 0, 0}));
    EXPECT_EQ(text_at({2, 0, 0}), "grass");
    EXPECT_EQ(state().document().channels.at(1).values.size(), 1);
    click("Subject: Names");
    click(in_plane({2, 0, 0}));
    act({"key f o r d"});
    press("Return");
    EXPECT_THAT(state().document().markers,
                testing::ElementsAre(Marker{Marker::Kind::name, {2, 0, 0}, "ford"}));
    EXPECT_THROW((void)rect("Spread"), std::exception) << "a flat map has no 3D controls";
    press("ctrl+p");
    EXPECT_GT(rect("Figure preview").size.x, 200);
}

TEST_F(Design, TheTerrainBrushMendsANeighbourInOneStep) {
    ScratchFolder folder;
    open({folder.write("a.tmx",
                       R"(<map orientation="hexagonal" width="3" height="3" tilewidth="18" tileheight="14"
hexsidelength="8" staggeraxis="y" staggerindex="odd"><tileset firstgid="1" name="s" tilewidth="18" tileheight="14" tilecount="3">
<wangsets><wangset name="coast"><wangcolor name="sea" color="#0000ff"/><wangcolor name="land" color="#00ff00"/>
<wangtile tileid="0" wangid="1,0,1,0,1,0,1,0"/><wangtile tileid="1" wangid="2,0,2,0,2,0,2,0"/>
<wangtile tileid="2" wangid="2,0,1,0,1,0,1,0"/></wangset></wangsets></tileset>
<layer name="a" width="3" height="3"><data encoding="csv">1,1,1,1,1,1,1,1,1</data></layer></map>)"),
          "--panel", "paint"});
    const auto tile_at = [&](Site site) { return state().document().channels[0].values.get(site); };
    click("Terrain: land");
    click(in_plane({1, 1, 0}));
    EXPECT_EQ(tile_at({1, 1, 0}), 2);
    EXPECT_EQ(tile_at({0, 2, 0}), 3);
    press("ctrl+z");
    EXPECT_FALSE(state().map().is_modified());
}

TEST_F(Design, AGeneratedWorldFollowsItsSettingsAndIsOneStep) {
    open_new_map();
    const std::string blank = *io::to_hexmap(state().document());
    click("Panel: Generate");
    click("Generate");
    const std::string first = *io::to_hexmap(state().document());
    click("Symmetry: 2 mirrors");
    EXPECT_NE(*io::to_hexmap(state().document()), first);
    EXPECT_EQ(starts_in_order(state().document()).size(), 4);
    click("Panel: Balance");
    EXPECT_THAT(lines(), Contains(testing::StartsWith("The map is fair")));
    press("ctrl+z");
    EXPECT_EQ(*io::to_hexmap(state().document()), blank);
}

TEST_F(Design, OffersUnsavedWorkBackAfterACrash) {
    const std::filesystem::path copies =
        std::filesystem::path(std::getenv("XDG_STATE_HOME")) / "hexscope/recovery";
    const auto has_copy = [&] {
        std::error_code ignored;
        const std::filesystem::directory_iterator files(copies, ignored);
        return std::any_of(begin(files), end(files),
                           [](const auto& file) { return file.path().extension() == ".hexmap"; });
    };
    Process doomed(
        {HEXSCOPE_PROGRAM, "--panel", "paint", "--view", "2d", "--size", "1280x720", "--print-picks"});
    const std::string window =
        split_lines(run_program({"xdotool", "search", "--sync", "--name", "island - Hexscope"}).out).at(0);
    run_program({"xdotool", "mousemove", "--window", window, "552", "364", "click", "1"});
    ASSERT_THAT(doomed.wait_for_lines(1), testing::ElementsAre("0,0"));
    for (int wait = 0; wait < 600 && !has_copy(); ++wait) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    open();
    EXPECT_FALSE(state().prompt()) << "a living window's copy is its own";
    kill(doomed.id(), SIGKILL);
    doomed.wait();

    open();
    click("Recover");
    EXPECT_EQ(text_at({}), "deep water");
    EXPECT_TRUE(state().map().is_modified());
    open();
    EXPECT_FALSE(has_copy());
}

} // namespace
} // namespace hexscope::test
