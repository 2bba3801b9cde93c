#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/hex.hpp>

#include <gmock/gmock.h>

#include <limits>

namespace hexscope::test {
namespace {

static_assert(distance(Hex{0, 0}, Hex{3, -1}) == 3);
static_assert(neighbors(Hex{2, -1})[1] == Hex{2, 0});
static_assert(rotate({1, 0}, 1) == Hex{0, 1});
static_assert(from_spiral(to_spiral({-7, 3})) == Hex{-7, 3});
static_assert(spin({2, 0}, 1) == Hex{1, 1});
static_assert(from_wobble(to_wobble(Hex{-3, 5})) == Hex{-3, 5});
static_assert(nearest_cell(Hex{1, 1}, 2) == Hex{1, 0});

TEST(Integer, DivisionRoundsDownAndUpForNegativesToo) {
    for (Coord n = -30; n <= 30; ++n) {
        for (Coord divisor = 1; divisor <= 7; ++divisor) {
            const double exact = static_cast<double>(n) / static_cast<double>(divisor);
            EXPECT_EQ(floor_div(n, divisor), std::floor(exact));
            EXPECT_EQ(ceil_div(n, divisor), std::ceil(exact));
            EXPECT_EQ(floor_mod(n, divisor), n - divisor * floor_div(n, divisor));
        }
        EXPECT_EQ(floor_half(n), floor_div(n, 2));
        EXPECT_EQ(ceil_half(n), ceil_div(n, 2));
    }
}

TEST(Cell, NeighborsRunClockwiseFromTheRight) {
    EXPECT_THAT(neighbors(Hex{-4, 7}),
                testing::ElementsAre(Hex{-3, 7}, Hex{-4, 8}, Hex{-5, 8}, Hex{-5, 7}, Hex{-4, 6}, Hex{-3, 6}));
    EXPECT_EQ(direction(-1), (Hex{1, -1}));
    EXPECT_EQ(direction(13), (Hex{0, 1}));
}

TEST(Cell, DistanceEqualsBreadthFirstSearch) {
    const Site start{-3, 2, 0};
    for (const auto& [site, steps] : search_steps(Stacking::prism(), start, 9)) {
        if (site.layer == 0) {
            ASSERT_EQ(distance(start.cell(), site.cell()), steps) << site;
        }
    }
    EXPECT_EQ(distance(Hex{-max_coordinate, 0}, Hex{max_coordinate, -max_coordinate}), 2 * max_coordinate);
}

TEST(Cell, RangeLimitsAllThreeCubeCoordinates) {
    for (const Hex step : directions) {
        EXPECT_TRUE(in_range(step * max_coordinate));
        EXPECT_FALSE(in_range(step * (max_coordinate + 1)));
    }
    EXPECT_FALSE(in_range(Hex{max_coordinate, 1}));
    constexpr Coord lowest = std::numeric_limits<Coord>::min();
    EXPECT_FALSE(in_range(Hex{lowest, lowest}));
}

} // namespace
} // namespace hexscope::test
