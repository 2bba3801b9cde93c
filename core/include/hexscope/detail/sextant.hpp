#pragma once

#include <hexscope/hex/ring.hpp>

// A sixth of the plane about a viewer, in which straight lines are exact fractions. Row k is one side of ring
// k, and its places run from 0 to k. A ray from the viewer meets the rows in order.

namespace hexscope::detail {

/// A ray from the viewer, as places per row: from 0 to 1 across the sextant.
struct Slope {
    Coord places = 0;
    Coord rows = 1; ///< Positive.

    /// Cannot overflow for rows up to `max_coordinate`.
    friend constexpr bool operator<(Slope a, Slope b) { return a.places * b.rows < b.places * a.rows; }
};

/// The rays that graze a cell's two outermost corners.
struct Shadow {
    Slope low;
    Slope high;
};

/// Requires `row > 0` and `0 <= place <= row`.
constexpr Shadow shadow_of(Coord row, Coord place) {
    const Coord k = 3 * row;
    const Coord p = 3 * place;
    return {2 * place <= row ? Slope{p - 2, k - 1} : Slope{p - 1, k + 1},
            2 * place < row ? Slope{p + 2, k + 1} : Slope{p + 1, k - 1}};
}

/// A step from the viewer.
struct SextantPlace {
    Coord sextant = 0; ///< Lies between this direction and the next.
    Coord row = 0;
    Coord place = 0;

    /// The place is less than the row, unless both are 0.
    static constexpr SextantPlace of(Hex step) {
        const auto [row, position] = to_ring(step);
        return row == 0 ? SextantPlace{} : SextantPlace{position / row, row, position % row};
    }

    [[nodiscard]] constexpr Hex step() const {
        return direction(sextant) * row + direction(sextant + 2) * place;
    }
};

} // namespace hexscope::detail
