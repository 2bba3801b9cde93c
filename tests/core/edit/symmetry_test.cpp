#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/edit/channels.hpp>
#include <hexscope/edit/markers.hpp>
#include <hexscope/edit/noise_terrain.hpp>
#include <hexscope/edit/painter.hpp>
#include <hexscope/edit/reshape.hpp>
#include <hexscope/io/open_map.hpp>
#include <hexscope/io/save_map.hpp>
#include <hexscope/map/balance.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

constexpr std::array symmetry_kinds{SymmetryKind::two_turns, SymmetryKind::three_turns,
                                    SymmetryKind::six_turns, SymmetryKind::mirror, SymmetryKind::two_mirrors};

TEST(Symmetries, FormAGroupThatFixesItsCentre) {
    Dice dice;
    for (int trial = 0; trial < 500; ++trial) {
        const Hex anchor = dice.cell();
        const Symmetry unplaced{symmetry_kinds[trial % 5], {}, dice.between(0, 5)};
        const Symmetry symmetry =
            unplaced.centered_near(anchor, {dice.real(-0.5, 0.5), dice.real(-0.5, 0.5)});
        const auto motions = symmetry.motions();
        ASSERT_EQ(motions.size(), (std::array{2U, 3U, 6U, 2U, 4U}[trial % 5]));
        for (const Isometry& first : motions) {
            ASSERT_EQ(first.apply_to_step(symmetry.sixths) + first.shift * 6, symmetry.sixths);
            for (const Isometry& second : motions) {
                ASSERT_EQ(std::count(motions.begin(), motions.end(), first.then(second)), 1);
            }
        }
    }
}

TEST(Symmetries, SnapToAnEdgeOrACornerOnlyWhereThatFits) {
    const auto near = [](SymmetryKind kind, Point offset) {
        return Symmetry{kind}.centered_near({}, offset).sixths;
    };
    EXPECT_EQ(near(SymmetryKind::two_turns, {0.45, 0}), (Hex{3, 0}));
    EXPECT_EQ(near(SymmetryKind::three_turns, {0.3, 0.3}), (Hex{2, 2}));
    EXPECT_EQ(near(SymmetryKind::six_turns, {0.3, 0.3}), Hex{});
}

TEST(Symmetries, HoldOnceTheLoneCellsAreErased) {
    for (const SymmetryKind kind : symmetry_kinds) {
        Document map = *new_map({.shape = MapShape::rectangle, .width = 40, .height = 36});
        const Symmetry symmetry = Symmetry{kind}.centered_near({7, 15});
        const SymmetryCheck before = check_symmetry(map, symmetry);
        ASSERT_GT(before.lone, 0);
        erase_lone_cells(map, symmetry);
        EXPECT_EQ(map.channels[0].values.size(), before.playable - before.lone);
        EXPECT_EQ(check_symmetry(map, symmetry).broken, 0);
    }
}

TEST(Symmetries, SurvivePaintingAndNoiseAndAreFoundAgain) {
    Dice dice;
    for (const SymmetryKind kind : symmetry_kinds) {
        Document map = *new_map({.shape = MapShape::hexagon, .width = 9});
        const Symmetry symmetry{kind, {}, 1};
        ASSERT_TRUE(paint_noise(map, 0, {}, symmetry));
        EXPECT_EQ(map.channels[0].values.size(), 271);
        Painter painter(map, 0, symmetry);
        for (int dab = 0; dab < 9; ++dab) {
            const Hex cell = dice.cell(9);
            painter.paint(in_layer(cell, 0), static_cast<Value>(dice.between(0, 6)));
        }
        // A dab may have erased the cells that are to be broken below.
        painter.paint({3, 2, 0}, map.channels[0].value_named("grass"));
        EXPECT_EQ(check_symmetry(map, symmetry).broken, 0);
        EXPECT_EQ(check_symmetry(map, best_fit(map, {kind, {60, 0}, 0})).broken, 0);

        map.channels[0].values.set({3, 2, 0}, map.channels[0].value_named("lava"));
        const SymmetryCheck check = check_symmetry(map, symmetry);
        EXPECT_EQ(check.broken, std::ssize(symmetry.motions()));
        EXPECT_THAT(check.breaks, testing::Contains(Site{3, 2, 0}));
    }
}

TEST(Symmetries, TwoCellsOfIsarsCrossBreakItsHalfTurn) {
    const char* folder = std::getenv("HEXSCOPE_OUTSIDE_MAPS");
    if (folder == nullptr) {
        GTEST_SKIP() << "HEXSCOPE_OUTSIDE_MAPS is not set";
    }
    const Document map = io::open_map(std::filesystem::path(folder) / "wesnoth/4p_Isars_Cross.map")->document;
    const SymmetryCheck check = check_symmetry(map, best_fit(map, {SymmetryKind::two_turns}));
    EXPECT_EQ(check.broken, 2);
    EXPECT_EQ(check.playable, 373);
}

TEST(Noise, DependsOnTheSeedAloneAndUsesTheWholePalette) {
    const auto made = [](std::uint64_t seed) {
        Document map = *new_map({.width = 60, .height = 60});
        EXPECT_TRUE(paint_noise(map, 0, {seed}, {}));
        return map;
    };
    EXPECT_EQ(*io::to_hexmap(made(5)), *io::to_hexmap(made(5)));
    EXPECT_NE(*io::to_hexmap(made(5)), *io::to_hexmap(made(6)));
    std::map<Value, int> counts;
    made(5).channels[0].values.for_each([&](Site, Value value) { ++counts[value]; });
    EXPECT_EQ(counts.size(), terrain_palette().size());
}

TEST(Balances, CountTerritoryTiesAndUnreachableCells) {
    Document map = *new_map({.width = 8, .height = 1});
    Channel& terrain = map.channels[0];
    terrain.values.set({4, 0, 0}, terrain.value_named("forest"));
    terrain.values.set({6, 0, 0}, terrain.value_named("water"));
    toggle_starts(map, std::array{Site{0, 0, 0}, Site{4, 0, 0}});
    const Balance balance = *measure_balance(map);
    ASSERT_EQ(balance.sides.size(), 2);
    EXPECT_THAT(balance.sides[0].costs, testing::ElementsAre(0, 6));
    EXPECT_THAT(balance.sides[1].costs, testing::ElementsAre(4, 0));
    EXPECT_EQ(balance.sides[0].territory, 2);
    EXPECT_EQ(balance.sides[1].territory, 3);
    EXPECT_EQ(balance.contested, 1);
    EXPECT_EQ(balance.unreachable, 1);
}

} // namespace
} // namespace hexscope::test
