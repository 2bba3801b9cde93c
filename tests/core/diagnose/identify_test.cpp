#include "support/printers.hpp"
#include "support/specimens.hpp"
#include "support/typed.hpp"

#include <hexscope/diagnose/identify.hpp>
#include <hexscope/notation/cell_text.hpp>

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

    [[nodiscard]] Pair pair(const Coordinates& cell) const {
        const Site site = *convention.read(cell);
        const double x = is_flat ? 0.75 * static_cast<double>(site.q)
                                 : static_cast<double>(site.q) + static_cast<double>(site.r) / 2;
        const double y = is_flat ? static_cast<double>(site.r) + static_cast<double>(site.q) / 2
                                 : 0.75 * static_cast<double>(site.r);
        return {cell, {std::round(311 + x * width), std::round(97 + y * (y_up ? -height : height))}};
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
    for (const Convention& convention : conventions()) {
        if (!convention.has_layer()) {
            expect_recovered({convention}, dice);
            expect_recovered({convention, 64, 37, true}, dice);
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
    for (const Convention& convention : conventions()) {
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
