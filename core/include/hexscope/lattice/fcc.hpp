#pragma once

#include <hexscope/lattice/site.hpp>

namespace hexscope {

/// A site of the face-centred cubic lattice, or a step between two. The four coordinates sum to 0, and
/// each numbers one family of hexagonal layers. Unlike a `Site`, a step is the same vector in space
/// wherever it starts. Each operator is O(1), and exact while its result fits in a `Coord`.
struct Fcc {
    Coord a = 0;
    Coord b = 0;
    Coord c = 0;
    Coord d = 0;

    /// a, b, c and d, for a loop. O(1).
    [[nodiscard]] constexpr std::array<Coord, 4> values() const { return {a, b, c, d}; }

    friend constexpr bool operator==(const Fcc&, const Fcc&) = default;
    friend constexpr auto operator<=>(const Fcc& p, const Fcc& q) {
        return std::tie(p.a, p.b, p.c, p.d) <=> std::tie(q.a, q.b, q.c, q.d);
    }
    friend constexpr Fcc operator+(Fcc p, Fcc q) { return {p.a + q.a, p.b + q.b, p.c + q.c, p.d + q.d}; }
    friend constexpr Fcc operator-(Fcc p, Fcc q) { return {p.a - q.a, p.b - q.b, p.c - q.c, p.d - q.d}; }
    friend constexpr Fcc operator*(Fcc p, Coord k) { return {p.a * k, p.b * k, p.c * k, p.d * k}; }
    friend constexpr Fcc operator*(Coord k, Fcc p) { return p * k; }
    friend constexpr Fcc operator-(Fcc p) { return p * -1; }
    friend constexpr Fcc& operator+=(Fcc& p, Fcc q) { return p = p + q; }
    friend constexpr Fcc& operator-=(Fcc& p, Fcc q) { return p = p - q; }
    friend constexpr Fcc& operator*=(Fcc& p, Coord k) { return p = p * k; }

    // `site * 0.5` would silently multiply by 0.
    friend Fcc operator*(Fcc, std::floating_point auto) = delete;
    friend Fcc operator*(std::floating_point auto, Fcc) = delete;
    friend Fcc& operator*=(Fcc&, std::floating_point auto) = delete;
};

/// Prints the four coordinates, as in "1,-1,0,0". Any site; O(1).
template <typename Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, Fcc site) {
    return detail::print_numbers(out, {site.a, site.b, site.c, site.d});
}

/// The same site on a cubic grid: x + y + z is even, and each coordinate numbers a family of square layers.
struct Cubic {
    Coord x = 0;
    Coord y = 0;
    Coord z = 0;

    friend constexpr auto operator<=>(const Cubic&, const Cubic&) = default;
};

/// The coordinates of a site of the ABC stacking; a is its layer. Requires a site in range. O(1).
constexpr Fcc to_fcc(Site site) {
    const Coord periods = floor_div(site.layer, 3);
    const Coord b = site.q - periods;
    const Coord c = site.r - periods;
    return {site.layer, b, c, -site.layer - b - c};
}

/// The site in the ABC stacking; it undoes `to_fcc`. Requires the coordinates to sum to 0. O(1).
constexpr Site to_site(Fcc site) {
    assert(site.a + site.b + site.c + site.d == 0);
    const Coord periods = floor_div(site.a, 3);
    return {site.b + periods, site.c + periods, site.a};
}

/// The same site on the cubic grid. Requires a site in range. O(1).
constexpr Cubic to_cubic(Fcc site) { return {site.a + site.b, site.a + site.c, site.a + site.d}; }

/// It undoes `to_cubic`. Requires x + y + z to be even. O(1).
constexpr Fcc to_fcc(Cubic site) {
    assert(is_even(site.x + site.y + site.z));
    const Coord a = (site.x + site.y + site.z) / 2;
    return {a, site.x - a, site.y - a, site.z - a};
}

/// The twelve permutations of (1, -1, 0, 0): six beside, three above, three below.
inline constexpr std::array<Fcc, 12> fcc_directions{{{0, 1, 0, -1},
                                                     {0, 0, 1, -1},
                                                     {0, -1, 1, 0},
                                                     {0, -1, 0, 1},
                                                     {0, 0, -1, 1},
                                                     {0, 1, -1, 0},
                                                     {1, 0, 0, -1},
                                                     {1, -1, 0, 0},
                                                     {1, 0, -1, 0},
                                                     {-1, 0, 0, 1},
                                                     {-1, 1, 0, 0},
                                                     {-1, 0, 1, 0}}};

/// The twelve sites that touch it, in the order of `fcc_directions`. Requires a site in range. O(1).
constexpr std::array<Fcc, 12> neighbors(Fcc site) {
    std::array<Fcc, 12> result = fcc_directions;
    for (Fcc& neighbor : result) {
        neighbor = neighbor + site;
    }
    return result;
}

/// The fewest steps between neighbours: half the sum of the absolute differences. The plane's "largest
/// difference" rule is wrong here: (1, 1, -1, -1) is two steps from the origin. Requires sites in range.
/// O(1).
constexpr Coord distance(Fcc from, Fcc to) {
    const Fcc step = to - from;
    return (magnitude(step.a) + magnitude(step.b) + magnitude(step.c) + magnitude(step.d)) / 2;
}

} // namespace hexscope

/// For `std::unordered_set<Fcc>`; d follows from the other three. Any site; O(1).
template <>
struct std::hash<hexscope::Fcc> {
    constexpr std::size_t operator()(hexscope::Fcc site) const noexcept {
        return std::hash<hexscope::Site>{}({site.a, site.b, site.c});
    }
};
