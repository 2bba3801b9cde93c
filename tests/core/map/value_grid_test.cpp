#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/map/value_grid.hpp>

#include <gmock/gmock.h>

#include <set>

namespace hexscope::test {
namespace {

using GridModel = std::map<Site, Value>;

void expect_grid_equals(const ValueGrid& grid, const GridModel& model) {
    GridModel listed;
    grid.for_each([&](Site site, Value value) { listed[site] = value; });
    EXPECT_TRUE(listed == model);
    EXPECT_EQ(grid.size(), std::ssize(model));
    std::set<ChunkKey> keys;
    for (const auto& [site, value] : model) {
        ASSERT_EQ(grid.get(site), value);
        keys.insert(chunk_of(site));
    }
    EXPECT_EQ(grid.chunks().size(), keys.size());
}

TEST(ValueGrid, BehavesLikeAMapAndSnapshotsStayAsTheyWere) {
    Dice dice;
    ValueGrid grid;
    GridModel model;
    std::vector<std::pair<ValueGrid, GridModel>> snapshots;
    for (int round = 0; round < 60; ++round) {
        ValueGrid::Writer writer(grid);
        for (int i = 0; i < 200; ++i) {
            // A small region across several chunks, so that chunks are often emptied and filled again.
            const Site site{dice.between(-2, 1), dice.between(31, 32), dice.between(-1, 0)};
            const auto value = static_cast<Value>(std::max<Coord>(dice.between(-3, 3), 0));
            writer.set(site, value);
            model[site] = value;
        }
        std::erase_if(model, [](const auto& entry) { return entry.second == no_value; });
        if (round % 3 != 0) {
            snapshots.emplace_back(grid, model);
        }
    }
    for (const auto& [snapshot, expected] : snapshots) {
        expect_grid_equals(snapshot, expected);
    }
}

TEST(ValueGrid, HoldsSitesFromTheWholeRange) {
    Dice dice;
    ValueGrid grid;
    GridModel model;
    for (Value value = 1; value <= 500; ++value) {
        const Site site = dice.site();
        grid.set(site, model[site] = ~value);
    }
    expect_grid_equals(grid, model);
    EXPECT_EQ(grid.get({}), no_value);
}

TEST(ValueGrid, TwoFarCellsCostTwoChunks) {
    ValueGrid grid;
    grid.set({}, 1);
    grid.set({max_coordinate, -max_coordinate, 0}, 2);
    grid.set({500, 500, 0}, no_value);
    EXPECT_EQ(grid.chunks().size(), 2U);
}

TEST(ValueGrid, AWriteCopiesItsOwnChunkAlone) {
    ValueGrid grid;
    for (const Coord q : {0, 100, 200}) {
        grid.set({q, 0, 0}, 1);
    }
    const ValueGrid before = grid;
    grid.set({}, 1);
    EXPECT_THAT(grid.changes_since(before), testing::IsEmpty());

    grid.set({101, 0, 0}, 2);
    grid.set({200, 0, 0}, no_value);
    grid.set({0, 0, -1}, 3);
    EXPECT_EQ(grid.chunk({}), before.chunk({}));
    const std::vector changed{chunk_of({0, 0, -1}), chunk_of({100, 0, 0}), chunk_of({200, 0, 0})};
    EXPECT_EQ(grid.changes_since(before), changed);
    EXPECT_EQ(before.changes_since(grid), changed);
}

} // namespace
} // namespace hexscope::test
