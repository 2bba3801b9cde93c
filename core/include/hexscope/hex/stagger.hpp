#pragma once

#include <hexscope/hex/cell.hpp>

namespace hexscope {

/// Which rows of a rectangle are pushed right, or which columns down.
enum class Stagger { odd_r, even_r, odd_q, even_q };

/// True for `odd_r` and `even_r`, whose cells have pointy tops. O(1).
constexpr bool staggers_rows(Stagger stagger) {
    return stagger == Stagger::odd_r || stagger == Stagger::even_r;
}

/// Offset coordinates.
struct ColumnRow {
    Coord x = 0;
    Coord y = 0;

    friend constexpr bool operator==(const ColumnRow&, const ColumnRow&) = default;
};

/// Prints the column and the row, as in "3,-1". Any place; O(1).
template <typename Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, ColumnRow place) {
    return detail::print_numbers(out, {place.x, place.y});
}

/// How far offset coordinates have drifted from axial ones by that row or column. Requires a line within 2^62
/// of zero. O(1).
constexpr Coord stagger_drift(Coord line, Stagger stagger) {
    return stagger == Stagger::odd_r || stagger == Stagger::odd_q ? floor_half(line) : ceil_half(line);
}

/// The cell in a column and a row: `from_offset({3, 2}, Stagger::odd_r) == Hex{2, 2}`. Requires both within
/// 2^61 of zero. The result may be out of range. O(1).
constexpr Hex from_offset(ColumnRow place, Stagger stagger) {
    return staggers_rows(stagger) ? Hex{place.x - stagger_drift(place.y, stagger), place.y}
                                  : Hex{place.x, place.y - stagger_drift(place.x, stagger)};
}

/// A cell's column and row; it undoes `from_offset`. Requires a cell in range. O(1).
constexpr ColumnRow to_offset(Hex cell, Stagger stagger) {
    return staggers_rows(stagger) ? ColumnRow{cell.q + stagger_drift(cell.r, stagger), cell.r}
                                  : ColumnRow{cell.q, cell.r + stagger_drift(cell.q, stagger)};
}

} // namespace hexscope
