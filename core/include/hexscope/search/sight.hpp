#pragma once

#include <hexscope/detail/shadow_caster.hpp>
#include <hexscope/hex/supercover.hpp>

#include <span>
#include <vector>

// One cell sees another if the segment between their centres, shifted by a hair to one side or to the other,
// enters no wall but those two. Sight is exact and symmetric, and does not depend on the range.

namespace hexscope {

/// Whether `from` sees `to`, where `is_wall(cell)` blocks sight. Requires cells in range. O(distance).
template <typename IsWall>
constexpr bool can_see(Hex from, Hex to, IsWall is_wall) {
    bool left_is_clear = true;
    bool right_is_clear = true;
    walk_segment(from, to, [&](const Touch& touch) {
        if (touch.cell != from && touch.cell != to && is_wall(touch.cell)) {
            left_is_clear = left_is_clear && !touch.left;
            right_is_clear = right_is_clear && !touch.right;
        }
        return left_is_clear || right_is_clear;
    });
    return left_is_clear || right_is_clear;
}

/// Calls `see(cell)` once for each visible cell within `radius` steps: the viewer first, and walls too.
/// O(cells that light reaches). Requires `0 <= radius <= max_coordinate`.
template <typename IsWall, typename See>
void for_each_visible(Hex viewer, Coord radius, IsWall is_wall, See see) {
    assert(0 <= radius && radius <= max_coordinate);
    see(viewer);
    for (Coord sextant = 0; sextant < 6; ++sextant) {
        detail::ShadowCaster caster(viewer, sextant);
        for (Coord row = 1; row <= radius && caster.advance(is_wall, see);) {
            ++row;
        }
    }
}

/// The cells of `for_each_visible`, with the same range and cost.
template <typename IsWall>
std::vector<Hex> field_of_view(Hex viewer, Coord radius, IsWall is_wall) {
    std::vector<Hex> cells;
    for_each_visible(viewer, radius, std::move(is_wall), [&](Hex cell) { cells.push_back(cell); });
    return cells;
}

/// A cell that `visible_among` is asked about.
struct SightCell {
    Hex cell;
    bool is_wall = false;
};

/// Which of `cells` are visible when all others are open, in spiral order about the viewer. O(n log n)
/// however far apart they lie, so it suits sparse maps. Requires distinct cells within `max_coordinate`
/// steps.
std::vector<Hex> visible_among(Hex viewer, std::span<const SightCell> cells);

} // namespace hexscope
