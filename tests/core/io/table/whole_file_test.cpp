// Each part of a file is read or named as left out, and what could be read in two ways is not guessed.

#include "tables.hpp"

#include <hexscope/map/terrain.hpp>
#include <hexscope/text.hpp>

#include <algorithm>

namespace hexscope::test {
namespace {

/// Its contents, or else the refusal. Cells that could be in any convention are taken as axial.
std::string reading(std::string_view text, const io::ReadOptions& options = {}, const char* name = "t") {
    const Result<io::Table> table = io::read_table(text, name, {}, options);
    const auto cells = table ? io::PlacedTable::place(*table,
                                                      table->convention != nullptr ? *table->convention
                                                                                   : convention("axial"),
                                                      Stacking::fcc())
                             : table.error();
    return cells ? contents(cells->document()) : cells.error().message();
}

/// Of entering cell 1,0 by the channel `cost`, or else the refusal.
std::string cost_in(std::string_view text) {
    const Document document = placed(text, "axial").document();
    const Terrain terrain(document, *document.find_channel("cost") - document.channels.data());
    return terrain.check_costs() ? format_number(terrain.cost({1, 0}).value_or(-1))
                                 : terrain.check_costs().error().message();
}

TEST(Decimals, GoByTheirOwnColumn) {
    EXPECT_EQ(reading("q;r;a;b\n0;0;1.234;1.234\n1;0;2,5;2.5"), "a 0,0=1234 1,0=2.5; b 0,0=1.234 1,0=2.5");
    EXPECT_EQ(reading("q;r;a;b\n0;0;1,125;1.2"), "a 0,0=1.125; b 0,0=1.2");
    EXPECT_EQ(reading("q\tr\ta\tb\n0\t0\t1.125\t1,5"), "a 0,0=1.125; b 0,0=1.5");
    EXPECT_EQ(reading("q,r,a\n0,0,\"1,234\"\n1,0,\"1,250,000\""), "a 0,0=1234 1,0=1250000");
    EXPECT_EQ(reading("q|r|a\n0|0|1,234\n1|0|0,125"), "a 0,0=1.234 1,0=0.125");
}

TEST(Decimals, ThatNothingSettlesStayTextUntilTheOptionDoes) {
    for (const std::string text : {"q;r;cost\n1;0;1.125\n", "q\tr\tcost\n1\t0\t1,125\n"}) {
        const char mark = text[text.size() - 5];
        EXPECT_EQ(placed(text).document().channels[0].kind, ChannelKind::text);
        EXPECT_THAT(cost_in(text), HasSubstr("--decimal"));
        EXPECT_EQ(reading(text, {.decimal = mark}), "cost 1,0=1.125");
        EXPECT_EQ(reading(text, {.decimal = mark == '.' ? ',' : '.'}), "cost 1,0=1125");
    }
    EXPECT_THAT(cost_in("q;r;cost\n0;0;wall\n1;0;1.125\n"), HasSubstr("--decimal"));
    EXPECT_THAT(reading("q;r\n1.000;0\n"),
                HasSubstr(R"(t: line 2: "1.000" could be thousands or a decimal)"));
    EXPECT_EQ(reading("q;r\n1.000;0\n", {.decimal = ','}), "cells 1000,0=cell");
}

TEST(Codes, AreNoNumbers) {
    EXPECT_EQ(reading("q,r,a,b,c,d\n0,0,12,+4420,+150,'1e5\n1,0,007,+331,-50,'2"),
              "a 0,0=12 1,0=007; b 0,0=+4420 1,0=+331; c 0,0=150 1,0=-50; d 0,0=1e5 1,0=2");
}

TEST(Tables, FromRMayHaveRowNamesWithoutAHeading) {
    EXPECT_EQ(reading("\"q\" \"r\" \"v\"\n\"1\" 4 0 7\n"), "v 4,0=7; column 1 4,0=1");
}

TEST(Frames, AreAChannelTooUnlessACellIsInTwo) {
    EXPECT_EQ(reading("q,r,frame,v\n0,0,3,a\n1,0,7,b"), "frame 0,0=3 1,0=7; v 0,0=a 1,0=b");
    EXPECT_EQ(reading(R"([{"q":0,"r":0,"v":"a","frame":3}])"), "v 0,0=a; frame 0,0=3");
    EXPECT_EQ(reading("q,r,frame,v\n0,0,7,b\n0,0,3,a"), "v 0,0=b");
    EXPECT_TRUE(placed("q,r,frame,v\n0,0,7,b\n0,0,3,a").drops_frames());
}

TEST(Costs, InDoubtGiveNoPathInAnyOrderOfRows) {
    for (std::vector<std::string> rows :
         std::vector<std::vector<std::string>>{{"1,0,9,a", "1,0,,a"},
                                               {"1,0,9,a", "1,0,2,b"},
                                               {"1,0,9,", "1,0,,"},
                                               {"1,0,2,a", "1,0,2,a", "1,0,3,a"},
                                               {"1,0,1,a", "2,0,NA,a", "3,0,#WERT!,a"},
                                               {"1,0,1,a", "2,0,#N/A,a"},
                                               {"1,0,1,a", "2,0,NaN,a"}}) {
        std::ranges::sort(rows);
        do {
            const std::string text = "q,r,cost,name\n" + join(rows, "\n", std::identity{});
            EXPECT_THAT(cost_in(text), testing::StartsWith("t: line ")) << text;
        } while (std::ranges::next_permutation(rows).found);
    }
    EXPECT_EQ(cost_in("q,r,cost,name\n1,0,2,a\n1,0,2.0,b"), "2");
    EXPECT_EQ(cost_in("q,r,cost,name\n1,0,2,\n1,0,,b"), "2");
    EXPECT_EQ(cost_in("q,r,frame,cost\n1,0,2,5\n1,0,1,9"), "5");
    EXPECT_THAT(cost_in(R"([{"q":1,"r":0,"cost":null},{"q":1,"r":0,"cost":2}])"),
                HasSubstr("but nothing on line 1"));
    EXPECT_EQ(cost_in("q,r,cost\n1,0,NA\n0,0,1"), "-1");
}

TEST(Coordinates, OfASpriteOrAPixelLoseToTheCells) {
    EXPECT_EQ(reading("sprite_x,sprite_y,col,row\n9,8,1,0"), "sprite_x 1,0=9; sprite_y 1,0=8");
    EXPECT_EQ(reading("tile_col,tile_row,x,y\n9,8,1,0"), "tile_col 1,0=9; tile_row 1,0=8");
    EXPECT_EQ(reading("x,y,hex_q,hex_r\n9,8,1,0"), "x 1,0=9; y 1,0=8");
    EXPECT_EQ(reading("pixel_x,pixel_y,cell\n9,8,\"(1, 0)\""), "pixel_x 1,0=9; pixel_y 1,0=8");
    EXPECT_EQ(reading(R"([{"atlasCoords":{"x":9,"y":8},"position":{"x":1,"y":0}}])"),
              "atlasCoords.x 1,0=9; atlasCoords.y 1,0=8");
}

TEST(JsonTables, CellsAreFoundWhereverTheyAreNested) {
    for (const std::string_view text :
         {R"({"a":{"b":[{"c":{"d":[{"q":1,"r":0,"t":"x"}]}}]}})",
          R"({"size":[10,8],"camera":{"x":3,"y":4},"spawn":{"q":5,"r":5},"map":[{"q":1,"r":0,"t":"x"}]})",
          R"({"x":7,"y":7,"map":{"list":[{"q":1,"r":0,"t":"x"}]}})",
          R"({"atlas":[{"x":0,"y":0},{"x":1,"y":0}],"world":{"1,0":{"t":"x"}}})",
          R"({"props":[{"x":0,"y":0},{"x":1,"y":0}],"tiles":[[{"q":1,"r":0,"t":"x"}]]})",
          R"({"entries":[["1,0",{"t":"x"}]]})", R"([[{"q":1,"r":0},{"t":"x"}]])"}) {
        EXPECT_EQ(reading(text), "t 1,0=x") << text;
    }
    EXPECT_THAT(placed(R"({"size":[10,8],"spawn":{"q":5,"r":5},"map":[{"q":1,"r":0}]})").warnings(),
                ElementsAre(R"(t: line 1: skipped: no list of cells is in "size", "spawn")"));
    for (const std::string_view text :
         {R"({"size":[10,8],"spawn":[1,2]})", R"({"width":2,"tiles":[0,1,1,0]})",
          "{\n\"camera\":{\"x\":1,\"y\":2},\n\"start\":{\"x\":1,\"y\":2}}"}) {
        EXPECT_THAT(reading(text), HasSubstr("no line holds a cell")) << text;
    }
}

TEST(JsonTables, EveryListIsTakenAndNoneHidesAnother) {
    EXPECT_EQ(
        reading(
            R"({"units":[{"q":0,"r":0,"type":"orc"}],"tiles":[{"q":0,"r":0,"type":"a"},{"q":1,"r":0,"type":"b"}]})"),
        "units.type 0,0=orc; type 0,0=a 1,0=b");
    EXPECT_EQ(reading(R"({"land":[{"q":0,"r":0,"cost":1}],"sea":[{"q":1,"r":0,"cost":3}]})"),
              "cost 0,0=1 1,0=3");
    EXPECT_EQ(reading(R"({"cells":[[0,0]],"walls":[[1,0]]})"), "cells 0,0=cell; walls 1,0=1");
    EXPECT_EQ(
        reading(
            R"({"layers":[{"name":"low","cells":[{"q":0,"r":0,"t":1}]},{"name":"top","cells":[{"q":0,"r":0,"t":2}]}]})"),
        "t 0,0=1; top.t 0,0=2");
    EXPECT_EQ(reading(R"({"units":{"knight":{"q":0,"r":0},"archer":{"q":1,"r":0}}})"),
              "id 0,0=knight 1,0=archer");
    EXPECT_EQ(reading(R"({"kind":{"1,0":"a"},"cost":{"1,0":2}})"), "kind 1,0=a; cost 1,0=2");
    EXPECT_THAT(reading(R"({"chunks":[{"pos":[0,0],"tiles":[[0,0]]},{"pos":[1,0],"tiles":[[0,0]]}]})"),
                HasSubstr("may count from there"));
    EXPECT_EQ(cost_in(R"({"units":[{"q":1,"r":0,"id":1}],"tiles":[{"q":1,"r":0,"id":2,"cost":3}]})"), "3");
}

TEST(JsonTables, ALayoutAtOddsWithTheNamesMustBeSettled) {
    const std::string text = R"({"layout":"odd-r","hexes":{"A":{"q":0,"r":2}}})";
    EXPECT_THAT(reading(text), testing::AllOf(HasSubstr(R"("layout" is odd-r)"), HasSubstr("--read-as")));
    EXPECT_EQ(io::read_table(text, "t", {}, {.read_as = &convention("odd-r")})->convention->name, "odd-r");
}

TEST(Pictures, AreNotTakenForCellsAndTheirValues) {
    for (const std::string_view text :
         {"0,1,1,2,0\n1,1,2,2,0\n", "1,1,2\n1,2,2\n3,1,1\n", "0,1,2,3,4,5\n1,2,3,4,5,6\n2,3,4,5,6,7\n",
          "0.5,0.7,1\n1,2,0.5\n", "0,5;0,7;1\n1;2;0,5\n", "grass,sea,sea\nhill,sea,grass\n",
          ",,1,2,\n1,2,2,,\n", ",0,1,2\n0,5,5,5\n1,5,6,5\n", "[[0,1,1,2,0],[1,1,2,2,0]]",
          "[0, 1, 1, 2, 0]\n[1, 1, 2, 2, 0]\n", R"({"map":[["sea","sea"],["hill","sea"]]})"}) {
        EXPECT_THAT(reading(text), HasSubstr("--grid")) << text;
    }
    for (const std::string_view text :
         {"0,0,5\n1,0,7\n2,0,5\n0,1,3\n", "1,-1,0\n5,-2,-3\n0,2,-2\n", "40,7,1\n3,22,1\n",
          "0,0,1,2,3\n1,0,1,2,3\n2,0,1,2,3\n0,1,1,2,3\n1,1,1,2,3\n2,1,1,2,3\n"}) {
        EXPECT_TRUE(io::read_table(text, "t")) << text;
    }
}

TEST(Pictures, HaveRowYAndColumnX) {
    for (const std::string_view text :
         {"5,6,7\n,,\n8,,9\n", "Level 1;;\n\n5;6;7\n;;\n\n8;;9\n", "y\\x,0,1,2\n0,5,6,7\n2,8,,9\n1,,,\n",
          "V1,V2,V3,V4\n5,6,7\n,,,\n8,,9\n", "[[5,6,7],[],[8,null,9]]"}) {
        EXPECT_EQ(reading(text, {.grid = true}), "value 0,0=5 1,0=6 2,0=7 0,2=8 2,2=9") << text;
    }
    for (const std::string_view text :
         {",A,B\n1,5,6\n2,7,8\n", "\"\",\"V1\",\"V2\"\n\"1\",5,6\n\"2\",7,8\n"}) {
        EXPECT_EQ(reading(text, {.grid = true}), "value 1,1=5 2,1=6 1,2=7 2,2=8") << text;
    }
    const std::string layers = R"({"height":[[1,2,1],[1,1,1],[2,1,1]],"kind":[["a","b"]],"spawns":[[2,1]]})";
    EXPECT_THAT(reading(layers), HasSubstr("--grid"));
    EXPECT_THAT(reading(layers, {.grid = true}), testing::EndsWith("2,2=1; kind 0,0=a 1,0=b; spawns 2,1=1"));
    const io::Table guessed = *io::read_table("0,1,1,2,0\n1,1,2,2,0\n", "t", {}, {.may_guess = true});
    EXPECT_EQ(guessed.size(), 10U);
    EXPECT_EQ(guessed.guesses.at(0).what, io::Guess::Of::grid);
}

TEST(Logs, AreNotSettingsYamlSourceOrScenes) {
    for (const std::string_view text :
         {"[video]\nres=(1280, 720)\nspawn=(3, 4)\n", "title = Vale\nspawn = (3, 4)\n",
          "level:\n  name: Vale\n  spawn: [3, 4]\n",
          "units:\n  - name: a\n    at: [1, 2]\n  - name: b\n    at: [2, 2]\n",
          "import math\n\ndef around(c):\n    return [(1, 0), (0, 1)]\n",
          "extends Node\nvar home = Vector2i(3, 4)\nfunc _ready():\n\tgo(home)\n",
          "int main() {\n    Hex a(1, 2);\n    move(3, 4);\n}\n",
          "[gd_scene format=3]\n\n[node name=\"A\" type=\"Node2D\"]\nposition = Vector2(3, 4)\n"}) {
        EXPECT_THAT(reading(text), HasSubstr("not a map, a table or a log")) << text;
        EXPECT_TRUE(io::read_table(text, "t", {}, {.read_as = &convention("axial")})) << text;
    }
    EXPECT_THAT(reading("WALLS = [(1, 0)]\n", {}, "level.py"), HasSubstr("source code"));
    EXPECT_EQ(visits("start: (0, 0)\ngoal: (3, 4)"), "0,0 3,4");
    EXPECT_EQ(
        visits("[boot]\nINFO: ready\nINFO: at (1, 0)\nINFO: at (2, 0)\nINFO: at (3, 0)\nfor now at (4, 0)"),
        "1,0 2,0 3,0 4,0");
}

TEST(Logs, GetTheirFormFromAllOfTheFile) {
    const std::string noise = repeated("[boot] loading an asset\n", 20'000);
    EXPECT_EQ(visits("tint (1, 2, 3)\n" + noise + "at (1, 0)\nat (2, 0)\n"), "1,0 2,0");
    EXPECT_EQ(visits("took 1,234 ms\n" + noise + "at (1, 0)\n"), "1,0");
    EXPECT_EQ(visits("v4 (1, 3)\n" + noise + "{\"cell\":[1,0]}\n{\"cell\":[2,0]}\n"), "1,0 2,0");
    EXPECT_EQ(reading(noise + "r,q,cost\n0,1,5\n0,2,6\n"), "cost 1,0=5 2,0=6");
    EXPECT_EQ(visits("window size (1280, 720)\nmouse (412, 96) is hex (1, 0)\ntileSize=(32, 32) "
                     "mouse_cell=(2, 0)\nCamera at (0, 9)"),
              "1,0 2,0");
    EXPECT_EQ(reading("at (1, 0) kind=Deep Water Cost=9"), "kind 1,0=Deep Water; Cost 1,0=9");
}

} // namespace
} // namespace hexscope::test
