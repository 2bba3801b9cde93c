#include "support/tiled_fixture.hpp"
#include "support/typed.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/solid_export.hpp>
#include <hexscope/map/samples.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace hexscope::test {
namespace {

using testing::HasSubstr;

class FileCommands : public testing::Test {
protected:
    ScratchFolder folder;
    const std::string map = folder.write(
        "a map.tmx", small_tmx(csv_layer("name='ground'", "0,1,2147483650,3") + "<group name='notes'>" +
                               csv_layer("name='=1+1, too' visible='0'", "4,0,0,0") + "</group>"));
    const std::string on_map = " '" + map + "' ";
};

TEST_F(FileCommands, InfoGivesConventionBoundsAndCountsAndWarnsOnStandardError) {
    const Typed info = type_command("info" + on_map);
    EXPECT_EQ(info.out, "convention: odd-r (pointy top)\n"
                        "bounds:     x 0 to 1, y 0 to 1\n"
                        "cells:      4 in 2 channels\n"
                        "  \"ground\": 3\n"
                        "  \"=1+1, too\": 1, in group \"notes\", hidden\n");
    EXPECT_THAT(info.err, HasSubstr("warning: " + map + ": line 1: no tileset"));

    const auto json = nlohmann::json::parse(output_of("info --json --coords doubled-width" + on_map));
    EXPECT_EQ(json["bounds"].dump(), R"({"max":[3,1],"min":[0,0]})");
    EXPECT_EQ(json["channels"][1].dump(),
              R"({"cells":1,"group":"notes","kind":"tiles","name":"=1+1, too","visible":false})");
    EXPECT_EQ(json["warnings"].size(), 1U);
}

TEST_F(FileCommands, CellsListsFlagBitsAndKeepsFormulasAsText) {
    EXPECT_EQ(output_of("cells" + on_map),
              "channel,x,y,value\nground,1,0,1\nground,0,1,2147483650\nground,1,1,3\n\"'=1+1, too\",0,0,4\n");
    EXPECT_EQ(output_of("cells --channel GROUND --coords cube" + on_map),
              "channel,q,r,s,value\nground,1,0,-1,1\nground,0,1,-1,2147483650\nground,1,1,-2,3\n");
    EXPECT_EQ(output_of("cells --shape pyramid --extent 1"), "channel,q,r,layer,value\nsolid,0,0,0,solid\n");
}

TEST_F(FileCommands, ExportWritesTheVisibleChannels) {
    const std::string out = folder.path() / "out.xyz";
    EXPECT_THAT(type_command("export --lattice prism -o " + out + on_map).err,
                HasSubstr("is hidden, and is left out"));
    EXPECT_THAT(*io::read_bytes(out), testing::AllOf(testing::StartsWith("3\n"), HasSubstr("stacking=A ")));
}

TEST_F(FileCommands, ExportGivesAModelItsScaleOriginAndMaterials) {
    const std::string glb = folder.path() / "a.glb";
    const std::string stl = folder.path() / "a.stl";
    const std::string ball = "export --shape ball --extent 2 ";
    const Document map_of_ball = *shape_document({ShapeKind::ball, 2}, Stacking::fcc());
    type_command(ball + "--scale 0.5 --origin base --materials -o " + glb);
    EXPECT_TRUE(*io::read_bytes(glb) ==
                *io::to_glb({map_of_ball, {Coloring::By::letter}, {}}, {0.5, true, true}));
    type_command(ball + "--scale 10 -o " + stl);
    EXPECT_TRUE(*io::read_bytes(stl) == *io::to_stl(map_of_ball, {10}));
    EXPECT_TRUE(is_refused(ball + "--scale wide -o " + stl, "--scale: a model's scale must be a number"));
    EXPECT_TRUE(is_refused(ball + "--materials -o " + stl, "only for a .glb"));
    EXPECT_TRUE(is_refused(ball + "--origin top -o " + glb, "base"));
}

TEST_F(FileCommands, RefusalsNameTheCause) {
    EXPECT_TRUE(is_refused("info", "name a map file"));
    EXPECT_TRUE(is_refused("cells " + map.substr(0, map.rfind(' ')), "no such file"));
    EXPECT_TRUE(is_refused("cells --channel roof" + on_map, R"(the map has "ground")"));
    EXPECT_TRUE(is_refused("cells --shape ball --coords axial", "the map has layers"));
    EXPECT_TRUE(is_refused("export -o out.obj" + on_map, ".glb, .stl or .xyz"));
    EXPECT_TRUE(is_refused("export -o out.glb --color taste" + on_map, "cannot colour by"));
}

TEST(Exporting, OverSomeoneElsesSceneNeedsForce) {
    ScratchFolder folder;
    const std::string text = "[gd_scene format=3]\n[node name=\"Level\" type=\"Node2D\"]\n"
                             "[node name=\"Troll\" type=\"Sprite2D\" parent=\".\"]\n";
    const std::string scene = folder.write("level.tscn", text);
    const std::string line = "export '" HEXSCOPE_SOURCE_DIR "/docs/examples/costs.csv' -o " + scene;
    EXPECT_TRUE(is_refused(line, "Troll"));
    EXPECT_EQ(*io::read_bytes(scene), text);
    EXPECT_EQ(type_command(line + " --force").exit_code, 0);
    EXPECT_EQ(type_command(line).exit_code, 0) << "the scene is now our own";
}

TEST(Exporting, TheBuiltInWoodsAreWoodsInWesnoth) {
    ScratchFolder folder;
    const std::string table = folder.write("a.csv", "q,r,terrain\n0,0,pines\n1,0,forest\n2,0,steppe\n");
    EXPECT_THAT(
        type_command("export " + table + " -o " + table + ".map").err,
        testing::AllOf(testing::HasSubstr(R"("pines" as Gg^Fp)"), testing::HasSubstr(R"("steppe" as Gs)")));
}

TEST(Balancing, GoesAroundTheWallsThatItIsGivenAndAsksAboutOthers) {
    ScratchFolder folder;
    const std::string line = "balance " +
                             folder.write("a.csv", "q,r,cost,blocked\n0,0,1,0\n1,0,1,1\n2,0,1,0\n").string() +
                             " 0,0 2,0 --cost cost";
    EXPECT_THAT(type_command(line).err, testing::HasSubstr("--walls"));
    EXPECT_THAT(output_of(line), testing::Not(testing::HasSubstr("no path")));
    EXPECT_THAT(output_of(line + " --walls blocked"), testing::HasSubstr("no path"));
}

} // namespace
} // namespace hexscope::test
