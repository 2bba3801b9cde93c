#pragma once

#include <hexscope/detail/print.hpp>
#include <hexscope/hex/integer.hpp>

#include <algorithm>
#include <array>
#include <compare>
#include <concepts>
#include <string> // Declares std::hash too, at less cost than <functional>.
#include <tuple>

namespace hexscope {

/// Each cube coordinate of a valid cell lies within this far of zero.
inline constexpr Coord max_coordinate = 1'000'000'000;

/// A cell, or the step between two cells, in axial coordinates. Screen y points down.
/// Cells sort by q, then r, and can be keys of ordered and unordered containers. Each operator is O(1), and
/// exact while its result fits in a `Coord`.
///
///     Hex knight{1, 0};
///     knight += 2 * direction(1);
///     std::cout << knight; // 1,2
struct Hex {
    Coord q = 0;
    Coord r = 0;

    /// The third cube coordinate: q + r + s is 0. O(1).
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
    friend constexpr Hex operator*(Coord factor, Hex a) { return a * factor; }
    friend constexpr Hex& operator+=(Hex& a, Hex b) { return a = a + b; }
    friend constexpr Hex& operator-=(Hex& a, Hex b) { return a = a - b; }
    friend constexpr Hex& operator*=(Hex& a, Coord factor) { return a = a * factor; }

    // `cell * 0.5` would silently multiply by 0. To divide, use `nearest_cell(cell, 2)`.
    friend Hex operator*(Hex, std::floating_point auto) = delete;
    friend Hex operator*(std::floating_point auto, Hex) = delete;
    friend Hex& operator*=(Hex&, std::floating_point auto) = delete;
};

/// Prints q and r, as in "3,-1", which `parse_cell` reads back as axial. Any cell; O(1).
template <typename Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, Hex cell) {
    return detail::print_numbers(out, {cell.q, cell.r});
}

/// The six unit steps, clockwise on screen.
inline constexpr std::array<Hex, 6> directions{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

/// `directions[index]`, wrapping for any index. O(1).
constexpr Hex direction(Coord index) { return directions[floor_mod(index, 6)]; }

/// Steps from the origin. Requires a cell in range. O(1).
constexpr Coord length(Hex cell) {
    return std::max({magnitude(cell.q), magnitude(cell.r), magnitude(cell.s())});
}

/// Steps between two cells: `distance({0, 0}, {3, -1}) == 3`. Requires cells in range. O(1).
constexpr Coord distance(Hex a, Hex b) { return length(a - b); }

/// True if q, r and s all lie within `max_coordinate` of zero. Safe for any q and r. O(1).
constexpr bool in_range(Hex cell) {
    const auto fits = [](Coord n) { return -max_coordinate <= n && n <= max_coordinate; };
    return fits(cell.q) && fits(cell.r) && fits(cell.s());
}

/// The six cells beside it, in the order of `directions`. Requires a cell in range. O(1).
constexpr std::array<Hex, 6> neighbors(Hex cell) {
    std::array<Hex, 6> result = directions;
    for (Hex& neighbor : result) {
        neighbor = neighbor + cell;
    }
    return result;
}

} // namespace hexscope

/// For `std::unordered_map<Hex, Unit>`. Every bit is mixed, so it suits tables of any size, and with a
/// 64-bit `size_t` no two cells in range have the same hash. Any cell; O(1).
template <>
struct std::hash<hexscope::Hex> {
    constexpr std::size_t operator()(hexscope::Hex cell) const noexcept {
        return static_cast<std::size_t>(hexscope::scramble((static_cast<std::uint64_t>(cell.q) << 32U) +
                                                           static_cast<std::uint64_t>(cell.r)));
    }
};
