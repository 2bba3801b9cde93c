#pragma once

#include <hexscope/hex/isometry.hpp>
#include <hexscope/hex/pixel.hpp>

#include <span>
#include <vector>

// Everything here requires cells in range, or the edges and corners of such cells.

namespace hexscope {

/// The step to the cell beyond a corner: between `direction(index)` and the next, and 2 steps long. Any
/// index; O(1).
constexpr Hex diagonal(Coord index) { return direction(index) + direction(index + 1); }

/// The six cells beyond the corners, clockwise from 1,1. Requires a cell in range. O(1).
constexpr std::array<Hex, 6> diagonal_neighbors(Hex cell) { return orbit(cell + diagonal(0), cell); }

/// The side that two cells share. It is the same value from either of them. Edges compare by `halves`, in
/// O(1).
struct Edge {
    Hex halves; ///< Twice its middle: the sum of the two cells.

    /// The side of `cell` that faces `direction(side)`. Sides wrap at 6. O(1).
    static constexpr Edge of(Hex cell, Coord side) { return {cell * 2 + direction(side)}; }

    friend constexpr bool operator==(const Edge&, const Edge&) = default;
    friend constexpr auto operator<=>(const Edge& a, const Edge& b) { return a.halves <=> b.halves; }
};

/// The point that three cells share. It is the same value from any of them. Corners compare by `thirds`, in
/// O(1).
struct Corner {
    Hex thirds; ///< Three times its position: the sum of the three cells.

    /// The corner of `cell` that points along `diagonal(index)`: the clockwise end of its side `index`.
    /// Indexes wrap at 6. O(1).
    static constexpr Corner of(Hex cell, Coord index) { return {cell * 3 + diagonal(index)}; }

    friend constexpr bool operator==(const Corner&, const Corner&) = default;
    friend constexpr auto operator<=>(const Corner& a, const Corner& b) { return a.thirds <=> b.thirds; }
};

/// A cell's sides, in the order of `directions`. O(1).
constexpr std::array<Edge, 6> edges_of(Hex cell) {
    return {Edge::of(cell, 0), Edge::of(cell, 1), Edge::of(cell, 2),
            Edge::of(cell, 3), Edge::of(cell, 4), Edge::of(cell, 5)};
}

/// A cell's corners; corner i is the clockwise end of side i. O(1).
constexpr std::array<Corner, 6> corners_of(Hex cell) {
    return {Corner::of(cell, 0), Corner::of(cell, 1), Corner::of(cell, 2),
            Corner::of(cell, 3), Corner::of(cell, 4), Corner::of(cell, 5)};
}

/// Which of directions 0, 1 and 2 crosses the edge. O(1).
constexpr Coord axis_of(Edge edge) {
    if (is_even(edge.halves.r)) {
        return 0;
    }
    return is_even(edge.halves.q) ? 1 : 2;
}

/// The two cells that share it. The second lies in `direction(axis_of(edge))` from the first. O(1).
constexpr std::array<Hex, 2> cells_of(Edge edge) {
    const Hex across = direction(axis_of(edge));
    const Hex first{(edge.halves.q - across.q) / 2, (edge.halves.r - across.r) / 2};
    return {first, first + across};
}

/// The three cells that share it, clockwise. O(1).
constexpr std::array<Hex, 3> cells_of(Corner corner) {
    const Coord index = floor_mod(corner.thirds.q, 3) == 1 ? 0 : 1;
    const Hex tripled = corner.thirds - diagonal(index);
    const Hex first{tripled.q / 3, tripled.r / 3};
    return {first, first + direction(index), first + direction(index + 1)};
}

/// Its two ends, clockwise about its first cell. O(1).
constexpr std::array<Corner, 2> corners_of(Edge edge) {
    const Hex cell = cells_of(edge)[0];
    return {Corner::of(cell, axis_of(edge) - 1), Corner::of(cell, axis_of(edge))};
}

/// The three edges that meet there, clockwise. O(1).
constexpr std::array<Edge, 3> edges_of(Corner corner) {
    const auto [a, b, c] = cells_of(corner);
    return {Edge{a + b}, Edge{b + c}, Edge{c + a}};
}

/// The far ends of `edges_of(corner)`, in that order. O(1).
constexpr std::array<Corner, 3> adjacent_corners(Corner corner) {
    const auto [a, b, c] = cells_of(corner);
    return {Corner{(a + b) * 2 - c}, Corner{(b + c) * 2 - a}, Corner{(c + a) * 2 - b}};
}

/// The four edges that share a corner with it. O(1).
constexpr std::array<Edge, 4> adjacent_edges(Edge edge) {
    const auto [a, b] = cells_of(edge);
    const Coord axis = axis_of(edge);
    return {Edge::of(a, axis - 1), Edge::of(a, axis + 1), Edge::of(b, axis + 2), Edge::of(b, axis + 4)};
}

/// The half turn about the middle of an edge. O(1).
constexpr Isometry turn_about(Edge edge) { return {false, 3, edge.halves}; }

/// `turns` clockwise 120° turns about a corner. O(1).
constexpr Isometry turn_about(Corner corner, Coord turns) {
    const Coord sixths = 2 * floor_mod(turns, 3);
    const Hex tripled = corner.thirds - rotate(corner.thirds, sixths);
    return {false, sixths, {tripled.q / 3, tripled.r / 3}};
}

/// Where an isometry takes an edge. O(1).
constexpr Edge moved(Edge edge, const Isometry& by) { return {by.apply_to_step(edge.halves) + by.shift * 2}; }

/// Where an isometry takes a corner. O(1).
constexpr Corner moved(Corner corner, const Isometry& by) {
    return {by.apply_to_step(corner.thirds) + by.shift * 3};
}

/// The pixel in the middle of an edge. O(1).
Point pixel_of(Edge edge, const PixelLayout& layout);

/// A corner's pixel: the very point that `corners` gives for each of its cells. O(1).
Point pixel_of(Corner corner, const PixelLayout& layout);

/// A closed loop around part of a region. Edge i ends at corner i, and the region lies on its right.
struct Outline {
    std::vector<Edge> edges;
    std::vector<Corner> corners;
    bool is_hole = false; ///< Holes run counter-clockwise on screen, and outer loops clockwise.
};

/// Every border of the region, holes included. Repeated cells count once. O(n log n).
std::vector<Outline> outlines(std::span<const Hex> cells);

} // namespace hexscope

/// For `std::unordered_map<Edge, Road>`. Any edge; O(1).
template <>
struct std::hash<hexscope::Edge> {
    constexpr std::size_t operator()(hexscope::Edge edge) const noexcept {
        return std::hash<hexscope::Hex>{}(edge.halves);
    }
};

/// For `std::unordered_map<Corner, Town>`. Any corner; O(1).
template <>
struct std::hash<hexscope::Corner> {
    constexpr std::size_t operator()(hexscope::Corner corner) const noexcept {
        return std::hash<hexscope::Hex>{}(corner.thirds);
    }
};
