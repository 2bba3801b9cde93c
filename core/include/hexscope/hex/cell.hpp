#pragma once

#include <hexscope/hex/integer.hpp>

#include <algorithm>
#include <array>
#include <compare>
#include <tuple>

namespace hexscope {

/// Each cube coordinate of a valid cell lies within this far of zero.
inline constexpr Coord max_coordinate = 1'000'000'000;

/// A cell, or the step between two cells, in axial coordinates. Screen y points down.
struct Hex {
    Coord q = 0;
    Coord r = 0;

    [[nodiscard]] constexpr Coord s() const { return -q - r; }

    friend constexpr bool operator==(const Hex&, const Hex&) = default;
    // Spelled out, here and in other types, because clang-tidy 14 misreads a defaulted `<=>`.
    friend constexpr auto operator<=>(const Hex& a, const Hex& b) {
        return std::tie(a.q, a.r) <=> std::tie(b.q, b.r);
    }
    friend constexpr Hex operator+(Hex a, Hex b) { return {a.q + b.q, a.r + b.r}; }
    friend constexpr Hex operator-(Hex a, Hex b) { return {a.q - b.q, a.r - b.r}; }
    friend constexpr Hex operator-(Hex a) { return {-a.q, -a.r}; }
    friend constexpr Hex operator*(Hex a, Coord factor) { return {a.q * factor, a.r * factor}; }
};

/// The six unit steps, clockwise on screen.
inline constexpr std::array<Hex, 6> directions{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

/// `directions[index]`, wrapping for any index.
constexpr Hex direction(Coord index) { return directions[floor_mod(index, 6)]; }

/// Steps from the origin.
constexpr Coord length(Hex cell) {
    return std::max({magnitude(cell.q), magnitude(cell.r), magnitude(cell.s())});
}

/// Steps between two cells: `distance({0, 0}, {3, -1}) == 3`.
constexpr Coord distance(Hex a, Hex b) { return length(a - b); }

/// Safe for any q and r.
constexpr bool in_range(Hex cell) {
    const auto fits = [](Coord n) { return -max_coordinate <= n && n <= max_coordinate; };
    return fits(cell.q) && fits(cell.r) && fits(cell.s());
}

/// In the order of `directions`.
constexpr std::array<Hex, 6> neighbors(Hex cell) {
    std::array<Hex, 6> result = directions;
    for (Hex& neighbor : result) {
        neighbor = neighbor + cell;
    }
    return result;
}

} // namespace hexscope
