#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/storage/ring_array.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

void expect_axial_neighbors(RingPosition place) {
    std::array<std::vector<RingPosition>, 3> by_ring;
    for (const Hex neighbor : neighbors(from_ring(place))) {
        by_ring.at(length(neighbor) - place.ring + 1).push_back(to_ring(neighbor));
    }
    const RingNeighbors found = ring_neighbors(place);
    const auto same = [](const auto& a, const auto& b) {
        return std::is_permutation(a.begin(), a.end(), b.begin(), b.end());
    };
    EXPECT_TRUE(same(found.inner, by_ring[0]) && same(found.along, by_ring[1]) &&
                same(found.outer, by_ring[2]))
        << "ring " << place.ring << ", position " << place.position;
}

TEST(RingArray, NeighborsAreRightAtEveryPosition) {
    for (Coord radius = 0; radius <= 64; ++radius) {
        for (Coord position = 0; position < ring_size(radius); ++position) {
            expect_axial_neighbors({radius, position});
        }
    }
}

TEST(RingArray, NeighborsAreRightAroundTheCornersOfHugeRings) {
    Dice dice;
    for (const Coord radius : {Coord{16'777'217}, Coord{715'827'883}, max_coordinate}) {
        for (Coord corner = 0; corner < 6; ++corner) {
            for (const Coord past : {Coord{0}, Coord{1}, dice.between(2, radius - 2), radius - 1}) {
                expect_axial_neighbors({radius, corner * radius + past});
            }
        }
    }
}

TEST(RingArray, PositionsJustPastACornerAreNotCorners) {
    EXPECT_TRUE(is_corner({10, 40}));
    EXPECT_FALSE(is_corner({10, 41}) || is_corner({10, 51}) || is_corner({11, 1}));
    EXPECT_EQ(outward_step({10, 41}), (RingPosition{11, 45}));
}

} // namespace
} // namespace hexscope::test
