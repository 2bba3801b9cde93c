#pragma once

#include <hexscope/hex/rotation.hpp>

namespace hexscope {

/// The mirror image of `cell` in a line through `pivot`. The line lies `axis` times 30° clockwise from
/// direction 0: even axes run along rows of cells, odd ones through corners. Axes wrap at 6.
/// `reflect({0, 1}, 0) == Hex{1, -1}`. Requires cells in range. O(1).
constexpr Hex reflect(Hex cell, Coord axis, Hex pivot = {}) {
    const Hex relative = cell - pivot;
    return pivot + rotate({-relative.s(), -relative.r}, axis);
}

/// Any way of laying the grid back on itself: an optional mirror in axis 0, then turns, then a shift. Each
/// function is O(1), and exact for cells in range; its result may be out of range.
struct Isometry {
    bool mirrors = false;
    Coord turns = 0; ///< Clockwise, from 0 to 5.
    Hex shift{};

    /// Moves every cell by `step`.
    static constexpr Isometry translation(Hex step) { return {false, 0, step}; }

    /// As `rotate`: any number of clockwise 60° turns about `pivot`.
    static constexpr Isometry turn(Coord turns, Hex pivot = {}) {
        return {false, floor_mod(turns, 6), rotate({}, turns, pivot)};
    }

    /// As `reflect`, in any axis.
    static constexpr Isometry mirror(Coord axis, Hex pivot = {}) {
        return {true, floor_mod(axis, 6), reflect({}, axis, pivot)};
    }

    /// The half turn that swaps two cells. Between neighbours, it is about the middle of their edge.
    static constexpr Isometry half_turn(Hex a, Hex b) { return {false, 3, a + b}; }

    /// Where a step between cells goes; the shift plays no part.
    [[nodiscard]] constexpr Hex apply_to_step(Hex step) const {
        return mirrors ? reflect(step, turns) : rotate(step, turns);
    }

    /// Where a cell goes.
    [[nodiscard]] constexpr Hex apply(Hex cell) const { return apply_to_step(cell) + shift; }

    /// This one first, and then `next`.
    [[nodiscard]] constexpr Isometry then(const Isometry& next) const {
        return {mirrors != next.mirrors, floor_mod(next.turns + (next.mirrors ? -turns : turns), 6),
                next.apply(shift)};
    }

    /// The one that undoes this one.
    [[nodiscard]] constexpr Isometry inverse() const {
        const Isometry back{mirrors, mirrors ? turns : floor_mod(-turns, 6)};
        return {back.mirrors, back.turns, -back.apply(shift)};
    }

    friend constexpr bool operator==(const Isometry&, const Isometry&) = default;
};

} // namespace hexscope
