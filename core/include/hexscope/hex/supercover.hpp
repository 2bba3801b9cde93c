#pragma once

#include <hexscope/detail/sextant.hpp>
#include <hexscope/hex/line.hpp>

namespace hexscope {

/// A cell that the segment between two centres touches. Left and right are as seen on screen, looking along
/// the segment. Both are true if the segment cuts the cell; one, if it only grazes an edge or a corner.
struct Touch {
    Hex cell;
    bool left = true; ///< The cell reaches to the left of the segment.
    bool right = true;
};

/// Calls `visit(touch)` in order from `from` to `to`, both included, for as long as it returns true.
/// Exact for any cells in range; O(distance), and allocates nothing.
template <typename Visit>
constexpr void walk_segment(Hex from, Hex to, Visit visit) {
    const auto [sextant, rows, places] = detail::SextantPlace::of(to - from);
    const Hex outward = direction(sextant);
    const Hex sideways = direction(sextant + 2);
    // Along an edge, two cells are met at once. Ordering them by the ends makes reversal exact.
    const bool low_first = 2 * places == rows ? (from < to) == (Hex{} < sideways) : 2 * places > rows;
    // Places within a row are in units of 1 / (3·rows), measured from the segment to the cell's centre.
    const Coord reach = std::max(2 * rows - places, rows + places);
    Hex below = from;
    Coord past = 0;
    for (Coord row = 0; row <= rows; ++row) {
        for (const bool is_low : {low_first, !low_first}) {
            const Coord aside = 3 * (is_low ? -past : rows - past);
            const bool touches = is_low || past > 0;
            if (touches && magnitude(aside) <= reach &&
                !visit(Touch{is_low ? below : below + sideways, rows == 0 || aside < reach,
                             rows == 0 || -aside < reach})) {
                return;
            }
        }
        past += places;
        below = below + outward + (past >= rows ? sideways : Hex{});
        past -= past >= rows ? rows : 0;
    }
}

/// Every cell that the segment between two centres touches, even at a corner, in order. It holds `line`, and
/// reversing the ends reverses it. `supercover({0, 0}, {1, 1})` is 0,0 0,1 1,0 1,1. O(distance). Requires
/// cells in range.
inline std::vector<Hex> supercover(Hex from, Hex to) {
    std::vector<Hex> cells;
    walk_segment(from, to, [&](const Touch& touch) {
        cells.push_back(touch.cell);
        return true;
    });
    return cells;
}

/// A point of a line that is equally near two cells.
struct LineTie {
    Coord step = 0; ///< The index into the line.
    Hex chosen;     ///< By the tie rule.
    Hex other;

    friend constexpr bool operator==(const LineTie&, const LineTie&) = default;
};

/// Where another tie rule would give another line, in order. O(distance). Requires cells in range.
inline std::vector<LineTie> line_ties(Hex from, Hex to) {
    const auto [sextant, rows, places] = detail::SextantPlace::of(to - from);
    std::vector<LineTie> ties;
    for (Coord row = 1; row < rows; ++row) {
        if (2 * (row * places % rows) == rows) {
            const Hex one = from + detail::SextantPlace{sextant, row, row * places / rows}.step();
            const Hex other = one + direction(sextant + 2);
            ties.push_back({row, std::max(one, other), std::min(one, other)});
        }
    }
    return ties;
}

} // namespace hexscope
