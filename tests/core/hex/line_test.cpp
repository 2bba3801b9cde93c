#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/hex.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

/// Tries every cell nearby in rising order, so the last of the equally near wins.
Hex nearest_by_trial(Hex numerator, Coord denominator) {
    Hex best;
    Coord least = -1;
    for (Coord q = numerator.q / denominator - 2; q <= numerator.q / denominator + 2; ++q) {
        for (Coord r = numerator.r / denominator - 2; r <= numerator.r / denominator + 2; ++r) {
            const Hex gap = Hex{q, r} * denominator - numerator;
            const Coord squared = gap.q * gap.q + gap.q * gap.r + gap.r * gap.r;
            if (least < 0 || squared <= least) {
                least = squared;
                best = {q, r};
            }
        }
    }
    return best;
}

TEST(Line, NearestCellGivesTiesToTheLargerQThenR) {
    for (Coord denominator = 1; denominator <= 12; ++denominator) {
        for (const Hex numerator : cells_within(30)) {
            ASSERT_EQ(nearest_cell(numerator, denominator), nearest_by_trial(numerator, denominator));
        }
    }
}

TEST(Line, HasTheCellsNearestToEvenlySpacedPoints) {
    const Hex from{-2, 5};
    for (const Hex to : cells_within(16)) {
        const Coord steps = distance(from, to);
        std::vector<Hex> expected{from};
        for (Coord i = 1; i <= steps; ++i) {
            expected.push_back(nearest_by_trial(from * steps + (to - from) * i, steps));
            ASSERT_EQ(distance(expected[i - 1], expected[i]), 1);
        }
        ASSERT_EQ(line(from, to), expected);
    }
}

TEST(Line, IsTheSameBackwardsAndFarAway) {
    Dice dice;
    for (const Hex step : cells_within(14)) {
        const Hex start = dice.cell(max_coordinate - 14);
        std::vector<Hex> moved = line({}, step);
        for (Hex& cell : moved) {
            cell = cell + start;
        }
        ASSERT_EQ(line(start, start + step), moved);
        std::reverse(moved.begin(), moved.end());
        ASSERT_EQ(line(start + step, start), moved);
    }
}

} // namespace
} // namespace hexscope::test
