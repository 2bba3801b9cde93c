#include "support/printers.hpp"
#include "support/property.hpp"
#include "support/specimens.hpp"

#include <hexscope/hex.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <set>

namespace hexscope::test {
namespace {

/// In sides of a hexagon.
template <typename A, typename B>
bool lie_apart(A a, B b, double wanted) {
    const auto place = []<typename T>(T part) {
        if constexpr (std::same_as<T, Hex>) {
            return center(part, {});
        } else {
            return pixel_of(part, {});
        }
    };
    return std::abs(std::hypot(place(a).x - place(b).x, place(a).y - place(b).y) - wanted) < 1e-5;
}

/// The parts are all different, and each that far from `hub`.
template <typename Hub, typename Part, std::size_t Count>
bool surround(Hub hub, const std::array<Part, Count>& parts, double radius) {
    return std::set(parts.begin(), parts.end()).size() == Count &&
           std::all_of(parts.begin(), parts.end(), [&](Part part) { return lie_apart(hub, part, radius); });
}

TEST(EdgesAndCorners, AdjacencyMatchesThePicture) {
    constexpr double half = std::numbers::sqrt3 / 2;
    EXPECT_TRUE(for_any_cell([&](Hex cell) {
        bool holds = surround(cell, edges_of(cell), half) && surround(cell, corners_of(cell), 1) &&
                     surround(cell, diagonal_neighbors(cell), 3);
        for (Coord i = 0; i < 6; ++i) {
            const Edge edge = Edge::of(cell, i);
            const Corner corner = Corner::of(cell, i);
            holds = holds && edge == Edge::of(cell + direction(i), i + 3) &&
                    corner == Corner::of(cell + direction(i), i + 2) &&
                    surround(edge, cells_of(edge), half) && surround(edge, corners_of(edge), 0.5) &&
                    surround(edge, adjacent_edges(edge), half) && surround(corner, cells_of(corner), 1) &&
                    surround(corner, edges_of(corner), 0.5) &&
                    surround(corner, adjacent_corners(corner), 1) &&
                    lie_apart(edges_of(corner)[i % 3], adjacent_corners(corner)[i % 3], 0.5);
        }
        return holds;
    }));
}

TEST(EdgesAndCorners, TurnsKeepTheirPivotAndPassItsCellsRound) {
    EXPECT_TRUE(for_any_cell([](Hex cell) {
        const Coord side = floor_mod(cell.q + cell.r / 7, 6);
        const Edge edge = Edge::of(cell, side);
        const Corner corner = Corner::of(cell, side);
        const Isometry half = turn_about(edge);
        const Isometry third = turn_about(corner, 1);
        const auto [a, b, c] = cells_of(corner);
        return moved(edge, half) == edge && half.apply(cell) == cell + direction(side) &&
               half.then(half) == Isometry{} && half == Isometry::half_turn(cell, cell + direction(side)) &&
               moved(corner, third) == corner && third.apply(a) == b && third.apply(b) == c &&
               third.turns == 2 && third.then(third) == turn_about(corner, -1);
    }));
}

TEST(Isometries, ReflectionsMirrorThePicture) {
    for (Coord axis = -6; axis < 12; ++axis) {
        const double angle = static_cast<double>(axis) * std::numbers::pi / 3;
        for (const Hex cell : cells_within(4)) {
            const auto [x, y] = center(cell, {});
            const Point image{x * std::cos(angle) + y * std::sin(angle),
                              x * std::sin(angle) - y * std::cos(angle)};
            ASSERT_EQ(reflect(cell, axis), pick(image, {}));
        }
    }
}

TEST(Isometries, ComposeAndInvert) {
    Dice dice;
    const auto any = [&] {
        const Coord amount = dice.between(-9, 9);
        const Isometry about = is_even(dice.between(0, 1)) ? Isometry::turn(amount, dice.cell())
                                                           : Isometry::mirror(amount, dice.cell());
        return about.then(Isometry::translation(dice.cell()));
    };
    for (int trial = 0; trial < 1000; ++trial) {
        const Isometry first = any();
        const Isometry second = any();
        const Hex a = dice.cell();
        const Hex b = dice.cell();
        ASSERT_EQ(first.then(second).apply(a), second.apply(first.apply(a)));
        ASSERT_EQ(first.then(first.inverse()), Isometry{});
        ASSERT_EQ(distance(first.apply(a), first.apply(b)), distance(a, b));
        ASSERT_EQ(Isometry::mirror(trial, b).apply(a), reflect(a, trial, b));
        ASSERT_EQ(Isometry::turn(trial, b).apply(a), rotate(a, trial, b));
    }
}

/// Positive for a clockwise loop; 18 for each cell inside it.
Coord loop_area(const Outline& loop) {
    Coord area = 0;
    const Hex origin = loop.corners[0].thirds;
    for (std::size_t i = 1; i < loop.corners.size(); ++i) {
        const Hex a = loop.corners[i - 1].thirds - origin;
        const Hex b = loop.corners[i].thirds - origin;
        area += a.q * b.r - a.r * b.q;
    }
    return area;
}

TEST(Outlines, AreClosedLoopsOfEveryBorderEdge) {
    Dice dice;
    for (int trial = 0; trial < 100; ++trial) {
        const Hex hub = dice.cell(max_coordinate - 10);
        std::vector<Hex> cells(Coord{2} * trial);
        std::generate(cells.begin(), cells.end(), [&] { return hub + dice.cell(6); });
        const std::set<Hex> region(cells.begin(), cells.end());
        std::multiset<Edge> border;
        for (const Hex cell : region) {
            for (Coord side = 0; side < 6; ++side) {
                if (!region.contains(cell + direction(side))) {
                    border.insert(Edge::of(cell, side));
                }
            }
        }
        std::multiset<Edge> traced;
        Coord area = 0;
        for (const Outline& loop : outlines(cells)) {
            traced.insert(loop.edges.begin(), loop.edges.end());
            area += loop_area(loop);
            ASSERT_EQ(loop.is_hole, loop_area(loop) < 0);
            for (std::size_t i = 0; i < loop.edges.size(); ++i) {
                const auto ends = corners_of(loop.edges[i]);
                const Corner before = loop.corners[(i + loop.edges.size() - 1) % loop.edges.size()];
                ASSERT_TRUE(std::minmax(ends[0], ends[1]) == std::minmax(before, loop.corners[i]));
            }
        }
        ASSERT_TRUE(traced == border);
        ASSERT_EQ(area, 18 * std::ssize(region));
    }
}

} // namespace
} // namespace hexscope::test
