#pragma once

#include <hexscope/hex/triplex.hpp>

namespace hexscope {

/// Column, row (growing upward) and the half of the column that the cell sits in. The operators work on each
/// number, in O(1), and do not `normalize`. Everything here is exact for cells in range.
struct Wobble {
    Coord x = 0;
    Coord y = 0;
    Coord w = 0;

    friend constexpr bool operator==(const Wobble&, const Wobble&) = default;
    friend constexpr Wobble operator+(Wobble a, Wobble b) { return {a.x + b.x, a.y + b.y, a.w + b.w}; }
    friend constexpr Wobble operator-(Wobble a, Wobble b) { return {a.x - b.x, a.y - b.y, a.w - b.w}; }
};

/// Carries whole columns from w into x, leaving w at 0 or 1. O(1).
constexpr Wobble normalize(Wobble form) { return {form.x + floor_half(form.w), form.y, form.w & 1}; }

/// The same point as a triplex number; w may be anything. O(1).
constexpr Triplex to_triplex(Wobble form) { return {2 * form.x + form.w, form.y}; }

/// The same point in wobble coordinates, with w at 0 or 1. O(1).
constexpr Wobble to_wobble(Triplex number) { return normalize({0, number.surd, number.real}); }

/// The cell in wobble coordinates, with w at 0 or 1. O(1).
constexpr Wobble to_wobble(Hex cell) { return to_wobble(to_triplex(cell)); }

/// The cell at those coordinates. Requires y + w to be even. O(1).
constexpr Hex from_wobble(Wobble form) { return from_triplex(to_triplex(form)); }

/// Every intermediate value of a turn made in wobble coordinates.
struct WobbleTurn {
    Wobble cell;
    Wobble pivot;
    Wobble relative; ///< cell - pivot, normalised
    Triplex number;
    Triplex factor;
    Triplex product; ///< number · factor
    Triplex halved;
    Wobble turned; ///< still relative to the pivot
    Wobble result;
};

/// Turns `cell` clockwise about `pivot`, keeping the working. Works for both parities of y + w, as long as
/// `cell` and `pivot` have the same one. O(1).
constexpr WobbleTurn trace_turn(Wobble cell, Coord turns, Wobble pivot) {
    const Wobble relative = normalize(cell - pivot);
    const Triplex number = to_triplex(relative);
    const Triplex factor = turn_factor(turns);
    const Triplex product = number * factor;
    const Triplex halved = halve(product);
    const Wobble turned = to_wobble(halved);
    return {cell, pivot, relative, number, factor, product, halved, turned, normalize(turned + pivot)};
}

} // namespace hexscope
