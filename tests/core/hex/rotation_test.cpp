#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/hex.hpp>

#include <gmock/gmock.h>

#include <complex>

namespace hexscope::test {
namespace {

Hex turned_one_by_one(Hex cell, Coord turns, Hex pivot) {
    Hex relative = cell - pivot;
    for (Coord i = 0; i < turns + 60; ++i) {
        relative = {-relative.r, relative.q + relative.r};
    }
    return pivot + relative;
}

TEST(Rotation, RepeatsTheSixtyDegreeRuleAboutAnyPivot) {
    Dice dice;
    for (int i = 0; i < 3000; ++i) {
        const Hex cell = dice.cell(i < 1000 ? 5 : max_coordinate);
        const Hex pivot = dice.cell(i < 1000 ? 5 : max_coordinate);
        const Coord turns = dice.between(-13, 13);
        const Hex expected = turned_one_by_one(cell, turns, pivot);
        ASSERT_EQ(rotate(cell, turns, pivot), expected);
        ASSERT_EQ(orbit(cell, pivot)[floor_mod(turns, 6)], expected);
        ASSERT_EQ(trace_turn(to_wobble(cell), turns, to_wobble(pivot)).result, to_wobble(expected));
    }
}

TEST(Triplex, MultipliesLikeComplexNumbers) {
    const auto as_complex = [](Triplex t) {
        return std::complex(static_cast<double>(t.real), static_cast<double>(t.surd) * std::sqrt(3));
    };
    for (const Hex first : cells_within(4)) {
        for (const Hex second : cells_within(4)) {
            const Triplex a = to_triplex(first);
            const Triplex b = to_triplex(second);
            ASSERT_LT(std::abs(as_complex(a * b) - as_complex(a) * as_complex(b)), 1e-9);
            ASSERT_EQ(norm(a * b), norm(a) * norm(b));
            ASSERT_TRUE(is_cell(halve(a * b)));
        }
    }
}

TEST(Triplex, TwoTurnsClockwiseThroughItsOrbit) {
    EXPECT_EQ(turn_factor(1), (Triplex{1, -1}));
    EXPECT_EQ(turn_factor(-1), (Triplex{1, 1}));
    Triplex number{2, 0};
    for (const Triplex next : std::array<Triplex, 6>{{{1, -1}, {-1, -1}, {-2, 0}, {-1, 1}, {1, 1}, {2, 0}}}) {
        number = halve(number * turn_factor(1));
        EXPECT_EQ(number, next);
    }
}

TEST(Wobble, NormalizingCarriesWholeColumns) {
    EXPECT_EQ(normalize({3, 1, -1}), (Wobble{2, 1, 1}));
    EXPECT_EQ(normalize({3, 2, 2}), (Wobble{4, 2, 0}));
    EXPECT_EQ(normalize({-3, 1, -3}), (Wobble{-5, 1, 1}));
}

TEST(Wobble, ATraceKeepsEveryStep) {
    const WobbleTurn turn = trace_turn({3, 2, 0}, 1, {1, 1, 1});
    EXPECT_EQ(turn.relative, (Wobble{1, 1, 1}));
    EXPECT_EQ(turn.number, (Triplex{3, 1}));
    EXPECT_EQ(turn.product, (Triplex{6, -2}));
    EXPECT_EQ(turn.halved, (Triplex{3, -1}));
    EXPECT_EQ(turn.turned, (Wobble{1, -1, 1}));
    EXPECT_EQ(turn.result, (Wobble{3, 0, 0}));
}

TEST(Wobble, TheOddFormTurnsTheSameCells) {
    const auto odd_form = [](Hex cell) { return normalize(to_wobble(cell) + Wobble{0, 0, 1}); };
    for (const Hex cell : cells_within(4)) {
        for (const Hex pivot : cells_within(2)) {
            ASSERT_EQ(trace_turn(odd_form(cell), -1, odd_form(pivot)).result,
                      odd_form(turned_one_by_one(cell, -1, pivot)));
        }
    }
}

} // namespace
} // namespace hexscope::test
