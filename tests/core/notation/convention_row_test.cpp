// What a convention's row says, against what its numbers do on a screen.

#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/hex/shapes.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace hexscope::test {
namespace {

/// How the centre moves when one number grows by `by`. Empty if that names no cell.
std::optional<Point> screen_step(const Convention& row, Orientation top, Hex from, std::size_t axis,
                                 Coord by) {
    Coordinates numbers = row.write(in_layer(from, 0));
    numbers[axis] += by;
    const Result<Site> to = row.read(numbers);
    return to ? std::optional(center(to->cell() - from, {top})) : std::nullopt;
}

/// Around the origin, and seeded ones over most of the range.
std::vector<Hex> probe_cells() {
    std::vector<Hex> cells = cells_within(6);
    Dice dice;
    for (int i = 0; i < 200; ++i) {
        cells.push_back(dice.cell(max_coordinate / 2));
    }
    return cells;
}

bool holds_everywhere(const std::function<bool(Hex)>& holds) {
    return std::ranges::all_of(probe_cells(), holds);
}

/// True if two steps along each axis go straight across the screen, or straight up or down it.
bool is_upright(const Convention& row, Orientation top) {
    return holds_everywhere([&](Hex cell) {
        const std::optional<Point> across = screen_step(row, top, cell, 1 - row.y_axis, 2);
        const std::optional<Point> down = screen_step(row, top, cell, row.y_axis, 2);
        return across && down && across->x > 0 && std::abs(across->y) < 1e-9 && std::abs(down->x) < 1e-9;
    });
}

/// True if every pair of numbers is a cell, and they stand in upright columns and rows.
bool fills_a_rectangle(const Convention& row) {
    return row.axes.size() == 2 && row.read({0, 1}) && is_upright(row, row.orientation());
}

TEST(ConventionRow, HasAStaggerExactlyIfItsNumbersFillARectangle) {
    for (const Convention& row : conventions()) {
        EXPECT_EQ(row.stagger.has_value(), fills_a_rectangle(row)) << row.name;
        EXPECT_EQ(row.stagger.has_value(), row.numbering == Numbering::offset) << row.name;
    }
}

TEST(ConventionRow, StaggerNamesTheLinesThatAreShifted) {
    for (const Convention& row : conventions()) {
        if (!row.stagger) {
            continue;
        }
        const bool has_rows = row.top == Orientation::pointy;
        const std::size_t line_axis = has_rows ? row.y_axis : 1 - row.y_axis;
        EXPECT_TRUE(holds_everywhere([&](Hex cell) {
            const Point step = *screen_step(row, *row.top, cell, line_axis, 1);
            const bool next_is_shifted = (has_rows ? step.x : step.y) > 0;
            const bool odd_are_shifted =
                next_is_shifted == (row.write(in_layer(cell, 0))[line_axis] % 2 == 0);
            const auto odd = has_rows ? Stagger::odd_r : Stagger::odd_q;
            const auto even = has_rows ? Stagger::even_r : Stagger::even_q;
            return row.stagger == (odd_are_shifted ? odd : even);
        })) << row.name;
    }
}

TEST(ConventionRow, TopIsTheOneInWhichItsAxesLookAsTheyShould) {
    for (const Convention& row : conventions()) {
        if (!row.top) {
            continue;
        }
        const Orientation other = row.top == Orientation::flat ? Orientation::pointy : Orientation::flat;
        if (row.engine != Engine::godot || row.stagger) {
            EXPECT_TRUE(is_upright(row, *row.top)) << row.name;
            EXPECT_FALSE(is_upright(row, other)) << row.name;
            continue;
        }
        // Stairs have one axis along an edge of the screen, and diamonds have two that mirror each other.
        const Point x = *screen_step(row, *row.top, {}, 0, 1);
        const Point y = *screen_step(row, *row.top, {}, 1, 1);
        const bool is_stairs = std::abs(x.y * y.x) < 1e-9;
        const bool is_diamond = std::abs(std::abs(x.x) - std::abs(y.x)) < 1e-9;
        EXPECT_TRUE(is_stairs || is_diamond) << row.name;
    }
}

TEST(ConventionRow, YDirectionIsWhereItsRowsGo) {
    for (const Convention& row : conventions()) {
        if (row.numbering == Numbering::rings || row.needs_fcc) {
            EXPECT_FALSE(row.y_up) << row.name;
            continue;
        }
        for (const Orientation top : {Orientation::pointy, Orientation::flat}) {
            // A step straight down the screen.
            const Hex down = row.top.value_or(top) == Orientation::pointy ? Hex{-2, 4} : Hex{0, 2};
            EXPECT_TRUE(holds_everywhere([&](Hex cell) {
                const Coord change = row.write(in_layer(cell + down, 0))[row.y_axis] -
                                     row.write(in_layer(cell, 0))[row.y_axis];
                return row.y_up ? change < 0 : change > 0;
            })) << row.name;
        }
    }
}

TEST(ConventionRow, NumberingAndPlainOffsetMatchTheNumbers) {
    for (const Convention& row : conventions()) {
        const auto writes = [&](const std::function<Coordinates(Hex)>& numbers) {
            return !row.has_layer() && holds_everywhere([&](Hex cell) {
                return std::ranges::equal(row.write(in_layer(cell, 0)), numbers(cell));
            });
        };
        EXPECT_EQ(row.numbering == Numbering::axial, writes([](Hex h) {
                      return Coordinates{h.q, h.r};
                  }))
            << row.name;
        EXPECT_EQ(row.numbering == Numbering::cube, writes([](Hex h) {
                      return Coordinates{h.q, h.r, h.s()};
                  }))
            << row.name;
        EXPECT_EQ(row.is_plain_offset(), writes([&](Hex h) {
                      const auto [x, y] = to_offset(h, row.rectangle_stagger(Orientation::pointy));
                      return Coordinates{x, y};
                  }))
            << row.name;
    }
}

TEST(ConventionRow, NeedsFccExactlyIfItsAxesAreStraightInFccAlone) {
    for (const Convention& row : conventions()) {
        // FCC's layers repeat after three, so its coordinates change unevenly along a column of sites.
        const auto rise = [&](Coord layer) {
            return row.write({0, 0, layer + 1})[1] - row.write({0, 0, layer})[1];
        };
        EXPECT_EQ(row.needs_fcc, row.has_layer() && rise(1) != rise(2)) << row.name;
    }
}

TEST(ConventionRow, ARectangleHoldsTheCellsWhoseNumbersLieBetweenItsCorners) {
    Dice dice;
    for (const Convention& row : conventions()) {
        for (int trial = 0; row.stagger && trial < 20; ++trial) {
            const Hex a = dice.cell(5);
            const Hex b = dice.cell(5);
            const OffsetRange cells = rectangle(a, b, row.rectangle_stagger(Orientation::pointy));
            for (const Hex cell : cells_within(12)) {
                const auto is_between = [&](std::size_t axis) {
                    const auto of = [&](Hex at) { return row.write(in_layer(at, 0))[axis]; };
                    return std::min(of(a), of(b)) <= of(cell) && of(cell) <= std::max(of(a), of(b));
                };
                ASSERT_EQ(cells.contains(cell), is_between(0) && is_between(1)) << row.name << ' ' << cell;
            }
        }
    }
    EXPECT_EQ(convention("axial").rectangle_stagger(Orientation::flat), Stagger::odd_q);
    EXPECT_EQ(convention("doubled-width").rectangle_stagger(Orientation::flat), Stagger::odd_r);
}

TEST(ConventionRow, SameNumbersAgreesWithComparingEveryCell) {
    const std::vector<Hex> cells = probe_cells();
    for (const Convention& a : conventions()) {
        for (const Convention& b : conventions()) {
            EXPECT_EQ(same_numbers(a, b),
                      std::ranges::all_of(cells,
                                          [&](Hex cell) {
                                              return std::ranges::equal(a.write(in_layer(cell, 5)),
                                                                        b.write(in_layer(cell, 5)));
                                          }))
                << a.name << ' ' << b.name;
        }
    }
    EXPECT_EQ(offset_convention(Stagger::odd_r).name, "odd-r");
    EXPECT_EQ(offset_convention(Stagger::even_r).name, "even-r");
    EXPECT_EQ(offset_convention(Stagger::odd_q).name, "odd-q");
    EXPECT_EQ(offset_convention(Stagger::even_q).name, "even-q");
}

} // namespace
} // namespace hexscope::test
