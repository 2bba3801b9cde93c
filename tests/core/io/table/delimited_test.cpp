#include "support/specimens.hpp"
#include "tables.hpp"

#include <hexscope/io/csv.hpp>
#include <hexscope/io/text_decoder.hpp>

#include <fmt/format.h>

namespace hexscope::test {
namespace {

TEST(Tables, AsPeopleSaveThemReadLikeCleanOnes) {
    const std::string latin1 = "q,r,cost,name\r\n0,0,1.5,caf\xE9\r\n-3,1,2,b\r\n";
    for (const std::string& text : std::vector<std::string>{
             "q,r,cost,name\n0,0,1.5,café\n-3,1,2,b\n",
             "\xEF\xBB\xBFq,r,cost,name\r\n0,0,1.5,café\r\n-3,1,2,b",
             "q,r,cost,name\r0,0,1.5,café\r-3,1,2,b\r", latin1, as_utf16(latin1, false),
             as_utf16(latin1, true), as_utf16(latin1, false).substr(2),
             "q\tr\tcost\tname\n0\t0\t1,5\tcafé\n-3\t1\t2\tb\n",
             "sep=;\nq;r;cost;name\n0;0;1,5;café\n-3;1;2;b\n",
             "sep=:\nq:r:cost:name\n0:0:1.5:café\n-3:1:2:b\n",
             "\"Q\",\"R\",\"cost\",\"name\"\n\"0\",\"0\",\"1.5\",\"café\"\n\"-3\",\"1\",\"2\",\"b\"\n",
             "Costs of q, r,,,\n,,,\n\nq,r,cost,name,\n0,0,1.5,café,\n,,,,\n\n-3,1,2,b,\nTotal,,3.5,,\n",
             "q,r,cost,name\n0.0,0.000e+00,1.50,café\n−3.0,+1,2.0,b\n",
             " cost , r , name , q \n 1.5 , 0 , café , 0\n 2 , 1 , b , -3\n",
             "# q r cost name\n  0  0 1.5 café\n -3  1 2   b\n",
             "| q | r | cost | name |\n|---|---|---|---|\n| 0 | 0 | 1.5 | café |\n| -3 | 1 | 2 | b |\n",
             "hex_q,hex_r,cost,name\n0,0,1.5,café\n-3,1,2,b\n",
             "channel,q,r,value\ncost,0,0,1.5\ncost,-3,1,2\nname,0,0,café\nname,-3,1,b\n",
             "cell,cost,name\n\"(0, 0)\",1.5,café\n\"Vector2i(-3, 1)\",2,b\n"}) {
        EXPECT_EQ(contents(text, "axial"), "cost -3,1=2 0,0=1.5; name -3,1=b 0,0=café") << text;
    }
}

TEST(Tables, ColumnNamesSettleTheConventionOrSayWhyNot) {
    for (const auto& [text, name] :
         std::map<std::string, std::string>{{"q,r\n1,2", "axial"},
                                            {"s,r,q\n-3,2,1", "cube"},
                                            {"q,r,Layer\n1,2,3", "site"},
                                            {"q,r,s,layer\n1,2,-3,3", "site"},
                                            {"a,b,c,d\n1,-1,0,0", "fcc"},
                                            {"x,y,q,r\n9.5,9,1,2", "axial"},
                                            {"# coords: odd_r\nx,y\n1,2", "odd-r"}}) {
        EXPECT_EQ(placed(text).convention().name, name) << text;
    }
    EXPECT_THAT(io::read_table("Col;Row\n1;2", "t")->ambiguity(), HasSubstr("written as col,row could be"));
    EXPECT_THAT(io::read_table("1,2\n3,4", "t")->ambiguity(), HasSubstr("2 unnamed numbers"));
}

TEST(Tables, EveryConventionReadsBackItsOwnCells) {
    Dice dice;
    for (const Convention& convention : conventions()) {
        std::vector<Site> sites;
        std::string text;
        for (int i = 0; i < 30; ++i) {
            const Coord radius = i % 2 == 0 ? 9 : max_coordinate;
            sites.push_back(convention.has_layer() ? dice.site(radius) : in_layer(dice.cell(radius), 0));
            text += format_cell(sites.back(), convention) + '\n';
        }
        const io::PlacedTable table = placed(text, convention.name);
        ASSERT_EQ(table.rows().size(), sites.size()) << convention.name;
        const Document document = table.document();
        for (std::size_t row = 0; row < sites.size(); ++row) {
            EXPECT_EQ(table.site(row), sites[row]) << convention.name;
            EXPECT_NE(document.top_channel(sites[row]), nullptr) << convention.name;
        }
    }
}

TEST(Tables, ACoordinateThatTheConventionLacksIsAChannel) {
    EXPECT_EQ(contents("x,y,z\n1,1,4", "odd-r"), "z 1,1=4");
    EXPECT_EQ(contents("x,y,z\n1,1,4", "site"), "cells 1,1,4=cell");
    EXPECT_EQ(contents("x,y,z\n1,1,0", "unity-point"), "cells 1,1=cell");
    EXPECT_EQ(contents("x,y,z\n1,1,4\n2,1,0.5", "odd-r"), "z 1,1=4 2,1=0.5");
    EXPECT_EQ(contents("1,1,4,a\n2,1,5,b", "odd-r"), "column 3 1,1=4 2,1=5; column 4 1,1=a 2,1=b");
    EXPECT_EQ(contents("1,2,3", "fcc"), "cells 1,2,3,-6=cell");
}

TEST(Tables, ARowWithoutValuesStillPutsItsCellOnTheMap) {
    EXPECT_EQ(contents("q,r\n0,0\n1,0"), "cells 0,0=cell 1,0=cell");
    EXPECT_EQ(contents("q,r,wall\n0,0,\n1,0,1\n2,0"), "cells 0,0=cell 2,0=cell; wall 1,0=1");
    EXPECT_EQ(contents("q,r,cells\n0,0,\n1,0,7"), "other cells 0,0=cell; cells 1,0=7");
    EXPECT_EQ(contents("q,r,wall\n"), "wall");
}

TEST(Tables, ColumnsBecomeChannelsOfTheirKind) {
    std::string text = "q,r,cost,terrain,label,wind dir,side,wall,dq,dr\n";
    for (int i = 0; i < 100; ++i) {
        text += fmt::format("{0},0,{0}.5,{1},unit {0},{2},{3},{4},1,{5}\n", i, i % 2 == 0 ? "sea" : "hill",
                            i % 6, i % 2 == 0 ? "NE" : "w", i % 2 == 0 ? "TRUE" : "false", -(i % 2));
    }
    const Document document = placed(text).document();
    std::vector<std::string> found;
    found.reserve(document.channels.size());
    for (const Channel& channel : document.channels) {
        found.push_back(fmt::format("{}: {}, {}", channel.name, name(channel.kind),
                                    channel.text(channel.values.get({1, 0}))));
    }
    EXPECT_THAT(found, ElementsAre("cost: numbers, 1.5", "terrain: terrain, hill", "label: text, unit 1",
                                   "wind dir: directions, 1", "side: directions, w", "wall: numbers, 0",
                                   "direction: directions, (1, -1)"));
    EXPECT_EQ(document.channels[0].range, (NumberRange{0.5, 99.5}));
}

TEST(Tables, NumbersAreReadExactly) {
    Dice dice;
    std::vector<double> numbers;
    std::string text = "q,r,v\n";
    for (int i = 0; i < 3000; ++i) {
        const double scale = std::pow(10.0, static_cast<double>(dice.between(-9, 12)));
        const double drawn = dice.real(-1, 1) * scale;
        const std::string written =
            i % 3 == 0 ? fmt::format("{}", drawn) : fmt::format("{:.{}f}", drawn, i % 11);
        numbers.push_back(std::strtod(written.c_str(), nullptr));
        text += fmt::format("{},0,{}\n", i, written);
    }
    const Channel channel = placed(text).document().channels.at(0);
    for (Coord i = 0; i < std::ssize(numbers); ++i) {
        ASSERT_EQ(channel.numbers.number(channel.values.get({i, 0})), numbers[i]);
    }
}

TEST(Tables, OtherNumbersDecideWhatAMarkMeansOrTheDoubtIsTold) {
    const auto read = [](std::string_view text) {
        const io::PlacedTable table = placed(text);
        const std::vector<io::LineNote>& doubts = table.table().doubts;
        return contents(table.document()) + (doubts.empty() ? "" : fmt::format(" ?{}", doubts[0].line));
    };
    EXPECT_EQ(read("q;r;v\n0;0;1.234\n1;0;2,5"), "v 0,0=1234 1,0=2.5");
    EXPECT_EQ(read("q;r;v\n0;0;1.234\n1;0;2.5"), "v 0,0=1.234 1,0=2.5");
    EXPECT_EQ(read("q;r;v\n0;0;1.234,5\n1;0;1 000 000"), "v 0,0=1234.5 1,0=1000000");
    EXPECT_EQ(read("q\tr\tv\n0\t0\t1,234\n1\t0\t0,125"), "v 0,0=1.234 1,0=0.125");
    EXPECT_EQ(read("q,r,v\n0,0,\"1,234\"\n1,0,\"1,234.5\""), "v 0,0=1234 1,0=1234.5");
    EXPECT_EQ(read("q,r,v\n0,0,1\n1,0,#N/A"), "cells 1,0=cell; v 0,0=1 ?3");
    EXPECT_EQ(read("q,r,v\n0,0,1.50\n1,0,007\n2,0,1O"), "v 0,0=1.50 1,0=007 2,0=1O ?4");
    EXPECT_EQ(read("q,r,v\n0,0,1.5 kg\n1,0,2 kg"), "v 0,0=1.5 kg 1,0=2 kg ?2");
    EXPECT_EQ(read("q,r,id\n0,0,76561198000000001"), "id 0,0=76561198000000001");
}

TEST(Tables, OurOwnFieldsReadBackAsTheirText) {
    for (const std::string text : {"=1+1", "-1", "+1", "'=a", "''@b", "'tis", " padded ", "a,b;c",
                                   "say \"hi\"", "two\nlines", "\tx", "a|b"}) {
        const std::string field = io::csv_field(text);
        EXPECT_EQ(contents(fmt::format("q,r,{0}\n0,0,{0}\n", field)), fmt::format("{0} 0,0={0}", text));
    }
}

TEST(Tables, SkippedLinesAndDuplicatesAreListed) {
    const io::PlacedTable table =
        placed("Title\nq,r,s,v\n0,0,0,\"a\nb\"\n\n1.5,0,0,c\n1,1,1,d\n0,0,0,e\n2,0,-2,f,g\n");
    EXPECT_THAT(table.warnings(),
                ElementsAre("t: line 1: skipped: it stands above the table, as a title does",
                            HasSubstr(R"(line 6: skipped: q is "1.5")"),
                            HasSubstr("line 7: skipped: in cube"),
                            "t: line 9: skipped: it has 5 fields, but the table has 4 columns",
                            "t: line 8: duplicate cell: 0,0,0 is also on line 3; the later values count"));
    EXPECT_EQ(contents(table.document()), "v 0,0,0=e");

    const io::PlacedTable many = placed("q,r\n" + repeated("0,0\nx,0\n", 1500));
    EXPECT_EQ(many.skipped().first.size(), io::LineNotes::most_kept);
    EXPECT_THAT(many.warnings(0),
                ElementsAre("t: and 1,500 more skipped lines", "t: and 1,499 more duplicate cells"));
}

TEST(Tables, AStrayQuoteSwallowsNoRows) {
    EXPECT_EQ(contents("q,r,v\n0,0,\"open\n1,0,5\" pipe\n2,0,\"x\"\n3,0,\"last"),
              "v 0,0=\"open 1,0=5\" pipe 2,0=x 3,0=\"last");
}

TEST(Tables, LongFilesKeepTheirLinesAcrossParts) {
    std::string text = "q,r,n,note\n";
    for (int i = 0; i < 30'000; ++i) {
        text += fmt::format("{},{},{},\"a\r\nb\r\nc\"\r\n", i % 200, i / 200, i == 29'999 ? "late" : "01");
    }
    const io::PlacedTable table = placed(text);
    EXPECT_THAT(table.skipped().first, IsEmpty());
    for (std::size_t row = 0; row < 29'999; ++row) {
        ASSERT_EQ(table.table().line(row), 2 + 3 * row);
        ASSERT_EQ(table.table().text(row), fmt::format("{},{},01,\"a\nb\nc\"", row % 200, row / 200));
    }
    const Channel n = table.document().channels[0];
    EXPECT_EQ(n.text(n.values.get({0, 0})), "01");
}

TEST(Tables, BadFilesAreRefusedWithTheirCause) {
    const auto why = [](std::string_view text) { return refusal(io::read_table(text, "t")); };
    EXPECT_THAT(why(""), HasSubstr("t: no cells found"));
    EXPECT_THAT(why("Dear diary,\nnothing today.\n"), HasSubstr("t: no cells found"));
    EXPECT_THAT(why("east,north,v\n1,2,3\n"),
                HasSubstr(R"(t: line 1: no columns hold coordinates: the header has "east")"));
    EXPECT_THAT(why("x,y\n1.5,2.5\n"), HasSubstr(R"(t: line 2: no line holds a cell; here, x is "1.5")"));
    EXPECT_THAT(why(std::string("PK\x03\x04zip")), HasSubstr("save the sheet as CSV"));
    EXPECT_THAT(why(std::string("\x89PNG\0\0\0", 7)), HasSubstr("is not text"));
    EXPECT_THAT(why("q,r" + repeated(",v", 300)), HasSubstr("the limit is 256 columns"));
    EXPECT_THAT(refusal(io::open_table("absent.csv")), "absent.csv: no such file");

    const auto unplaced = [](std::string_view text, std::string_view coords) {
        return refusal(
            io::PlacedTable::place(*io::read_table(text, "t"), convention(coords), Stacking::hcp()));
    };
    EXPECT_THAT(unplaced("x,y\n1,2", "cube"), HasSubstr("its cells have 2 (x,y)"));
    EXPECT_THAT(unplaced("x,y\n1,2", "doubled-width"), HasSubstr("t: line 2: no line holds a cell"));
    EXPECT_THAT(unplaced("a,b,c,d\n0,0,0,0", "fcc"), HasSubstr("only in the fcc stacking"));
    std::string scattered = "q,r" + repeated(",v", 255) + '\n';
    for (int i = 0; i < 2000; ++i) {
        scattered += fmt::format("{},0,1\n", i * 100);
    }
    EXPECT_THAT(unplaced(scattered, "axial"), HasSubstr("t: line 1026: the cells are too widely scattered"));
}

TEST(Tables, ProgressRisesAndCanStopTheWork) {
    for (const std::string& text :
         {"q,r\n" + repeated("1000,2000\n", 100'000), '[' + repeated("[1000,2000],", 80'000) + "[0,0]]",
          "[\n" + repeated("[1000,2000],\n", 80'000) + "[0,0]]"}) {
        std::vector<double> told;
        ASSERT_TRUE(io::read_table(text, "t", [&](double done) { return told.emplace_back(done) <= 1; }));
        EXPECT_TRUE(told.size() > 3 && std::is_sorted(told.begin(), told.end()));
        std::size_t calls = 0;
        EXPECT_EQ(refusal(io::read_table(text, "t", [&](double) { return ++calls < told.size(); })),
                  "t: cancelled");
    }
    EXPECT_EQ(refusal(io::PlacedTable::place(*io::read_table("q,r\n0,0", "t"), convention("axial"),
                                             Stacking::fcc(), [](double) { return false; })),
              "t: cancelled");
}

TEST(TextTable, GivesRowsWithTheirLinesAndNumbers) {
    const auto has_px = [](const std::vector<std::string>& keys) {
        return std::count(keys.begin(), keys.end(), "px") > 0;
    };
    const io::TextTable table =
        *io::read_text_table("Pairs, measured\r\nCol;PX (pixels)\r\n\r\n3,0;1.234\r\n4;2,5\r\n5", has_px);
    EXPECT_THAT(table.header, ElementsAre("col", "px"));
    ASSERT_EQ(table.rows.size(), 3);
    EXPECT_EQ(table.rows[0].line, 4);
    EXPECT_EQ(*table.whole(table.rows[0], 0), 3);
    EXPECT_EQ(*table.number(table.rows[0], *table.column("px")), 1234);
    EXPECT_EQ(refusal(table.number(table.rows[2], 1)), R"("" is not a finite number)");
    EXPECT_THAT(io::read_text_table("1;2;3,5\n", has_px)->rows.at(0).fields, ElementsAre("1", "2", "3,5"));
}

// Each of these would take minutes or gigabytes if its cost were quadratic.
TEST(Tables, LongRepeatsCostNoMoreThanTheirLength) {
    EXPECT_EQ(*io::to_utf8(repeated("\xEF\xBB\xBF", 2'000'000) + "a"), "a");
    EXPECT_EQ(io::column_key(repeated("\u00A0", 2'000'000) + "Q"), "q");
    EXPECT_THAT(refusal(io::read_table("q,r" + repeated(",a", 100'000) + "\n", "t")),
                HasSubstr("the limit is 256 columns"));
    const std::string ragged = "px" + repeated(",a", 20'000) + repeated("\n1", 20'000);
    const auto is_wide = [](const std::vector<std::string>& keys) { return keys.size() > 1; };
    EXPECT_THAT(refusal(io::read_text_table(ragged, is_wide)), HasSubstr("20,001 columns"));
}

} // namespace
} // namespace hexscope::test
