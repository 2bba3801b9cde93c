#include "support/printers.hpp"

#include <hexscope/edit/generate.hpp>
#include <hexscope/edit/patch.hpp>
#include <hexscope/edit/reshape.hpp>
#include <hexscope/map/balance.hpp>

#include <gmock/gmock.h>

#include <set>

namespace hexscope::test {
namespace {

Document generated(const WorldPlan& plan, const MapPlan& shape, SymmetryKind kind = SymmetryKind::none) {
    Document document = *new_map(shape);
    const Status done = generate_world(document, plan, {kind});
    EXPECT_TRUE(done) << done.error().cause;
    return document;
}

/// From every corner of a river, some way along it falls at each step and ends at water.
void expect_rivers_run_downhill(const Document& world) {
    const Channel& heights = **world.find_channel("height");
    const Channel& ground = **world.find_channel("terrain");
    const auto height_of = [&](Corner corner) {
        double sum = 0;
        for (const Hex cell : cells_of(corner)) {
            sum += heights.numbers.number(heights.values.get(in_layer(cell, 0)));
        }
        return sum;
    };
    const auto is_at_water = [&](Corner corner) {
        return std::ranges::any_of(cells_of(corner), [&](Hex cell) {
            const Swatch* swatch = ground.swatch(ground.values.get(in_layer(cell, 0)));
            return swatch != nullptr && swatch->is_water;
        });
    };
    const LinkSet& rivers = *world.find_links("river");
    rivers.for_each([&](Link link) {
        for (const Corner corner : corners_of(link.edge)) {
            const auto falls = [&](Edge edge) {
                return rivers.has({edge}) && std::ranges::any_of(corners_of(edge), [&](Corner end) {
                           return height_of(end) < height_of(corner);
                       });
            };
            EXPECT_TRUE(is_at_water(corner) || std::ranges::any_of(edges_of(corner), falls)) << corner.thirds;
        }
    });
}

void expect_starts_meet(const Balance& balance) {
    for (const Balance::Side& side : balance.sides) {
        EXPECT_FALSE(side.is_stranded);
        EXPECT_THAT(side.costs, testing::Each(testing::Ne(std::nullopt)));
    }
}

constexpr std::array all_landforms{Landform::continents, Landform::islands, Landform::lakes};

TEST(Generator, MakesRiversTownsRoadsAndStartsThatMeet) {
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        SCOPED_TRACE(seed);
        const Landform form = all_landforms[seed % 3];
        const auto players = static_cast<Coord>(2 + seed % 5);
        const Document world = generated(
            {.seed = seed, .landform = form, .land = usual_land(form), .players = players},
            {.shape = seed % 2 == 0 ? MapShape::rectangle : MapShape::rhombus, .width = 44, .height = 32});
        ASSERT_NE(world.find_links("river"), nullptr);
        EXPECT_GT(world.find_links("river")->count(), 3);
        EXPECT_GT(world.find_links("road")->count(), 10);
        expect_rivers_run_downhill(world);
        const Balance balance = *measure_balance(world);
        EXPECT_EQ(std::ssize(balance.sides), players);
        expect_starts_meet(balance);
        std::set<std::string> names;
        for (const Marker& marker : world.markers) {
            EXPECT_TRUE(names.insert(marker.text).second) << marker.text;
        }
        EXPECT_GT(std::ssize(names), players + 5);
    }
}

TEST(Generator, KeepsEachSymmetryAndSoIsFair) {
    using enum SymmetryKind;
    for (const auto& [kind, players] :
         {std::pair{two_turns, 2}, {three_turns, 3}, {six_turns, 6}, {mirror, 2}, {two_mirrors, 4}}) {
        for (std::uint64_t seed = 1; seed <= 9; ++seed) {
            SCOPED_TRACE(testing::Message() << players << " players, seed " << seed);
            const Landform form = all_landforms[seed % 3];
            const Document world =
                generated({.seed = seed, .landform = form, .land = usual_land(form), .players = players},
                          {.shape = MapShape::hexagon, .width = 14}, kind);
            EXPECT_EQ(check_symmetry(world, {kind}).broken, 0);
            expect_rivers_run_downhill(world);
            const Balance balance = *measure_balance(world);
            EXPECT_EQ(std::ssize(balance.sides), players);
            expect_starts_meet(balance);
            EXPECT_TRUE(judge_balance(balance).is_fair) << judge_balance(balance).sentence;
        }
    }
}

TEST(Generator, FollowsItsSeedAndLeavesARefusedMapAlone) {
    const MapPlan shape{.shape = MapShape::hexagon, .width = 10};
    const Document first = generated({.seed = 7}, shape);
    Document again = first;
    ASSERT_TRUE(generate_world(again, {.seed = 8}));
    EXPECT_NE(again.markers, first.markers);
    ASSERT_TRUE(generate_world(again, {.seed = 7}));
    EXPECT_EQ(again.markers, first.markers);
    EXPECT_EQ(again.channels.size(), first.channels.size());

    for (const MapPlan& unfit : {MapPlan{.shape = MapShape::hexagon, .width = 1}, MapPlan{.layers = 2}}) {
        const Document before = *new_map(unfit);
        Document after = before;
        EXPECT_FALSE(generate_world(after, {.players = 16}));
        EXPECT_TRUE(Patch(before, after).empty());
    }
}

} // namespace
} // namespace hexscope::test
