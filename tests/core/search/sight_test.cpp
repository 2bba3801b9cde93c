#include "support/printers.hpp"
#include "support/specimens.hpp"
#include "support/trial_map.hpp"

#include <hexscope/hex.hpp>
#include <hexscope/search/sight.hpp>

#include <gmock/gmock.h>

#include <set>

namespace hexscope::test {
namespace {

Coord cross_of(Hex a, Hex b) { return a.q * b.r - a.r * b.q; }

/// How a hexagon lies against a segment, from its six corners alone. Empty if they do not meet.
std::optional<Touch> plain_touch(Hex from, Hex to, Hex cell) {
    if (cell == from || cell == to) {
        return Touch{cell};
    }
    const Triplex along = to_triplex(to - from);
    const Triplex toward = to_triplex(cell - from);
    const Coord progress = along.real * toward.real + 3 * along.surd * toward.surd;
    Coord least = INT64_MAX;
    Coord most = INT64_MIN;
    for (const Hex corner : orbit({1, 1})) {
        const Coord side = cross_of(to - from, (cell - from) * 3 + corner);
        least = std::min(least, side);
        most = std::max(most, side);
    }
    const bool meets = progress > 0 && progress < norm(along) && least <= 0 && most >= 0;
    return meets ? std::optional(Touch{cell, least < 0, 0 < most}) : std::nullopt;
}

bool plain_sight(Hex from, Hex to, const std::vector<Hex>& walls) {
    bool left = true;
    bool right = true;
    for (const Hex wall : walls) {
        if (const auto touch = plain_touch(from, to, wall); touch && wall != from && wall != to) {
            left = left && !touch->left;
            right = right && !touch->right;
        }
    }
    return left || right;
}

std::set<Hex> set_of(const std::vector<Hex>& cells) { return {cells.begin(), cells.end()}; }

TEST(Supercover, IsEveryCellThatTheSegmentTouchesInOrder) {
    for (const Hex to : cells_within(14)) {
        std::vector<Hex> touched;
        for (const Hex cell : hexagon({}, length(to) + 1)) {
            if (plain_touch({}, to, cell)) {
                touched.push_back(cell);
            }
        }
        const std::vector<Hex> cells = supercover({}, to);
        ASSERT_EQ(set_of(cells), set_of(touched)) << to;
        ASSERT_EQ(cells.size(), touched.size());
        for (std::size_t i = 1; i < cells.size(); ++i) {
            ASSERT_EQ(distance(cells[i - 1], cells[i]), 1) << to;
            ASSERT_LE(length(cells[i - 1]), length(cells[i])) << to;
        }
    }
}

TEST(Supercover, ReversesMovesAndHoldsTheLine) {
    Dice dice;
    for (const Hex step : cells_within(12)) {
        const Hex from = dice.cell(max_coordinate - 12);
        std::vector<Hex> cells = supercover(from, from + step);
        EXPECT_THAT(cells, testing::IsSupersetOf(line(from, from + step)));
        const std::vector<Hex> back = supercover(from + step, from);
        ASSERT_TRUE(std::equal(cells.begin(), cells.end(), back.rbegin(), back.rend())) << step;
        std::transform(cells.begin(), cells.end(), cells.begin(), [&](Hex cell) { return cell - from; });
        ASSERT_EQ(cells, supercover({}, step));
    }
}

TEST(LineTies, AreThePointsWithASecondCellAsNear) {
    const Hex from{999'999'000, -999'999'900};
    for (const Hex step : cells_within(16)) {
        const std::vector<Hex> cells = line(from, from + step);
        std::vector<LineTie> expected;
        for (Coord i = 1; i < length(step); ++i) {
            const auto gap = [&](Hex cell) {
                return norm(to_triplex((cell - from) * length(step) - step * i));
            };
            for (const Hex other : neighbors(cells[i])) {
                if (gap(other) == gap(cells[i])) {
                    expected.push_back({i, cells[i], other});
                }
            }
        }
        ASSERT_EQ(line_ties(from, from + step), expected) << step;
    }
}

TEST(Sight, AllThreeMethodsAgreeWithTheDefinitionAnywhere) {
    Dice dice;
    for (int trial = 0; trial < 150; ++trial) {
        const Hex viewer = trial % 2 == 0 ? Hex{} : dice.cell(max_coordinate - 20);
        const Coord radius = dice.between(0, 14);
        const Coord odds = dice.between(2, 25);
        std::vector<Hex> walls;
        std::vector<SightCell> listed;
        for (const Hex cell : hexagon(viewer, radius + 1)) {
            if (dice.between(1, odds) == 1) {
                walls.push_back(cell);
            }
        }
        const auto is_wall = [set = set_of(walls)](Hex cell) { return set.contains(cell); };
        std::vector<Hex> expected;
        for (const Hex cell : spiral(viewer, radius)) {
            listed.push_back({cell, is_wall(cell)});
            const bool visible = plain_sight(viewer, cell, walls);
            ASSERT_EQ(can_see(viewer, cell, std::cref(is_wall)), visible) << cell;
            ASSERT_EQ(can_see(cell, viewer, std::cref(is_wall)), visible) << cell;
            if (visible) {
                expected.push_back(cell);
            }
        }
        const std::vector<Hex> cast = field_of_view(viewer, radius, is_wall);
        ASSERT_EQ(set_of(cast), set_of(expected)) << trial;
        ASSERT_EQ(cast.size(), expected.size());
        ASSERT_EQ(visible_among(viewer, listed), expected) << trial;
    }
}

TEST(Sight, IsMutualAndTurnsAndMirrorsWithTheMap) {
    const auto is_wall = [](Hex cell) { return cell_hash(cell) % 30 == 0; };
    const std::vector<Hex> seen = field_of_view({}, 60, is_wall);
    const std::set<Hex> in_view = set_of(seen);
    for (const Hex cell : hexagon({}, 60)) {
        ASSERT_EQ(can_see(cell, {}, is_wall), in_view.contains(cell)) << cell;
    }
    for (Coord i = 0; i < 12; ++i) {
        const Hex pivot{400'000'000, -7};
        const Isometry move = i < 6 ? Isometry::turn(i, pivot) : Isometry::mirror(i, pivot);
        const Isometry back = move.inverse();
        std::set<Hex> returned;
        for_each_visible(
            move.apply({}), 60, [&](Hex cell) { return is_wall(back.apply(cell)); },
            [&](Hex cell) { returned.insert(back.apply(cell)); });
        ASSERT_EQ(returned, in_view) << i;
    }
}

TEST(Sight, GrazesOneWallButNotTwo) {
    EXPECT_TRUE(can_see({}, {1, 1}, [](Hex cell) { return cell == Hex{1, 0}; }));
    EXPECT_FALSE(can_see({}, {1, 1}, [](Hex cell) { return length(cell) == 1; }));
    EXPECT_FALSE(can_see({}, {2, 2}, [](Hex cell) { return cell == Hex{1, 0} || cell == Hex{1, 2}; }));
}

TEST(Sight, CostsOnlyWhatIsLitAndStopsAtTheEndOfTheRange) {
    EXPECT_EQ(field_of_view({}, max_coordinate, [](Hex cell) { return length(cell) == 3; }).size(), 37U);
    EXPECT_EQ(field_of_view({max_coordinate, 0}, 1, [](Hex) { return false; }).size(), 4U);
    const std::vector<SightCell> far{{{600'000'000, 0}, true},
                                     {{max_coordinate, 0}},
                                     {{max_coordinate - 1, 1}},
                                     {{max_coordinate - 2, 2}}};
    // The wall's shadow reaches 2/3 of a cell to each side where it stands, and 10/9 at the far end.
    EXPECT_EQ(visible_among({}, far), (std::vector{far[0].cell, far[3].cell}));
}

} // namespace
} // namespace hexscope::test
