#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/map/extent.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

TEST(Extent, TheHullHoldsTheExtremeOfEveryLinearMeasure) {
    Dice dice;
    for (int round = 0; round < 60; ++round) {
        Document document;
        document.add_channel({.name = "hidden", .visible = false}).values.set({0, 0, 9}, 1);
        document.add_channel({"first"});
        document.add_channel({"second"});
        std::vector<Site> sites(dice.between(1, 80));
        for (Site& site : sites) {
            const Hex cell = dice.cell(std::array<Coord, 3>{4, 70, max_coordinate}[round % 3]);
            site = in_layer(cell, dice.between(-1, 1));
            document.channels[dice.between(1, 2)].values.set(site, 1);
        }
        const std::vector<Site> hull = hull_sites(document);
        ASSERT_EQ(bounding_box(hull), bounding_box(sites));
        for (int i = 0; i < 100; ++i) {
            const Site weights = dice.site(50);
            const auto highest = [&](const std::vector<Site>& among) {
                const auto measure = [&](Site p) {
                    return p.q * weights.q + p.r * weights.r + p.layer * weights.layer;
                };
                return measure(*std::max_element(among.begin(), among.end(),
                                                 [&](Site a, Site b) { return measure(a) < measure(b); }));
            };
            ASSERT_EQ(highest(hull), highest(sites));
        }
    }
    EXPECT_FALSE(bounding_box(hull_sites({})));
}

} // namespace
} // namespace hexscope::test
