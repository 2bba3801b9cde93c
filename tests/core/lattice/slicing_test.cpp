#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/lattice.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

TEST(Slicing, RoundTripsAndNumbersLayersByTheFamilysCoordinate) {
    Dice dice;
    std::vector<Site> sites = sites_around({}, 5);
    std::generate_n(std::back_inserter(sites), 2000, [&] { return dice.site(); });
    for (const Site site : sites) {
        const auto [a, b, c, d] = to_fcc(site);
        const std::array layers{a, b, c, d, a + b, a + c, a + d};
        for (std::size_t i = 0; i < families.size(); ++i) {
            ASSERT_EQ(to_slice(site, families[i]).layer, layers[i]);
            ASSERT_EQ(from_slice(to_slice(site, families[i]), families[i]), site);
            ASSERT_EQ(to_slice(from_slice(site, families[i]), families[i]), site);
        }
    }
}

void expect_axes_place_sites(const Stacking& stacking, Family family) {
    const SliceAxes axes = slice_axes(stacking, family);
    EXPECT_NEAR(dot(axes.first, axes.second), is_square(family) ? 0 : 0.5, 1e-12);
    EXPECT_NEAR(axes.spacing, is_square(family) ? std::sqrt(0.5) : stacking.layer_spacing(), 1e-12);
    for (const Site site : sites_around({}, 4)) {
        const Site at = to_slice(site, family);
        const double shift = slice_shift(stacking, family, at.layer);
        const Vector placed = axes.first * (static_cast<double>(at.q) + shift) +
                              axes.second * (static_cast<double>(at.r) + shift) +
                              axes.normal * (static_cast<double>(at.layer) * axes.spacing);
        ASSERT_LT(length(placed - plain_position(stacking, site)), 1e-12)
            << stacking.word() << ' ' << name(family);
    }
}

TEST(Slicing, AxesAndShiftPutEachSiteWhereItIs) {
    for (const Family family : families) {
        expect_axes_place_sites(Stacking::fcc(), family);
    }
    for (const Stacking& stacking : assorted_stackings()) {
        expect_axes_place_sites(stacking, Family::a);
    }
}

} // namespace
} // namespace hexscope::test
