#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/hex/shapes.hpp>
#include <hexscope/map/terrain.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

/// A channel whose swatches lie along row 0, from q = 0.
void add_swatch_row(Document& document, ChannelKind kind, const std::vector<Swatch>& swatches) {
    Channel& channel = document.add_channel({.name = "row", .kind = kind});
    Palette palette;
    for (Coord q = 0; q < std::ssize(swatches); ++q) {
        const auto value = static_cast<Value>(1 + 300 * q);
        palette[value] = swatches[q];
        channel.values.set({q, 0, 0}, value);
    }
    channel.palette = std::make_shared<Palette>(palette);
}

TEST(Terrain, ANumberIsItsOwnCostAndTheViewIsASnapshot) {
    Document document;
    Channel& channel = document.add_channel({.name = "cost", .kind = ChannelKind::number});
    const Site far{-max_coordinate, max_coordinate, 0};
    channel.values.set({}, channel.numbers.add(0));
    channel.values.set(far, channel.numbers.add(1.0 / 3));
    const Terrain terrain(document, 0);
    channel.values.set({2, 5, 1}, channel.numbers.add(-2));
    EXPECT_EQ(terrain.cost(far), 1.0 / 3);
    EXPECT_EQ(terrain.cost({}), 0);
    EXPECT_EQ(terrain.cost({2, 5, 1}), std::nullopt);
    EXPECT_EQ(terrain.least_cost(), 0);
    EXPECT_TRUE(terrain.blocks_sight(far) && !terrain.blocks_sight({}) && !terrain.blocks_sight({1, 0, 0}));
    EXPECT_TRUE(terrain.is_flat() && terrain.check_costs());
    EXPECT_FALSE(Terrain(document, 0).is_flat());
    EXPECT_THAT(refusal(Terrain(document, 0).check_costs()),
                testing::ContainsRegex("cell 2,5,1: .*-2.* negative"));
}

TEST(Terrain, TheTopmostVisibleTerrainDecides) {
    Document document;
    add_swatch_row(document, ChannelKind::category,
                   {{"hill", {}, 3}, {"hill", {}, 3}, {"wood", {}, 2, true}});
    add_swatch_row(document, ChannelKind::tile, {{"", {}, std::nullopt}, {"", {}, 4}});
    add_swatch_row(document, ChannelKind::category, std::vector<Swatch>(5, {"road", {}, 0.5}));
    document.channels.back().visible = false;
    add_swatch_row(document, ChannelKind::text, std::vector<Swatch>(4, {"note", {}}));
    const Terrain terrain(document);
    const std::vector<std::optional<double>> expected{std::nullopt, 4, 2, 1, std::nullopt};
    for (Coord q = 0; q < 5; ++q) {
        EXPECT_EQ(terrain.cost({q, 0, 0}), expected[q]);
        EXPECT_EQ(terrain.blocks_sight({q, 0, 0}), q == 2);
        EXPECT_TRUE(terrain.contains({q, 0, 0}));
        EXPECT_EQ(Terrain(document, 1).blocks_sight({q, 0, 0}), q < 2);
    }
    EXPECT_FALSE(terrain.contains({5, 0, 0}));
    EXPECT_EQ(Terrain(document, 0).least_cost(), 2);
}

/// Terrain in about half the cells of a hexagon; some of its swatches cannot be entered, and some block
/// sight.
void add_patchy_terrain(Document& document, Hex hub, Coord swatches, Dice& dice) {
    Channel& channel = document.add_channel({.name = "patches", .kind = ChannelKind::category});
    Palette palette;
    for (Value key = 1; std::cmp_less_equal(key, swatches); ++key) {
        palette[key] = {"patch", {}, key % 4 != 0 ? std::optional(key / 2.0) : std::nullopt, key % 3 == 0};
    }
    channel.palette = std::make_shared<Palette>(palette);
    for (const Hex cell : hexagon(hub + dice.cell(20), 30)) {
        if (dice.between(0, 1) == 0) {
            channel.values.set(in_layer(cell, dice.between(-1, 0)),
                               static_cast<Value>(dice.between(1, swatches)));
        }
    }
}

/// A wall that hides nothing, where no channel has a value.
Swatch topmost_swatch(const Document& document, Site site) {
    Swatch found{"", {}, std::nullopt};
    for (const Channel& channel : document.channels) {
        const Value value = channel.values.get(site);
        found = value != no_value ? *channel.swatch(value) : found;
    }
    return found;
}

TEST(Terrain, CostsAndAddedWallsAreThoseOfTheTopmostSwatchHoweverManyThereAre) {
    Dice dice;
    for (const Coord swatches : {5, 338, 339, 3000}) {
        const Hex hub = dice.cell(max_coordinate - 100);
        Document map;
        Document barriers;
        for (int channel = 0; channel < 3; ++channel) {
            add_patchy_terrain(map, hub, swatches, dice);
            add_patchy_terrain(barriers, hub, 7, dice);
        }
        const Terrain terrain(map);
        const Terrain walled = terrain.with_walls(Terrain(barriers));
        for (const Hex cell : hexagon(hub, 55)) {
            for (const Site site : {in_layer(cell, -1), in_layer(cell, 0)}) {
                const std::optional<double> cost = topmost_swatch(map, site).cost;
                ASSERT_EQ(terrain.cost(site), cost);
                ASSERT_EQ(walled.cost(site),
                          topmost_swatch(barriers, site).blocks_sight ? std::nullopt : cost);
            }
        }
    }
}

TEST(Terrain, ATextNeverCostsOneByDefault) {
    for (const ChannelKind kind : {ChannelKind::text, ChannelKind::category}) {
        Document document;
        add_swatch_row(document, kind, {{"2.5", {}}, {"0", {}}, {"Wall", {}}, {"No", {}}, {"1O", {}}});
        const Terrain terrain(document, 0);
        const std::vector<std::optional<double>> expected{2.5, 0, std::nullopt, std::nullopt, std::nullopt};
        for (Coord q = 0; q < 5; ++q) {
            EXPECT_EQ(terrain.cost({q, 0, 0}), expected[q]);
            EXPECT_EQ(terrain.blocks_sight({q, 0, 0}), is_even(q));
        }
        EXPECT_THAT(refusal(terrain.check_costs()), testing::ContainsRegex("cell 3,0: .* not a number"));
    }
}

} // namespace
} // namespace hexscope::test
