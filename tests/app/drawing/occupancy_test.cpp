#include "drawing/views/occupancy.hpp"
#include "support/specimens.hpp"

#include <glm/common.hpp>
#include <gtest/gtest.h>

namespace hexscope::test {
namespace {

using app::GridRegion;
using app::Occupancy;

class Occupancies : public testing::Test {
protected:
    void paint(Occupancy& occupancy, std::span<const ChunkKey> keys) const {
        for (const ChunkKey key : keys) {
            occupancy.set_chunk(key, SiteColors(map, {}, {}).paint(key));
        }
    }

    [[nodiscard]] Occupancy fresh(SiteBox within) const {
        Occupancy occupancy(map.stacking, within, {});
        paint(occupancy, map.visible_chunks());
        occupancy.refresh();
        return occupancy;
    }

    Site any_site() { return {dice.between(-32, 63), dice.between(0, 63), dice.between(-8, 47)}; }

    Dice dice;
    Document map;
    ValueGrid& values = map.add_channel({"sites"}).values;
    const SiteBox box{{-32, 0, -8}, {63, 63, 47}};
};

TEST_F(Occupancies, FollowEditsAndAMovedBoxAsIfMadeAfresh) {
    Occupancy followed(map.stacking, box, {});
    app::ByteGrid sent = followed.fills();
    for (int round = 0; round < 30; ++round) {
        const ValueGrid before = values;
        const Site middle = any_site();
        for (const Site site : sites_around(middle, round % 3 == 2 ? 25 : dice.between(0, 4))) {
            values.set(site, box.contains(site) && round % 3 != 2 ? 1 : no_value);
        }
        paint(followed, values.changes_since(before));
        for (const GridRegion region : followed.refresh().fills) {
            region.for_each([&](glm::ivec3 at) { sent[at] = followed.fills()[at]; });
        }
        const Occupancy wanted = fresh(box);
        ASSERT_TRUE(sent.bytes == wanted.fills().bytes) << round;
        ASSERT_TRUE(followed.clearances().bytes == wanted.clearances().bytes) << round;
    }
    const SiteBox larger{{-64, -32, -16}, {63, 63, 55}};
    Occupancy moved(map.stacking, larger, followed);
    moved.refresh();
    EXPECT_TRUE(moved.fills().bytes == fresh(larger).fills().bytes);
    EXPECT_TRUE(moved.clearances().bytes == fresh(larger).clearances().bytes);
}

TEST_F(Occupancies, ClearancesAreTheBlocksToTheNearestBody) {
    std::vector<glm::ivec3> reached;
    for (int i = 0; i < 12; ++i) {
        const Site site = any_site();
        values.set(site, 1);
        const glm::ivec3 at = app::size_of({box.low, site}) - 1;
        GridRegion{at / 4, (at + glm::ivec3(2, 2, 1)) / 4 + 1}.for_each(
            [&](glm::ivec3 block) { reached.push_back(block); });
    }
    const Occupancy occupancy = fresh(box);
    GridRegion{{0, 0, 0}, occupancy.clearances().size}.for_each([&](glm::ivec3 block) {
        int least = 10;
        for (const glm::ivec3 other : reached) {
            const glm::ivec3 apart = glm::abs(other - block);
            least = std::min(least, std::max({apart.x, apart.y, apart.z}));
        }
        ASSERT_EQ(occupancy.clearances()[block], least);
    });
}

} // namespace
} // namespace hexscope::test
