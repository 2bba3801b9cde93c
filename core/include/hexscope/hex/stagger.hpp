#pragma once

#include <hexscope/hex/cell.hpp>

namespace hexscope {

/// Which rows of a rectangle are pushed right, or which columns down.
enum class Stagger { odd_r, even_r, odd_q, even_q };

constexpr bool staggers_rows(Stagger stagger) {
    return stagger == Stagger::odd_r || stagger == Stagger::even_r;
}

/// Offset coordinates.
struct ColumnRow {
    Coord x = 0;
    Coord y = 0;

    friend constexpr bool operator==(const ColumnRow&, const ColumnRow&) = default;
};

/// How far offset coordinates have drifted from axial ones by that row or column.
constexpr Coord stagger_drift(Coord line, Stagger stagger) {
    return stagger == Stagger::odd_r || stagger == Stagger::odd_q ? floor_half(line) : ceil_half(line);
}

constexpr Hex from_offset(ColumnRow place, Stagger stagger) {
    return staggers_rows(stagger) ? Hex{place.x - stagger_drift(place.y, stagger), place.y}
                                  : Hex{place.x, place.y - stagger_drift(place.x, stagger)};
}

constexpr ColumnRow to_offset(Hex cell, Stagger stagger) {
    return staggers_rows(stagger) ? ColumnRow{cell.q + stagger_drift(cell.r, stagger), cell.r}
                                  : ColumnRow{cell.q, cell.r + stagger_drift(cell.q, stagger)};
}

} // namespace hexscope
