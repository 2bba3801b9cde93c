#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/edit/channels.hpp>
#include <hexscope/edit/fill.hpp>
#include <hexscope/edit/markers.hpp>
#include <hexscope/edit/reshape.hpp>
#include <hexscope/map/extent.hpp>
#include <hexscope/map/tile_flags.hpp>
#include <hexscope/map/visit.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

TEST(NewMaps, HaveTheCellsThatTheirPlanCounts) {
    for (const auto& [shape, cells] : {std::pair{MapShape::hexagon, 61},
                                       {MapShape::rectangle, 12},
                                       {MapShape::rhombus, 12},
                                       {MapShape::triangle, 10}}) {
        const MapPlan plan{shape, 4, 3, 2, Orientation::flat, Stacking::hcp()};
        const Document map = *new_map(plan);
        EXPECT_EQ(*count_cells(plan), 2 * cells);
        EXPECT_EQ(map.channels.at(0).values.size(), 2 * cells);
        EXPECT_EQ(map.orientation(), Orientation::flat);
        EXPECT_EQ(map.stacking, Stacking::hcp());
    }
    EXPECT_TRUE(count_cells({.width = 16'384, .height = 16'384}));
    for (const Coord width : {Coord{0}, Coord{16'385}, INT64_MAX}) {
        EXPECT_FALSE(new_map({.width = width, .height = 16'384}));
    }
}

TEST(Resizing, KeepsCoordinatesAndHolesAndFillsNewGround) {
    Document map = *new_map({.width = 6, .height = 6});
    const auto at = [&](Coord x, Coord y) { return *map.convention->read({x, y}); };
    ValueGrid& values = map.channels[0].values;
    values.set(at(1, 1), 5);
    values.set(at(2, 2), no_value);
    toggle_starts(map, std::array{at(0, 0), at(5, 5)});
    ASSERT_TRUE(resize_map(map, {.width = 9, .height = 4}));
    EXPECT_EQ(values.size(), 9 * 4 - 1);
    EXPECT_EQ(values.get(at(1, 1)), 5);
    EXPECT_EQ(values.get(at(8, 3)), values.get(at(0, 0)));
    EXPECT_EQ(map.rectangle, (MapRectangle{0, 0, 9, 4}));
    EXPECT_EQ(map.markers.size(), 1);

    ASSERT_TRUE(crop_map(map, std::array{at(1, 1), at(3, 2)}));
    EXPECT_EQ(values.size(), 2);
    EXPECT_EQ(values.get(at(1, 1)), 5);
    EXPECT_EQ(map.rectangle, (MapRectangle{1, 1, 3, 2}));
}

TEST(Fills, StopAtOtherValuesAndRefuseTheOutside) {
    Document map = *new_map({.shape = MapShape::hexagon, .width = 4, .layers = 2});
    add_empty_channel(map, ChannelKind::number);
    for (const Hex cell : cells_within(2)) {
        map.channels[0].values.set(in_layer(cell, 0), length(cell) == 2 ? 1 : no_value);
    }
    EXPECT_EQ(matching_region(map, 0, {4, 0, 0}, Family::a)->size(), 18 + 24);
    EXPECT_EQ(matching_region(map, 0, {4, 0, 0}, std::nullopt)->size(), 18 + 24 + 61);
    EXPECT_EQ(matching_region(map, 0, {}, Family::a)->size(), 7);
    EXPECT_EQ(matching_region(map, 1, {4, 0, 0}, Family::a)->size(), 61 - 7);
    EXPECT_FALSE(matching_region(map, 0, {4, 4, 0}, Family::a));
    EXPECT_FALSE(matching_region(map, 0, {}, std::nullopt));
}

TEST(Hulls, FollowEditsAsIfWorkedOutAfresh) {
    Dice dice;
    Document map = *new_map({.width = 130, .height = 70});
    std::vector<Site> hull = hull_sites(map);
    for (int edit = 0; edit < 300; ++edit) {
        const Document before = map;
        const Site corner = hull[dice.between(0, std::ssize(hull) - 1)];
        const Coord layer = dice.between(0, 1);
        map.channels[0].values.set(edit % 3 == 0 ? corner : in_layer(dice.cell(150), layer), edit % 3);
        hull = updated_hull(hull, before, map);
        ASSERT_EQ(hull, hull_sites(map));
        std::vector<Site> all;
        if (edit % 50 == 0) {
            for_each_filled(map, [&](Site site) { all.push_back(site); });
            ASSERT_EQ(bounding_box(hull), bounding_box(all));
        }
    }
}

TEST(Numbers, ComeBackExactly) {
    Dice dice;
    NumberTable table;
    for (int trial = 0; trial < 20'000; ++trial) {
        const double number = trial % 2 == 0
                                  ? dice.real(-1e12, 1e12)
                                  : static_cast<double>(dice.between(-9'999'999, 9'999'999)) / 1000;
        const Value value = table.add(number);
        ASSERT_NE(value, no_value);
        ASSERT_EQ(table.number(value), number);
        ASSERT_TRUE(trial % 2 == 0 || NumberTable::short_value(number) == value);
    }
    EXPECT_EQ(format_number(1e6), "1000000");
    EXPECT_EQ(format_number(-0.0), "0");
}

TEST(Palettes, RefuseBadCostsAndTakenNames) {
    Document map = *new_map({});
    Channel& terrain = map.channels[0];
    EXPECT_FALSE(edit_swatch(terrain, 1, {"water", {}, -1}));
    EXPECT_FALSE(edit_swatch(terrain, 1, {"grass", {}}));
    EXPECT_EQ(*terrain.palette, terrain_palette());
    remove_swatch(terrain, terrain.value_named("grass"));
    EXPECT_EQ(terrain.values.size(), 0);
    add_empty_channel(map, ChannelKind::text);
    EXPECT_FALSE(rename_channel(map, 1, " terrain "));
}

TEST(Filling, IgnoresARectangleThatTheConventionCannotHave) {
    Document map = *new_map({.width = 3, .height = 3});
    map.convention = &convention("spiral");
    EXPECT_FALSE(matching_region(map, 0, {9, 9, 0}, Family::a));
}

TEST(Palettes, ANewNameFindsAKeyAfterTheGreatest) {
    Channel terrain;
    set_swatch(terrain, 1, {"first", {}});
    set_swatch(terrain, ~Value{0}, {"last", {}});
    EXPECT_EQ(terrain.value_named("new"), 2U);
}

TEST(Palettes, RemovingATileErasesItHoweverItIsTurned) {
    Channel tiles{.name = "tiles", .kind = ChannelKind::tile};
    set_swatch(tiles, 7, {"tree", {}});
    tiles.values.set({}, 7 | tile_turns_60);
    remove_swatch(tiles, 7);
    EXPECT_EQ(tiles.values.size(), 0);
}

} // namespace
} // namespace hexscope::test
