#pragma once

#include <hexscope/hex/cell.hpp>

#include <vector>

namespace hexscope {

/// Ring k starts at `(k, 0)` and runs clockwise through 6k positions. Ring 0 is the centre.
struct RingPosition {
    Coord ring = 0;
    Coord position = 0;

    friend constexpr auto operator<=>(const RingPosition&, const RingPosition&) = default;
};

/// Cells exactly `radius` steps from a centre. Requires `radius >= 0`. O(1).
constexpr Coord ring_size(Coord radius) { return radius == 0 ? 1 : 6 * radius; }

/// Cells within `radius` steps of a centre. Requires `0 <= radius <= max_coordinate`. O(1).
constexpr Coord board_size(Coord radius) { return 3 * radius * (radius + 1) + 1; }

/// The cell's ring about 0,0, and its position there. Requires a cell in range. O(1).
constexpr RingPosition to_ring(Hex cell) {
    const Coord k = length(cell);
    if (cell.q > 0 && cell.r >= 0) {
        return {k, cell.r};
    }
    if (cell.r == k) {
        return {k, k - cell.q};
    }
    if (cell.q == -k || cell.s() == k) {
        return {k, 3 * k - cell.r};
    }
    return {k, cell.r == -k ? 4 * k + cell.q : 6 * k + cell.r};
}

/// The cell at a position, which wraps around its ring. Requires `ring >= 0`. O(1).
constexpr Hex from_ring(RingPosition place) {
    assert(place.ring >= 0);
    if (place.ring == 0) {
        return {};
    }
    const Coord side = floor_div(place.position, place.ring);
    return direction(side) * place.ring + direction(side + 2) * floor_mod(place.position, place.ring);
}

/// The cell's number, counting ring after ring from 0 at the centre. Requires a cell in range. O(1).
constexpr Coord to_spiral(Hex cell) {
    const auto [k, position] = to_ring(cell);
    return k == 0 ? 0 : board_size(k - 1) + position;
}

/// The cell with that number; it undoes `to_spiral`. Requires `0 <= index < board_size(max_coordinate)`.
/// Integers only, O(log index).
constexpr Hex from_spiral(Coord index) {
    assert(index >= 0 && index < board_size(max_coordinate));
    if (index == 0) {
        return {};
    }
    const Coord inside =
        last_where(0, std::min(index, max_coordinate), [&](Coord k) { return board_size(k) <= index; });
    return from_ring({inside + 1, index - board_size(inside)});
}

/// Moves a cell `steps` positions clockwise along its own ring about `center`. Spinning ring k by k steps
/// equals one 60° turn. Requires cells in range. O(1).
constexpr Hex spin(Hex cell, Coord steps, Hex center = {}) {
    const auto [k, position] = to_ring(cell - center);
    return center + from_ring({k, position + floor_mod(steps, ring_size(k))});
}

/// The cells `radius` steps from `center`, in position order. Requires `radius >= 0`. O(radius).
inline std::vector<Hex> ring(Hex center, Coord radius) {
    std::vector<Hex> cells(ring_size(radius));
    for (Coord position = 0; position < ring_size(radius); ++position) {
        cells[position] = center + from_ring({radius, position});
    }
    return cells;
}

} // namespace hexscope
