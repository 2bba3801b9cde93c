#pragma once

#include <hexscope/hex/cell.hpp>

namespace hexscope {

/// The number `real + surd·f`, where `f = √3·i` and so `f² = -3`. Written R,S; S grows upward.
/// The cells are the numbers with R + S even.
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

/// The squared length: 4 for a step to a neighbour.
constexpr Coord norm(Triplex number) { return number.real * number.real + 3 * number.surd * number.surd; }

constexpr bool is_cell(Triplex number) { return is_even(number.real + number.surd); }

constexpr Triplex to_triplex(Hex cell) { return {2 * cell.q + cell.r, -cell.r}; }

/// Requires `is_cell(number)`.
constexpr Hex from_triplex(Triplex number) {
    assert(is_cell(number));
    return {(number.real + number.surd) / 2, -number.surd};
}

/// Requires both parts to be even, as they are in any product of two cells.
constexpr Triplex halve(Triplex number) {
    assert(is_even(number.real) && is_even(number.surd));
    return {number.real / 2, number.surd / 2};
}

/// Multiply by this and halve to make `turns` clockwise 60° turns: `1 - f` for 1, `1 + f` for -1.
constexpr Triplex turn_factor(Coord turns) { return to_triplex(direction(turns)); }

} // namespace hexscope
