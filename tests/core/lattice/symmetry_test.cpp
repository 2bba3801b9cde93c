#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/lattice.hpp>

#include <gmock/gmock.h>

#include <set>

namespace hexscope::test {
namespace {

Vector in_space(Fcc site) { return plain_position(Stacking::fcc(), to_site(site)); }

TEST(Fcc, AgreesWithTheStackingOfTheSameName) {
    Dice dice;
    const Stacking stacking = Stacking::fcc();
    for (int i = 0; i < 4000; ++i) {
        const Site from = dice.site(i % 2 == 0 ? 6 : max_coordinate);
        const Site to = dice.site(i % 2 == 0 ? 6 : max_coordinate);
        ASSERT_EQ(to_site(to_fcc(to_cubic(to_fcc(from)))), from);
        ASSERT_EQ(distance(to_fcc(from), to_fcc(to)), stacking.distance(from, to));
        for (std::size_t k = 0; k < 12; ++k) {
            ASSERT_EQ(to_site(neighbors(to_fcc(from))[k]), stacking.neighbors(from)[k]) << k;
        }
    }
}

TEST(Symmetry, FortyEightKeepLengthsAndHalfOfThemKeepHandedness) {
    std::set<Fcc> images;
    int rotations = 0;
    for (const FccSymmetry& symmetry : fcc_symmetries()) {
        images.insert(symmetry.apply({1, 2, 4, -7}));
        for (const Site site : sites_around({}, 2)) {
            ASSERT_NEAR(length(in_space(symmetry.apply(to_fcc(site)))), length(in_space(to_fcc(site))),
                        1e-12);
        }
        const auto image = [&](Site site) { return in_space(symmetry.apply(to_fcc(site))); };
        const double volume = dot(cross(image({1, 0, 0}), image({0, 1, 0})), image({0, 0, 1}));
        EXPECT_EQ(symmetry.is_rotation(), volume > 0);
        rotations += volume > 0 ? 1 : 0;
    }
    EXPECT_EQ(images.size(), 48U);
    EXPECT_EQ(rotations, 24);
    EXPECT_EQ(fcc_symmetries()[0], FccSymmetry{});
}

TEST(Symmetry, SitesShareARowWhenTheyShareTwoCoordinates) {
    const Fcc from{2, -1, 3, -4};
    std::set<std::string> seen;
    for (const Site site : sites_around(to_site(from), 4)) {
        std::string changed;
        for (std::size_t axis = 0; axis < 4; ++axis) {
            changed.append(to_fcc(site).values()[axis] == from.values()[axis] ? 0 : 1, "abcd"[axis]);
        }
        const auto row = shared_row(from, to_fcc(site));
        ASSERT_EQ(row ? row->name : "", changed.size() == 2 ? changed : "");
        if (row) {
            seen.insert(changed);
            EXPECT_NEAR(length(in_space(to_fcc(site) - from)),
                        static_cast<double>(distance(from, to_fcc(site))), 1e-12);
        }
    }
    EXPECT_EQ(seen.size(), 6U);
}

} // namespace
} // namespace hexscope::test
