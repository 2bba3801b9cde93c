#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/hex.hpp>
#include <hexscope/lattice.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

void expect_straight_chain(const Stacking& stacking, Site from, Site to) {
    std::vector<Site> sites = line(stacking, from, to);
    const Coord steps = stacking.distance(from, to);
    ASSERT_EQ(std::ssize(sites), steps + 1);
    ASSERT_EQ(sites.front(), from);
    ASSERT_EQ(sites.back(), to);
    for (Coord i = 1; i <= steps; ++i) {
        ASSERT_NEAR(length(stacking.offset(sites[i - 1], sites[i])), 1, 1e-12);
        const Vector along = unit(stacking.offset(from, to));
        ASSERT_LT(length(cross(stacking.offset(from, sites[i]), along)), 2)
            << stacking.word() << ' ' << from << " to " << to;
    }
    std::reverse(sites.begin(), sites.end());
    ASSERT_EQ(line(stacking, to, from), sites);
}

TEST(LatticeLine, IsAShortestReversibleChainNearTheStraightLine) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        for (const Site to : sites_around({}, 4)) {
            ASSERT_NO_FATAL_FAILURE(expect_straight_chain(stacking, {1, 0, -1}, to));
        }
        for (int i = 0; i < 150; ++i) {
            const Site from = dice.site(max_coordinate - 200);
            const Site step = dice.site(200);
            ASSERT_NO_FATAL_FAILURE(expect_straight_chain(
                stacking, from, in_layer(from.cell() + step.cell(), from.layer + step.layer)));
        }
    }
}

TEST(LatticeLine, WithinALayerIsThePlanesLine) {
    for (const Stacking& stacking : assorted_stackings()) {
        for (const Hex to : cells_within(12)) {
            std::vector<Site> expected;
            for (const Hex cell : line(Hex{2, -3}, to)) {
                expected.push_back(in_layer(cell, -2));
            }
            ASSERT_EQ(line(stacking, {2, -3, -2}, in_layer(to, -2)), expected);
        }
    }
}

} // namespace
} // namespace hexscope::test
