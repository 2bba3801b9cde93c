#pragma once

#include <hexscope/hex/shapes.hpp>
#include <hexscope/hex/triplex.hpp>

namespace hexscope {

/// The triplex product, halved: turns and scales the grid so that 1,0 lands on `factor`.
/// `turn_and_scale({2, 0}, {1, 1}) == Hex{2, 2}`. The result may be out of range: see `in_range`. Requires
/// cells in range. O(1).
constexpr Hex turn_and_scale(Hex cell, Hex factor) {
    return from_triplex(halve(to_triplex(cell) * to_triplex(factor)));
}

/// How many times over `turn_and_scale` multiplies areas: 3 for 1,1; 4 for 2,0; 7 for 2,1. Requires a factor
/// in range. O(1).
constexpr Coord area_scale(Hex factor) { return norm(to_triplex(factor)) / 4; }

// Hexagons of `radius` tile the plane, and are themselves the cells of a coarser grid. Radius 1 groups cells
// by sevens. The tiling is the one along which the `hexmod` layout repeats.

/// The cell in the middle of a parent. Requires a parent in range, and `0 <= radius <= max_coordinate`. The
/// result may be out of range. O(1).
constexpr Hex center_child(Hex parent, Coord radius) { return turn_and_scale(parent, {radius + 1, radius}); }

/// The cells of a parent, as a lazy range. It has the range and cost of `center_child`.
constexpr CubeRange children(Hex parent, Coord radius) {
    return hexagon(center_child(parent, radius), radius);
}

/// The hexagon that holds `cell`. Exact and O(1). Requires `0 <= radius <= max_coordinate`.
constexpr Hex parent_of(Hex cell, Coord radius) {
    assert(0 <= radius && radius <= max_coordinate);
    // Dividing by the step between parents leaves four candidates.
    const Coord area = board_size(radius);
    const Hex corner{floor_div(cell.q * (2 * radius + 1) + cell.r * radius, area),
                     floor_div(cell.r * (radius + 1) - cell.q * radius, area)};
    for (const Hex step : {Hex{0, 0}, Hex{1, 0}, Hex{0, 1}}) {
        if (distance(cell, center_child(corner + step, radius)) <= radius) {
            return corner + step;
        }
    }
    return corner + Hex{1, 1};
}

} // namespace hexscope
