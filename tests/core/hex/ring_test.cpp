#include "support/printers.hpp"
#include "support/property.hpp"
#include "support/specimens.hpp"

#include <hexscope/hex.hpp>

#include <gmock/gmock.h>

#include <limits>

namespace hexscope::test {
namespace {

std::vector<Hex> walked_ring(Coord radius) {
    std::vector<Hex> cells;
    Hex at{radius, 0};
    for (const Hex step : {Hex{-1, 1}, Hex{-1, 0}, Hex{0, -1}, Hex{1, -1}, Hex{1, 0}, Hex{0, 1}}) {
        for (Coord i = 0; i < radius; ++i, at = at + step) {
            cells.push_back(at);
        }
    }
    return cells;
}

TEST(Ring, PositionsAndSpiralFollowAClockwiseWalk) {
    EXPECT_THAT(ring({4, -9}, 0), testing::ElementsAre(Hex{4, -9}));
    EXPECT_EQ(to_spiral({}), 0);
    Coord index = 1;
    for (Coord radius = 1; radius <= 40; ++radius) {
        const std::vector<Hex> walked = walked_ring(radius);
        ASSERT_EQ(ring({}, radius), walked);
        for (Coord position = 0; position < std::ssize(walked); ++position, ++index) {
            ASSERT_EQ(to_ring(walked[position]), (RingPosition{radius, position}));
            ASSERT_EQ(to_spiral(walked[position]), index);
            ASSERT_EQ(from_spiral(index), walked[position]);
        }
        ASSERT_EQ(board_size(radius), index);
    }
}

TEST(Ring, SpiralIsExactWhereHugeRingsMeet) {
    for (const Coord k : {Coord{94'906'267}, Coord{577'350'269}, max_coordinate - 1, max_coordinate}) {
        EXPECT_EQ(from_spiral(1 + 3 * k * (k - 1)), (Hex{k, 0}));
        EXPECT_EQ(from_spiral(3 * k * (k - 1)), (Hex{k - 1, -1}));
        EXPECT_EQ(from_spiral(3 * k * (k + 1)), (Hex{k, -1}));
    }
}

TEST(Spin, MovesAlongTheRingInEitherDirection) {
    const Hex pivot{5, -8};
    for (Coord radius = 1; radius <= 11; ++radius) {
        const std::vector<Hex> walked = walked_ring(radius);
        const Coord size = std::ssize(walked);
        for (Coord position = 0; position < size; ++position) {
            for (Coord steps = -size - 2; steps <= size + 2; ++steps) {
                ASSERT_EQ(spin(pivot + walked[position], steps, pivot),
                          pivot + walked[(position + steps + 2 * size) % size]);
            }
        }
    }
    EXPECT_EQ(spin(pivot, 5, pivot), pivot);
    EXPECT_EQ(spin({0, 1}, std::numeric_limits<Coord>::max()), (Hex{-1, 1}));
}

TEST(Spin, RingKByKStepsIsOneTurn) {
    EXPECT_TRUE(for_any_cell([](Hex cell) {
        return spin(cell, length(cell)) == Hex{-cell.r, cell.q + cell.r};
    }));
}

} // namespace
} // namespace hexscope::test
