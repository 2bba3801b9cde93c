#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/hex.hpp>
#include <hexscope/notation/convention.hpp>
#include <hexscope/storage/board_layout.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <set>

namespace hexscope::test {
namespace {

static_assert(std::forward_iterator<detail::CellIterator<CubeRange>>);
static_assert(std::is_trivially_copyable_v<detail::CellIterator<ArcRange>>, "so it owns no memory");
static_assert(std::distance(spiral({}, 2).begin(), spiral({}, 2).end()) == 19);
static_assert(hexagon({}, max_coordinate).size() == board_size(max_coordinate));

const std::array<std::pair<Stagger, const char*>, 4> named_staggers{{{Stagger::odd_r, "odd-r"},
                                                                     {Stagger::even_r, "even-r"},
                                                                     {Stagger::odd_q, "odd-q"},
                                                                     {Stagger::even_q, "even-q"}}};

/// The shape yields once, and contains, exactly the cells near `center` for which `holds`.
template <typename Shape>
void expect_shape(const Shape& shape, Hex center, const std::function<bool(Hex)>& holds) {
    std::vector<Hex> expected;
    for (const Hex step : cells_within(16)) {
        ASSERT_EQ(shape.contains(center + step), holds(center + step)) << step;
        if (holds(center + step)) {
            expected.push_back(center + step);
        }
    }
    std::vector<Hex> cells = to_vector(shape);
    std::sort(cells.begin(), cells.end());
    std::sort(expected.begin(), expected.end());
    ASSERT_EQ(cells, expected);
    ASSERT_EQ(shape.size(), std::ssize(expected));
}

TEST(Shapes, HexagonsRhombusesTrianglesAndTheirIntersections) {
    Dice dice;
    for (int trial = 0; trial < 300; ++trial) {
        const Hex center = dice.cell(max_coordinate - 20);
        const Hex a = center + dice.cell(5);
        const Hex b = center + dice.cell(5);
        const Coord m = dice.between(-1, 7);
        const Coord n = dice.between(0, 7);
        const Coord heading = dice.between(-6, 6);
        const auto in_rhombus = [&](Hex c) {
            return (c.q - a.q) * (c.q - b.q) <= 0 && (c.r - a.r) * (c.r - b.r) <= 0;
        };
        const auto in_triangle = [&](Hex c) {
            const Hex step = rotate(c - a, -heading);
            return step.q >= 0 && step.r >= 0 && step.q + step.r < n;
        };
        expect_shape(hexagon(a, m), center, [&](Hex c) { return distance(a, c) <= m; });
        expect_shape(hexagon(a, m) & hexagon(b, n), center,
                     [&](Hex c) { return distance(a, c) <= m && distance(b, c) <= n; });
        expect_shape(rhombus(a, b), center, in_rhombus);
        expect_shape(triangle(a, n, heading), center, in_triangle);
        expect_shape(triangle(a, n, heading) & rhombus(a, b) & hexagon(b, m), center,
                     [&](Hex c) { return in_triangle(c) && in_rhombus(c) && distance(b, c) <= m; });
    }
}

TEST(Shapes, RectanglesFollowTheOffsetConventions) {
    Dice dice;
    for (int trial = 0; trial < 80; ++trial) {
        const Stagger stagger = named_staggers[trial % 4].first;
        const auto write = [&](Hex c) {
            return convention(named_staggers[trial % 4].second).write(in_layer(c, 0));
        };
        const Hex center = dice.cell(max_coordinate - 20);
        const Hex a = center + dice.cell(5);
        const Hex b = center + dice.cell(5);
        expect_shape(rectangle(a, b, stagger), center, [&](Hex c) {
            const auto between = [&](int i) {
                return (write(c)[i] - write(a)[i]) * (write(c)[i] - write(b)[i]) <= 0;
            };
            return between(0) && between(1);
        });
    }
    EXPECT_EQ(to_vector(rectangle(1, 3, Stagger::odd_r)), (std::vector<Hex>{{0, 0}, {0, 1}, {-1, 2}}));
    EXPECT_TRUE(to_vector(rectangle(0, 3, Stagger::odd_r)).empty());
}

TEST(Shapes, WedgesHoldTheCellsWithinTheirAngle) {
    const Hex apex{-999'999'950, 999'999'900};
    for (Coord start = -3; start < 12; ++start) {
        for (Coord width = 0; width <= 12; ++width) {
            expect_shape(wedge(apex, 7, start, width), apex, [&](Hex cell) {
                const Point at = center(cell - apex, {});
                const double twelfths = std::atan2(at.y, at.x) * 6 / std::numbers::pi;
                const double past_start = std::fmod(twelfths - static_cast<double>(start) + 24 + 1e-9, 12);
                return cell == apex ||
                       (distance(cell, apex) <= 7 && past_start < static_cast<double>(width) + 1e-6);
            });
        }
    }
}

TEST(Shapes, ArcsCountTheirCellsAtAnyRadius) {
    for (Coord angles = 0; angles < Coord{12} * 13; ++angles) {
        for (const Interval rings :
             {Interval{0, 0}, {0, 9}, {1, 1}, {2, 7}, {3, 3}, {3, 2}, {-2, 4}, {0, -1}}) {
            const ArcRange arcs{{}, rings, angles % 12, angles / 12};
            ASSERT_EQ(arcs.size(), std::ranges::distance(arcs.begin(), arcs.end()))
                << angles << ' ' << rings.last;
        }
    }
    EXPECT_EQ(spiral({}, max_coordinate).size(), 3 * max_coordinate * (max_coordinate + 1) + 1);
    EXPECT_EQ(wedge({}, 10'000, 0, 2).size(), 10'001 * 10'002 / 2);
}

TEST(Shapes, LazyRingsSpiralsAndLinesMatchTheStoredOnes) {
    const Hex hub{123'456'789, -987'654'321};
    Coord index = 0;
    for (const Hex cell : spiral(hub, 9)) {
        ASSERT_EQ(to_spiral(cell - hub), index++);
        ASSERT_EQ(to_vector(line_cells(hub, cell)), line(hub, cell));
        ASSERT_EQ(to_vector(ring_cells(hub, distance(hub, cell))), ring(hub, distance(hub, cell)));
    }
    EXPECT_EQ(index, board_size(9));
    const Hex a{-max_coordinate, 0};
    const Hex b{max_coordinate, -max_coordinate};
    EXPECT_EQ(line_cells(a, b)[2 * max_coordinate - 1], line_cells(b, a)[1]);
    EXPECT_EQ(line_cells(a, b)[2 * max_coordinate], b);
}

TEST(Hierarchy, MultiplyingTurnsAndScales) {
    for (const Hex factor : cells_within(4)) {
        for (const Hex cell : cells_within(4)) {
            ASSERT_EQ(turn_and_scale(cell, factor), factor * cell.q + rotate(factor, 1) * cell.r);
            ASSERT_EQ(area_scale(turn_and_scale(cell, factor)), area_scale(cell) * area_scale(factor));
        }
    }
    EXPECT_EQ(area_scale({2, 1}), 7);
}

TEST(Hierarchy, EachCellIsAChildOfItsParentAndOfNoOther) {
    Dice dice;
    for (const Coord radius : {Coord{0}, Coord{1}, Coord{2}, Coord{5}, Coord{31'623}, max_coordinate}) {
        std::vector<Hex> cells = cells_within(25);
        for (const Hex edge : cells_at_the_limit()) {
            cells.insert(cells.end(), {edge, dice.cell(), dice.cell()});
        }
        for (const Hex cell : cells) {
            const Hex parent = parent_of(cell, radius);
            ASSERT_TRUE(children(parent, radius).contains(cell)) << cell;
            for (const Hex other : neighbors(parent)) {
                ASSERT_FALSE(children(other, radius).contains(cell)) << cell;
            }
        }
    }
}

void expect_distances_by_walking(const WrappedBoard& board, const std::vector<Hex>& cells) {
    ASSERT_EQ(board.size(), std::ssize(cells));
    for (const Hex from : cells) {
        std::map<Hex, Coord> steps{{from, 0}};
        for (std::vector<Hex> queue{from}; !queue.empty(); queue.erase(queue.begin())) {
            for (const Hex next : board.neighbors(queue.front())) {
                if (board.contains(next) && steps.emplace(next, steps[queue.front()] + 1).second) {
                    queue.push_back(next);
                }
            }
        }
        for (const Hex to : cells) {
            ASSERT_EQ(board.distance(from, to), steps.at(to)) << from << " to " << to;
            ASSERT_EQ(board.wrap(from + board.shortest_step(from, to)), to);
        }
    }
}

TEST(Wrap, DistanceIsTheFewestSteps) {
    for (Coord radius = 0; radius < 5; ++radius) {
        expect_distances_by_walking(WrappedBoard::hexagon(radius), cells_within(radius));
    }
    for (const auto& [stagger, name] : named_staggers) {
        for (const ColumnRow size : {ColumnRow{1, 2}, {2, 1}, {2, 14}, {14, 2}, {5, 6}, {6, 5}, {8, 8}}) {
            const std::vector<Hex> cells = to_vector(rectangle(size.x, size.y, stagger));
            const auto cylinder = WrappedBoard::cylinder(size.x, size.y, stagger);
            const auto torus = WrappedBoard::torus(size.x, size.y, stagger);
            ASSERT_EQ(static_cast<bool>(cylinder), staggers_rows(stagger) || is_even(size.x));
            ASSERT_EQ(static_cast<bool>(torus), is_even(staggers_rows(stagger) ? size.y : size.x));
            for (const auto& board : {cylinder, torus}) {
                if (board) {
                    expect_distances_by_walking(*board, cells);
                }
            }
        }
    }
}

TEST(Wrap, TheCornerOfATorusTouchesTheOtherThree) {
    const WrappedBoard torus = *WrappedBoard::torus(40, 30, Stagger::odd_r);
    for (const ColumnRow place : {ColumnRow{39, 0}, {0, 29}, {39, 29}}) {
        EXPECT_THAT(torus.neighbors({}), testing::Contains(from_offset(place, Stagger::odd_r)));
        EXPECT_EQ(torus.distance({}, from_offset(place, Stagger::odd_r)), 1);
    }
    EXPECT_THAT(refusal(WrappedBoard::torus(40, 31, Stagger::odd_r)), testing::HasSubstr("height is even"));
    EXPECT_THAT(refusal(WrappedBoard::torus(0, 30, Stagger::odd_r)), testing::HasSubstr("at least one"));
    EXPECT_THAT(refusal(WrappedBoard::torus(INT64_MAX, 30, Stagger::odd_r)),
                testing::HasSubstr("out of range"));
}

TEST(Wrap, AHexagonWrapsAsHexmodDoes) {
    Dice dice;
    const BoardLayout layout{Layout::hexmod, 11};
    for (int trial = 0; trial < 1000; ++trial) {
        const Hex cell = dice.cell();
        ASSERT_EQ(WrappedBoard::hexagon(11).wrap(cell),
                  layout.cell(floor_mod(cell.q + layout.hexmod_stride() * cell.r, layout.cells())));
    }
}

TEST(PickAll, EqualsPickOnEdgesFarOutAndOffTheGrid) {
    Dice dice;
    for (int trial = 0; trial < 16; ++trial) {
        const PixelLayout layout{trial % 2 == 0 ? Orientation::pointy : Orientation::flat,
                                 dice.real(0.01, 90),
                                 {dice.real(-1e4, 1e4), dice.real(-1e4, 1e4)},
                                 trial % 4 < 2};
        std::vector<Point> pixels{{NAN, 0}, {0, INFINITY}, {1e300, -1e300}, {1e17, 3}};
        std::vector<Hex> cells = cells_at_the_limit();
        for (int i = 0; i < 500; ++i) {
            cells.push_back(dice.cell(i % 2 == 0 ? 50 : max_coordinate));
        }
        for (const Hex cell : cells) {
            const Point at = center(cell, layout);
            pixels.insert(pixels.end(),
                          {at,
                           pixel_of(Edge::of(cell, trial), layout),
                           pixel_of(Corner::of(cell, trial), layout),
                           {at.x + dice.real(-2, 2) * layout.size, at.y + dice.real(-2, 2) * layout.size}});
        }
        pixels.resize(pixels.size() - trial);
        std::vector<Hex> picked(pixels.size());
        pick_all(pixels, layout, picked);
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            ASSERT_EQ(picked[i], pick(pixels[i], layout).value_or(no_cell)) << i;
        }
    }
}

} // namespace
} // namespace hexscope::test
