#pragma once

#include <hexscope/hex/cell.hpp>

namespace hexscope {

/// `cell` after `turns` clockwise 60° turns about `pivot`; negative turns go the other way.
/// `rotate({1, 0}, 1) == Hex{0, 1}`. The result may be out of range: see `in_range`. Requires cells in range.
/// O(1).
constexpr Hex rotate(Hex cell, Coord turns, Hex pivot = {}) {
    const Hex relative = cell - pivot;
    const Coord first = floor_mod(turns, 6);
    return pivot + direction(first) * relative.q + direction(first + 1) * relative.r;
}

/// The cell after 0, 1, ... 5 clockwise turns. Requires cells in range. O(1).
constexpr std::array<Hex, 6> orbit(Hex cell, Hex pivot = {}) {
    std::array<Hex, 6> result{};
    for (Coord turns = 0; turns < 6; ++turns) {
        result[turns] = rotate(cell, turns, pivot);
    }
    return result;
}

} // namespace hexscope
