#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/edit/brush.hpp>
#include <hexscope/lattice/line.hpp>

#include <gmock/gmock.h>

#include <set>

namespace hexscope::test {
namespace {

TEST(Brushes, CoverTheSitesWithinTheirRadius) {
    const Site center{7, -3, 2};
    for (const auto family : {std::optional<Family>(), {Family::a}, {Family::c}, {Family::y}}) {
        const Brush brush{Stacking::fcc(), family, 3};
        std::vector<Site> within = sites_around(center, 6);
        std::erase_if(within, [&](Site site) {
            return brush.stacking.distance(center, site) > 3 ||
                   (family && to_slice(site, *family).layer != to_slice(center, *family).layer);
        });
        EXPECT_THAT(brush.dab(center), testing::UnorderedElementsAreArray(within));
    }
}

TEST(Brushes, AStrokeIsADabAtEverySiteOfItsLine) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        const Brush brush{stacking, std::nullopt, dice.between(0, 2)};
        const Site from = dice.site(5);
        const Site to = dice.site(5);
        std::set<Site> dabs;
        for (const Site center : line(stacking, from, to)) {
            for (const Site site : brush.dab(center)) {
                dabs.insert(site);
            }
        }
        EXPECT_THAT(brush.stroke(from, to), testing::ElementsAreArray(dabs));
    }
}

TEST(Brushes, AFastStrokeHasNoGapsInAnyFamily) {
    Dice dice;
    for (int trial = 0; trial < 140; ++trial) {
        const Brush brush{Stacking::fcc(), families[trial % families.size()]};
        const Site from = from_slice(in_layer(dice.cell(20), 4), *brush.family);
        const Site to = from_slice(in_layer(dice.cell(20), 4), *brush.family);
        std::vector<Site> sites = brush.stroke(from, to);
        std::sort(sites.begin(), sites.end(), [&](Site a, Site b) {
            return brush.stacking.distance(from, a) < brush.stacking.distance(from, b);
        });
        ASSERT_EQ(sites.front(), from);
        ASSERT_EQ(sites.back(), to);
        for (std::size_t i = 1; i < sites.size(); ++i) {
            ASSERT_EQ(brush.stacking.distance(sites[i - 1], sites[i]), 1);
            ASSERT_EQ(to_slice(sites[i], *brush.family).layer, 4);
        }
    }
}

TEST(Brushes, ARingIsAsThickAsTheBrush) {
    EXPECT_EQ(Brush{}.ring({}, {3, -1, 0}).size(), 18);
    EXPECT_EQ(Brush{.radius = 1}.ring({}, {3, -1, 0}).size(), 12 + 18 + 24);
}

} // namespace
} // namespace hexscope::test
