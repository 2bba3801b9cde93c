#pragma once

#include <hexscope/hex/cell.hpp>

namespace hexscope {

/// The number `real + surd·f`, where `f = √3·i` and so `f² = -3`. Written R,S; S grows upward. The cells are
/// the numbers with R + S even. Each operator is O(1), and exact while its result fits in a `Coord`.
struct Triplex {
    Coord real = 0;
    Coord surd = 0;

    friend constexpr bool operator==(const Triplex&, const Triplex&) = default;
    friend constexpr Triplex operator+(Triplex a, Triplex b) { return {a.real + b.real, a.surd + b.surd}; }
    friend constexpr Triplex operator-(Triplex a, Triplex b) { return {a.real - b.real, a.surd - b.surd}; }

    /// Cannot overflow for two cells in range.
    friend constexpr Triplex operator*(Triplex a, Triplex b) {
        return {a.real * b.real - 3 * a.surd * b.surd, a.real * b.surd + a.surd * b.real};
    }
};

/// The squared length: 4 for a step to a neighbour. Exact for any cell in range. O(1).
constexpr Coord norm(Triplex number) { return number.real * number.real + 3 * number.surd * number.surd; }

/// True if R + S is even. O(1).
constexpr bool is_cell(Triplex number) { return is_even(number.real + number.surd); }

/// The cell as a number: 2,0 for direction 0. Requires a cell in range. O(1).
constexpr Triplex to_triplex(Hex cell) { return {2 * cell.q + cell.r, -cell.r}; }

/// The number as a cell. Requires `is_cell(number)`. O(1).
constexpr Hex from_triplex(Triplex number) {
    assert(is_cell(number));
    return {(number.real + number.surd) / 2, -number.surd};
}

/// Divides by 2. Requires both parts to be even, as they are in any product of two cells. O(1).
constexpr Triplex halve(Triplex number) {
    assert(is_even(number.real) && is_even(number.surd));
    return {number.real / 2, number.surd / 2};
}

/// Multiply by this and halve to make `turns` clockwise 60° turns: `1 - f` for 1, `1 + f` for -1. Any number
/// of turns; O(1).
constexpr Triplex turn_factor(Coord turns) { return to_triplex(direction(turns)); }

} // namespace hexscope
