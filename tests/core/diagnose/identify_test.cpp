#include "support/printers.hpp"
#include "support/specimens.hpp"
#include "support/typed.hpp"

#include <hexscope/diagnose/identify.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>

namespace hexscope::test {
namespace {

using diagnose::Identification;
using diagnose::Match;
using diagnose::Pair;
using testing::HasSubstr;

/// Where a game draws its cells, to the whole pixel.
struct Screen {
    const Convention& convention;
    double width = 40.7;
    double height = 47;
    bool y_up = false;
    bool is_flat = convention.orientation() == Orientation::flat;
    bool x_mirrored = false;

    [[nodiscard]] Pair pair(const Coordinates& cell) const {
        const Site site = *convention.read(cell);
        const double x = is_flat ? 0.75 * static_cast<double>(site.q)
                                 : static_cast<double>(site.q) + static_cast<double>(site.r) / 2;
        const double y = is_flat ? static_cast<double>(site.r) + static_cast<double>(site.q) / 2
                                 : 0.75 * static_cast<double>(site.r);
        return {cell,
                {std::round(311 + x * (x_mirrored ? -width : width)),
                 std::round(97 + y * (y_up ? -height : height))}};
    }

    [[nodiscard]] std::vector<Pair> pairs(Dice& dice, int count) const {
        std::vector<Pair> all;
        for (int i = 0; i < count; ++i) {
            all.push_back(pair(convention.write(in_layer(dice.cell(9), 0))));
            all.back().line = i + 1;
        }
        return all;
    }
};

std::vector<std::string_view> names_in(const Identification& found) {
    std::vector<std::string_view> names;
    names.reserve(found.matches.size());
    for (const Match& match : found.matches) {
        names.push_back(match.convention->name);
    }
    return names;
}

void expect_recovered(const Screen& screen, Dice& dice) {
    SCOPED_TRACE(screen.convention.name);
    std::vector<Pair> pairs = screen.pairs(dice, 12);
    for (Pair& pair : pairs) {
        pair.pixel = {pair.pixel.x + dice.real(-0.4, 0.4), pair.pixel.y + dice.real(-0.4, 0.4)};
    }
    const Identification found = diagnose::identify(pairs);
    const auto own = std::find_if(found.matches.begin(), found.matches.end(),
                                  [&](const Match& match) { return match.convention == &screen.convention; });
    ASSERT_NE(own, found.matches.end());
    EXPECT_NEAR(own->width, screen.width, 0.4);
    EXPECT_NEAR(own->height, screen.height, 0.4);
    EXPECT_LT(std::hypot(own->origin.x - 311, own->origin.y - 97), 1.5);
    EXPECT_EQ(own->y_up, screen.y_up);
    EXPECT_EQ(own->x_mirrored, screen.x_mirrored);
    EXPECT_EQ(own->orientation == Orientation::flat, screen.is_flat);
    EXPECT_EQ(found.advice, "");
    // No other: whatever is listed must be right about cells that it was not shown.
    for (const Match& match : found.matches) {
        for (const Pair& unseen : screen.pairs(dice, 20)) {
            const Point pixel = match.center((*match.convention->read(unseen.cell)).cell());
            EXPECT_LT(std::hypot(pixel.x - unseen.pixel.x, pixel.y - unseen.pixel.y), 5)
                << match.convention->name;
        }
    }
}

TEST(Identify, RecoversEveryConventionFromTwelveNoisyPairs) {
    Dice dice;
    for (const Convention& convention : game_conventions()) {
        if (!convention.has_layer()) {
            expect_recovered({convention}, dice);
            expect_recovered({convention, 64, 37, true}, dice);
            expect_recovered({.convention = convention, .x_mirrored = true}, dice);
        }
        if (!convention.has_layer() && !convention.top) {
            expect_recovered({convention, 47, 40.7, false, true}, dice);
        }
    }
}

TEST(Identify, ListsEveryNameForTheLayout) {
    Dice dice;
    const Identification found = diagnose::identify(Screen{convention("odd-r")}.pairs(dice, 12));
    ASSERT_THAT(names_in(found), testing::ElementsAre("odd-r", "godot-h-stacked", "unity-point"));
    EXPECT_TRUE(found.matches[2].y_up);
}

TEST(Identify, ThePairThatItAsksForDecides) {
    for (const Convention& convention : game_conventions()) {
        if (convention.axes.size() != 2) {
            continue;
        }
        const Screen screen{convention};
        std::vector<Pair> pairs{screen.pair({0, 0})};
        Identification found = diagnose::identify(pairs);
        ASSERT_TRUE(found.next_cell);
        while (found.next_cell && pairs.size() < 6) {
            const bool is_promised = found.advice.ends_with("decide it.");
            pairs.push_back(screen.pair(*found.next_cell));
            found = diagnose::identify(pairs);
            EXPECT_FALSE(is_promised && found.next_cell) << convention.name;
        }
        EXPECT_EQ(found.advice, "") << convention.name;
        EXPECT_THAT(names_in(found), testing::Contains(convention.name));
    }
}

TEST(Identify, EvenRowsAloneCannotTellTheStagger) {
    const Screen screen{convention("odd-r")};
    const Identification found = diagnose::identify(
        std::vector{screen.pair({0, 0}), screen.pair({3, 0}), screen.pair({1, 2}), screen.pair({5, 4})});
    EXPECT_THAT(names_in(found), testing::IsSupersetOf({"odd-r", "even-r"}));
    ASSERT_TRUE(found.next_cell);
    EXPECT_FALSE(is_even((*found.next_cell)[1]));
}

TEST(Identify, PointsAtAMistypedRow) {
    Dice dice;
    for (const char* name : {"odd-r", "even-q", "doubled-width", "axial"}) {
        for (const int count : {8, 12, 500}) {
            std::vector<Pair> pairs = Screen{convention(name)}.pairs(dice, count);
            std::vector<Pair> other = pairs;
            pairs[0].cell[0] += 31;
            other[4].pixel.y += 9;
            EXPECT_THAT(diagnose::identify(pairs).doubtful_lines, testing::ElementsAre(1)) << name << count;
            EXPECT_THAT(diagnose::identify(other).doubtful_lines, testing::ElementsAre(5)) << name << count;
        }
    }
}

TEST(Identify, MirroredLayoutsComeLastAndLeaveTheAdviceAlone) {
    const Screen screen{convention("odd-r")};
    const Identification open = diagnose::identify(std::vector{screen.pair({0, 0}), screen.pair({0, 1})});
    EXPECT_TRUE(std::ranges::is_sorted(open.matches, {}, &Match::x_mirrored));
    EXPECT_FALSE(open.matches.front().x_mirrored);
    EXPECT_TRUE(open.matches.back().x_mirrored);
    EXPECT_THAT(open.advice, testing::EndsWith("decide it."));

    // One column of odd-r is also the mirror image of one of even-r.
    const Identification decided =
        diagnose::identify(std::vector{screen.pair({0, 0}), screen.pair({0, 1}), screen.pair({0, 2})});
    EXPECT_THAT(names_in(decided), testing::ElementsAre("odd-r", "godot-h-stacked", "unity-point"));
    EXPECT_EQ(decided.advice, "");
    EXPECT_EQ(decided.mirror_note, "These pairs also fit even-r with x mirrored. If your x may run leftward, "
                                   "add the pixel of cell 1,0.");
}

TEST(Identify, AMirroredGameGetsAdviceToo) {
    const Screen screen{.convention = convention("odd-r"), .x_mirrored = true};
    std::vector<Pair> pairs{screen.pair({0, 0}), screen.pair({3, 0}), screen.pair({1, 2}),
                            screen.pair({5, 4})};
    const Identification open = diagnose::identify(pairs);
    ASSERT_TRUE(open.next_cell);
    pairs.push_back(screen.pair(*open.next_cell));
    EXPECT_THAT(names_in(diagnose::identify(pairs)),
                testing::ElementsAre("odd-r", "godot-h-stacked", "unity-point"));

    Dice dice;
    pairs = screen.pairs(dice, 12);
    pairs[4].pixel.y += 9;
    EXPECT_THAT(diagnose::identify(pairs).advice,
                HasSubstr("odd-r with x mirrored fits all but 1. Is line 5"));
}

void expect_tile_recovered(Stagger stagger, double side) {
    SCOPED_TRACE(fmt::format("{}, side {}", offset_convention(stagger).name, side));
    const bool is_pointy = staggers_rows(stagger);
    const TileBox tile{is_pointy ? 48.0 : 54, is_pointy ? 54.0 : 48, side};
    std::vector<Pair> pairs;
    pairs.reserve(12);
    for (Coord i = 0; i < 12; ++i) {
        pairs.push_back({{i % 4, i / 4},
                         center(from_offset({i % 4, i / 4}, stagger), PixelLayout::of_tiles(stagger, tile))});
    }
    const Identification found = diagnose::identify(pairs);
    ASSERT_FALSE(found.matches.empty());
    const Match& match = found.matches.front();
    EXPECT_EQ(match.convention, &offset_convention(stagger));
    EXPECT_NEAR(is_pointy ? match.pitch().x : match.pitch().y, 48, 1e-6);
    EXPECT_NEAR(is_pointy ? match.pitch().y : match.pitch().x, (54 + side) / 2, 1e-6);
    ASSERT_TRUE(match.tile());
    EXPECT_NEAR(match.tile()->width, tile.width, 1e-6);
    EXPECT_NEAR(match.tile()->height, tile.height, 1e-6);
    EXPECT_NEAR(*match.tile()->side, side, 1e-6);
}

TEST(Identify, FindsThePitchOfTilesWithAnySide) {
    for (const Stagger stagger : {Stagger::odd_r, Stagger::even_r, Stagger::odd_q, Stagger::even_q}) {
        for (const double side : {0, 5, 26, 27, 54}) {
            expect_tile_recovered(stagger, side);
        }
    }
}

/// Each pair as "line:cell@pixel", or the error.
std::string pairs_in(const std::string& text, const io::ReadOptions& options = {}) {
    const Result<diagnose::PairTable> table = diagnose::read_pairs(text, options);
    return !table ? table.error().message() : join(table->pairs, " ", [](const Pair& pair) {
        return fmt::format("{}:{}@{},{}", pair.line, format_coordinates(pair.cell), pair.pixel.x,
                           pair.pixel.y);
    });
}

TEST(PrintedPairs, AreReadAsLanguagesPrintThem) {
    for (const char* line : {
             "(2, -1) (64.5, -80.0)",
             "(2, -1)(64.5, -80)",
             "Vector2i(2, -1) -> Vector2(64.5, -80)",
             "(2, -1, 0) (64.50, -80.00, 0.00)",
             "(2, -1, 0) (64.50, 0.00, -80.00)",
             "(2, -1, 0) (64,50, -80,00, 0,00)",
             "2024-05-01 12:30:45,123 [1234] INFO unit7: cell (2, -1) is at (64.5, -80.0), 3 left",
             "Hex { q: 2, r: -1 } => Vec2 { x: 64.5, y: -80.0 }",
             "{'row': -1, 'col': 2} {'y': -80.0, 'x': 64.5}",
             R"({"col":2,"row":-1,"x":64.5,"y":-80})",
             R"({"cell":[2,-1],"pixel":[64.5,-80]})",
             "{X:2 Y:-1} <64.5, -80>",
             "[ 2 -1] [ 6.45e+01 -8.00e+01]",
             "(np.int64(2), np.int64(-1)) (np.float64(64.5), np.float64(-80.0))",
             "((2, -1), (64.5f, -80.f))",
             "(2, -1, 64.5, -80.0)",
             "cell 2,-1 at 64.5,-80",
             "x=2 y=-1 px=64.5 py=-80",
             "(2, \u22121) \u2192 (64.5px, \u221280px)",
         }) {
        EXPECT_EQ(pairs_in(line), "1:2,-1@64.5,-80") << line;
    }
    EXPECT_EQ(pairs_in("(1, 2, -3) (5.0, 6.0)"), "1:1,2,-3@5,6");
    EXPECT_EQ(pairs_in("{(0, 0): (32, 32), (1, 0): (96, 32)}"), "1:0,0@32,32 1:1,0@96,32");
    EXPECT_EQ(pairs_in("(32, 32) is (0, 0)\n(96, 32) is (1, 0)"), "1:0,0@32,32 2:1,0@96,32");
    EXPECT_EQ(pairs_in("(0.0, 0.0) (32, 32)\n(1.0, 0.0) (96, 32)"), "1:0,0@32,32 2:1,0@96,32");
}

TEST(PrintedPairs, OtherOutputIsPassedOver) {
    const std::string output =
        "Godot Engine v4.3.stable\r\nwindow (1152, 648)\r\n\r\n(0, 1) (64.0, 80.0)\r(1, 1) (128.0, 80.0)\r\n";
    EXPECT_EQ(pairs_in(output), "4:0,1@64,80 5:1,1@128,80");
    EXPECT_THAT(diagnose::read_pairs(output)->warnings,
                testing::ElementsAre(testing::StartsWith("line 2: ")));
}

TEST(PrintedPairs, WhatIsUnclearIsRefusedByItsLine) {
    EXPECT_THAT(pairs_in("(0, 0) (32, 32)\n(1.5, 0) (96, 32)"),
                testing::MatchesRegex("line 2: .*1.5.* is not a whole number"));
    EXPECT_THAT(pairs_in("(0, 0) (32, 32)\n(1, 0, 0) (96, 32)"), HasSubstr("line 2: expected a cell of 2"));
    EXPECT_THAT(pairs_in("(0, 0) (0, 0, 0)\n(0, 1) (9, 2, 7)"), HasSubstr("differ in both y and z"));
    EXPECT_THAT(pairs_in("(0, 0) (3, 2) (6, 4)"), HasSubstr("line 1: 3 vectors"));
    EXPECT_THAT(pairs_in("(0, 0) (1,125, 40)"), HasSubstr("--decimal"));
    EXPECT_EQ(pairs_in("(0, 0) (1,125, 40)", {.decimal = ','}), "1:0,0@1.125,40");
    EXPECT_EQ(pairs_in("(0, 0) (1,125, 40)", {.decimal = '.'}), "1:0,0@1125,40");
    // A table with a slip is still a table, whatever its title holds.
    EXPECT_THAT(pairs_in("From (0 0) to (1 1)\n0,0,1,1\n1,x,2,2\n1,1,3,3\n"), HasSubstr("line 3"));
}

TEST(IdentifyCommand, TellsThePitchTheTileAndTheMirror) {
    const std::string tiles = "(0, 0) (24, 27)\n(1, 0) (72, 27)\n(0, 1) (48, 67)\n(1, 2) (72, 107)\n";
    EXPECT_THAT(
        output_of("identify - --json", tiles),
        HasSubstr(R"("pitch":[48,40],"x_mirrored":false,"tile":{"width":48,"height":54,"side":26}})"));
    EXPECT_THAT(output_of("identify -", tiles),
                testing::AllOf(HasSubstr(" 48,40\n"), HasSubstr("48 wide and 54 high, with a side of 26.")));
    const std::string mirrored = "0,0,0,0\n1,0,-48,0\n0,1,-24,40\n1,2,-48,80\n";
    EXPECT_THAT(split_lines(output_of("identify -", mirrored)),
                testing::Contains(testing::MatchesRegex("odd-r .* 48,40  x is mirrored")));
    EXPECT_THAT(output_of("identify - --json", mirrored), HasSubstr(R"("pitch":[48,40],"x_mirrored":true})"));
}

TEST(IdentifyCommand, ReadsTablesAsPeopleSaveThem) {
    const std::string clean =
        output_of("identify - --json", "0,0,10.5,20\n1,0,50.5,20\n0,1,30.5,50\n2,3,110.5,110\n1,2,50.5,80\n");
    EXPECT_THAT(
        clean,
        testing::StartsWith(
            R"({"matches":[{"coords":"odd-r","width":40,"height":40,"origin":[10.5,20],"y_up":false,"error":0,)"));
    for (const char* table : {"\xEF\xBB\xBFMy "
                              "cells\r\nCol;Row;PX;PY\r\n0;0;10,5;20\r\n1;0;50,5;20\r\n\r\n0;1;30,5;50\r\n2;"
                              "3;110,5;110\r\n1.0;2;50,5;80\r\n",
                              "py\tpx\trow\tcol\tnote\n20\t10.5\t0\t0\ta\n20\t50.5\t0\t1\t\n50\t30."
                              "5\t1\t0\t\n110\t110.5\t3\t2\t\n80\t50.5\t2\t1\t\n"}) {
        EXPECT_EQ(output_of("identify - --json", table), clean);
    }
    const char* from_unity = "0,0,0,10.5,20\n1,0,0,50.5,20\n0,1,0,30.5,50\n2,3,0,110.5,110\n1,2,0,50.5,80\n";
    EXPECT_EQ(output_of("identify - --json", from_unity), clean);
}

TEST(IdentifyCommand, SaysNoOrWhatIsWrong) {
    const Typed squares =
        type_command("identify - --json", "0,0,0,0\n1,0,40,0\n0,1,0,40\n1,1,40,40\n3,2,120,80\n2,5,80,200\n");
    EXPECT_EQ(squares.exit_code, 1);
    EXPECT_THAT(squares.out, HasSubstr(R"("matches":[])"));
    EXPECT_THAT(output_of("identify -", "col,row,px,py\n0,0,1,1\n1,x,2,2\n"), HasSubstr("line 3"));
    EXPECT_THAT(output_of("identify -", "col,row,px\n0,0,1\n"), HasSubstr("expected rows of col,row,px,py"));
    EXPECT_EQ(type_command("identify -", "col,row,px,py\n").exit_code, 2);
}

} // namespace
} // namespace hexscope::test
