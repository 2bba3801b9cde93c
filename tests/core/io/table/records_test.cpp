#include "support/specimens.hpp"
#include "tables.hpp"

namespace hexscope::test {
namespace {

TEST(JsonTables, EveryShapeGivesTheSameCells) {
    for (const std::string_view text :
         {R"([{"q":0,"r":0,"cost":1.5},{"cost":2,"R":1,"Q":3.0}])",
          "[\n  {\n    \"q\": 0,\n    \"r\": 0,\n    \"cost\": 1.5\n  },\n  {\"q\": 3, \"r\": 1, \"cost\": "
          "2}\n]",
          R"({"cells":[{"cell":[0,0],"cost":1.5},{"cell":[3,1],"cost":2}],"size":[4,4],"coords":"odd-r"})",
          R"({"tiles":[{"pos":{"x":0,"y":0},"cost":1.5},{"pos":{"x":3,"y":1},"cost":"2"}]})",
          R"j({"(0, 0)":{"cost":1.5},"3,1":{"cost":2}})j",
          "```json\n// costs\n[ // "
          "two\n{\"q\":0,\"r\":0,\"cost\":1.5},\n{\"q\":3,\"r\":1,\"cost\":2},\n]\n```",
          "Engine v4 (1, 3)\n{\"at\":\"(0, 0)\",\"cost\":1.5}\n\n{\"hex\":[3,1],\"cost\":2,\"note\":null}",
          "{\"q\":9,\n{\"q\":0,\"r\":0,\"cost\":1.5}\r\n{\"q\":3,\"r\":1,\"cost\":2}\r\n"}) {
        EXPECT_EQ(contents(text, "odd-r"), "cost 0,0=1.5 3,1=2") << text;
    }
    for (const std::string_view text :
         {"[[0,0],[-3,1]]", "[0,0]\n[-3,1]", "[\n[\n0,\n0\n],\n[\n-3,\n1\n]\n]",
          R"({"cost":9,"cells":[[0,0],[-3,1]]})", R"j(["(0, 0)","(-3, 1)"])j"}) {
        EXPECT_EQ(visits(text), "0,0 -3,1") << text;
    }
}

TEST(JsonTables, NameTheirConventionLatticeAndFrames) {
    const io::PlacedTable table = placed(R"({"coords":"site","lattice":"hcp","frames":[
        {"frame":4,"cells":[[0,0,1]]},
        {"cells":[[1,0,1]],"frame":7}]})");
    EXPECT_EQ(table.document().stacking, Stacking::hcp());
    EXPECT_THAT(table.frames(), ElementsAre(4, 7));
    EXPECT_EQ(table.sources({1, 0, 1}).at(0).line, 3);
    EXPECT_EQ(table.sources({1, 0, 1}).at(0).text, "[1,0,1]");
    EXPECT_EQ(contents(R"({"coords":"axial","cells":[]})"), "");
}

TEST(JsonTables, KeepTextAndTakePythonsInfinity) {
    EXPECT_EQ(contents(R"([{"q":0,"r":0,"a":"\u00e9 \"]}","b":Infinity,"c":"'=x","d":{"e":true}}])"),
              R"(a 0,0=é "]}; b; c 0,0='=x; d.e 0,0=1)");
    EXPECT_EQ(
        contents(
            R"({"cells":[{"q":0,"r":0,"b":"007"}],"channels":[{"name":"a","kind":"numbers"},{"name":"b","kind":"text"}]})"),
        "a; b 0,0=007");
}

TEST(JsonTables, BadLinesAreListedAndBadDocumentsRefused) {
    const io::PlacedTable table =
        placed("{\"q\":0,\"r\":0}\n{\"q\":1,\"r\"\nhello\n{\"a\":1}\n{\"x\":1,\"y\":1}\n{\"q\":1 \"r\":1}");
    EXPECT_THAT(lines_of(table.skipped()), ElementsAre(2, 3, 4, 5, 6));
    EXPECT_THAT(refusal(io::read_table("[\n{\"q\":0,\"r\":0},\n{\"q\":1,oops}\n]", "t")),
                HasSubstr("t: line 3: broken JSON"));
    EXPECT_THAT(refusal(io::read_table("[\n[0,0],\n[1,", "t")), HasSubstr("t: line 3: broken JSON"));
    EXPECT_THAT(refusal(io::read_table(R"({"coords":"oddr","cells":[[0,0]]})", "t")),
                HasSubstr("unknown convention"));
    EXPECT_THAT(refusal(io::read_table(repeated("[", 100'000) + repeated("]", 100'000), "t")),
                HasSubstr("nested too deeply"));
}

TEST(Logs, GiveTheirCellsAndNoOtherNumbers) {
    for (const std::string_view text :
         {"[12:03] step Vector2i(3, -1)\n[12:04] step Vector2i(4, -1) took 1,234 ms",
          "2024-06-07 12:03:45,123 INFO moved to 3,-1.\n2024-06-07 12:03:46,001 INFO moved to 4, -1 at 0.5,2",
          "[7] unit at (3,-1)\nmoved (4,-1) too", "q=3 r=-1\nr: -1, q: 4", "x = 3 y = -1\nx = 4 y = -1",
          "Hex { q: 3, r: -1 } -> Hex { r: -1, q: 4 }", "path: [(3, -1), (4, -1)]",
          "{'q': 3, 'r': -1}\n{'q': 4, 'r': -1}",
          "at (3, −1), pixel Vector2(96.0, -40.0)\nat (4, -1) in Color(1, 0, 0)",
          "goal=(9, 9) pos=(3, -1) dir=(1, 0)\ngoal=(9, 9) pos=(4, -1) dir=(1, 0)", "3 -1\n4 -1"}) {
        EXPECT_EQ(visits(text), "3,-1 4,-1") << text;
    }
    EXPECT_EQ(visits("go (0,0) -> (1,0)\ngo (1,0) -> (2,0)\ngo (5,0) -> (6,0)"), "0,0 1,0 2,0 5,0 6,0");
    EXPECT_EQ(visits("hit Vector3Int(1, 2, 3)", "site"), "1,2,3");
    EXPECT_EQ(visits("hit (1, -1, 0, 0)", "fcc"), "1,-1,0,0");
}

TEST(Logs, GiveValuesFramesAndSkippedLines) {
    const io::PlacedTable table = placed("Starting up\ncoords: odd-r\n--- Frame 1 ---\n"
                                         "INFO: main.gd:12 open (0, 0) cost=1.5, who=\"red team\" dir: NE\n"
                                         "[tick=2] open (1, 0) cost: 2\nlight (1, 2, 3)\n");
    EXPECT_EQ(contents(table.document()), "cost 0,0=1.5 1,0=2; who 0,0=red team; dir 0,0=NE");
    EXPECT_THAT(table.frames(), ElementsAre(1, 2));
    EXPECT_THAT(lines_of(table.skipped()), ElementsAre(1, 6));
    EXPECT_EQ(table.sources({1, 0}).at(0).text, "[tick=2] open (1, 0) cost: 2");
}

TEST(Tables, DamagedTextIsReadOrRefusedWithEachRowOnItsLine) {
    constexpr std::string_view marks = "\"\\,;:=[]{}()-.0 \t\n#'q";
    Dice dice;
    for (const std::string_view clean :
         {"sep=;\nq;r;frame;dq;dr;v\n0;0;1;1;0;\"a\"\n1;0;2;0;1;1,5\n",
          "[1] a (0, 0) -> pos=(1,0) v=2\nq=1 r: 2 frame 3\n4,5\n",
          "{\"coords\":\"axial\",\n\"cells\":[{\"q\":0,\"r\":0,\"v\":\"a\"},\n[1,2],{\"1,1\":{}}]}",
          "{\"cell\":[0,0]}\n[1,2,3]\n"}) {
        for (int trial = 0; trial < 1500; ++trial) {
            std::string text(clean);
            for (Coord edits = dice.between(1, 4); edits > 0; --edits) {
                const Coord at = dice.between(0, std::ssize(text) - 1);
                const Coord removed = dice.between(0, 2);
                const Coord added = dice.between(0, 1);
                text.replace(at, removed, added, marks[dice.between(0, std::ssize(marks) - 1)]);
            }
            const Result<io::Table> table = io::read_table(text, "t");
            for (std::size_t row = 0; table && row < table->size(); ++row) {
                const std::string& read = *table->pieces.at(0);
                ASSERT_EQ(table->line(row), 1 + std::count(read.data(), table->text(row).data(), '\n'))
                    << text;
            }
        }
    }
}

} // namespace
} // namespace hexscope::test
