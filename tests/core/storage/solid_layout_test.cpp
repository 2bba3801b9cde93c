#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/lattice/fcc.hpp>
#include <hexscope/storage/solid_layout.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

bool belongs_in(const SolidLayout& solid, Site site) {
    if (solid.packing == Packing::hex_layers) {
        return length(site.cell()) <= solid.size && -solid.size <= site.layer && site.layer < solid.size;
    }
    const auto [x, y, z] = to_cubic(to_fcc(site));
    return std::min({x, y, z}) >= -solid.size && std::max({x, y, z}) < solid.size;
}

void expect_one_slot_per_site(const SolidLayout& solid) {
    std::vector<std::optional<Site>> slots(solid.length());
    Coord count = 0;
    for (const Site site : sites_around({}, 3 * solid.size + 1)) {
        const std::optional<Coord> index = solid.index(site);
        ASSERT_EQ(index.has_value(), belongs_in(solid, site)) << site;
        if (index) {
            slots.at(*index) = site;
            ++count;
        }
    }
    for (Coord index = 0; index < solid.length(); ++index) {
        ASSERT_EQ(solid.site(index), slots[index]);
    }
    EXPECT_EQ(count, solid.sites());
    EXPECT_EQ(std::count(slots.begin(), slots.end(), std::nullopt), solid.waste());
    EXPECT_EQ(solid.waste(), solid.packing == Packing::cubic ? count : 0);
    EXPECT_FALSE(solid.site(-1) || solid.site(solid.length()));
}

TEST(SolidLayout, TheCubicArrayWastesHalfAndLayersNothing) {
    for (const Packing packing : packings) {
        for (Coord size = 1; size <= 5; ++size) {
            expect_one_slot_per_site({packing, size});
        }
    }
}

TEST(SolidLayout, InvertsAtTheLargestSize) {
    Dice dice;
    for (const Packing packing : packings) {
        const SolidLayout solid{packing, SolidLayout::max_size};
        for (int i = 0; i < 2000; ++i) {
            const Coord index = i < 4 ? solid.length() - 1 - i : dice.between(0, solid.length() - 1);
            const std::optional<Site> site = solid.site(index);
            ASSERT_TRUE(site ? solid.index(*site) == index : packing == Packing::cubic) << index;
        }
    }
}

} // namespace
} // namespace hexscope::test
