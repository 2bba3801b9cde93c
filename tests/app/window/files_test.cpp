#include "app/window/real_window.hpp"

#include "support/x11/drop_file.hpp"

#include <hexscope/io/file.hpp>

namespace hexscope::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::StartsWith;

using Files = RealWindow;

std::string small_map(const std::string& orientation) {
    return R"(<map orientation=")" + orientation +
           R"(" width="3" height="2" staggeraxis="x" staggerindex="even">
<tileset firstgid="1" source="absent.tsx"/>
<layer name="Ground"><data encoding="csv">1,2,3,0,2,1</data></layer></map>)";
}

TEST_F(Files, OpenFromTheMenuAndWarnOfAMissingTileset) {
    ScratchFolder folder;
    folder.write("maps/my map.tmx", small_map("hexagonal"));
    folder.write("maps/notes.odt", "");
    open();
    click("File menu");
    click("File > Open…");
    enter("Path", folder.path().string());
    click("Entry: maps");
    EXPECT_FALSE(app().last_output().controls.contains("Entry: notes.odt"));
    click("Entry: my map.tmx");
    click("Open");

    EXPECT_EQ(state().title(), "my map.tmx");
    EXPECT_EQ(state().display().convention->name, "even-q");
    EXPECT_EQ(state().views().plane().grid.orientation, Orientation::flat);
    EXPECT_THAT(lines(), Contains(HasSubstr("absent.tsx")));
    click("Dismiss");
    click(in_plane({2, -1, 0}));
    EXPECT_THAT(lines(), Contains("tile 3"));
}

TEST_F(Files, ABadOneLeavesTheOpenMapAsItWas) {
    ScratchFolder folder;
    open();
    const Document before = state().document();
    const std::vector<Site> selection = selected();
    for (const auto& [text, cause] : {std::pair{small_map("isometric"), "not a hexagonal map"},
                                      std::pair{small_map("hexagonal").substr(0, 150), "broken XML"}}) {
        press("ctrl+o");
        enter("Path", folder.write("bad.tmx", text).string());
        EXPECT_THAT(lines(), Contains(HasSubstr(cause)));
        EXPECT_TRUE(
            state().document().channels.at(0).values.changes_since(before.channels[0].values).empty());
        EXPECT_EQ(selected(), selection);
    }
}

TEST_F(Files, OpenWhenDroppedOnTheWindow) {
    ScratchFolder folder;
    folder.write("dropped map.tmx", small_map("hexagonal"));
    open();
    const unsigned long window = std::stoul(run_program({"xdotool", "search", "--name", "Hexscope"}).out);
    ASSERT_TRUE(drop_file(window, "file://" + folder.path().string() + "/dropped%20map.tmx",
                          [&] { app().settle(); }));
    EXPECT_EQ(state().title(), "dropped map.tmx");
    EXPECT_EQ(state().document().channels.at(0).values.size(), 5);
}

TEST_F(Files, AFigureIsExportedFromTheWindowWhichStaysAsItWas) {
    const ScratchFolder folder;
    open();
    const PlaneCamera camera = state().views().plane();
    press("ctrl+p");
    click("Paper: A4");
    enter("Figure title", "Tom & <Jerry>");
    enter("Path", (folder.path() / "island.svg").string());
    EXPECT_THAT(*io::read_bytes(folder.path() / "island.svg"), HasSubstr("Tom &amp; &lt;Jerry&gt;"));
    EXPECT_TRUE(state().views().plane() == camera);
    EXPECT_FALSE(state().display().light_theme);
}

TEST_F(Files, TheThemeAndConventionAreRememberedAndADamagedFileIsIgnored) {
    open();
    press("t");
    choose("Convention", "odd-q");
    app().remember();
    open();
    EXPECT_TRUE(state().display().light_theme);
    EXPECT_EQ(state().display().convention->name, "odd-q");

    const double width = rect("2D view").size.x;
    ASSERT_TRUE(io::write_bytes(std::filesystem::path(std::getenv("XDG_STATE_HOME")) / "hexscope/window.ini",
                                "panel=1e99\nsidebar=-3\ncoords=\xFF\nplane-share=nan\n=\n"));
    open();
    EXPECT_FALSE(state().display().light_theme);
    EXPECT_EQ(rect("2D view").size.x, width);
}

TEST_F(Files, AWindowKeepsOnlyTheSettingsThatItChanged) {
    open();
    const StoredState stored = state().stored();
    write_changed_preferences(stored, {}, {.light_theme = true});
    choose("Convention", "odd-q");
    app().remember();
    EXPECT_TRUE(read_preferences(stored).light_theme);
    EXPECT_EQ(read_preferences(stored).convention->name, "odd-q");
}

TEST_F(Files, ExportAsksBeforeReplacingOne) {
    ScratchFolder folder;
    const std::filesystem::path target = folder.write("solid.xyz", "precious");
    open({"--shape", "octahedron", "--extent", "2"});
    press("ctrl+e");
    enter("Path", (folder.path() / "solid.obj").string());
    EXPECT_THAT(lines(), Contains(HasSubstr(".glb")));
    enter("Path", target.string());
    EXPECT_EQ(*io::read_bytes(target), "precious");
    click("Replace");
    EXPECT_THAT(*io::read_bytes(target), StartsWith("6\n"));
}

} // namespace
} // namespace hexscope::test
