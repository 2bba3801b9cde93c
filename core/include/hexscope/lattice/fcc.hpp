#pragma once

#include <hexscope/lattice/site.hpp>

namespace hexscope {

/// A site of the face-centred cubic lattice, or a step between two. The four coordinates sum to 0, and
/// each numbers one family of hexagonal layers.
struct Fcc {
    Coord a = 0;
    Coord b = 0;
    Coord c = 0;
    Coord d = 0;

    [[nodiscard]] constexpr std::array<Coord, 4> values() const { return {a, b, c, d}; }

    friend constexpr bool operator==(const Fcc&, const Fcc&) = default;
    friend constexpr auto operator<=>(const Fcc& p, const Fcc& q) {
        return std::tie(p.a, p.b, p.c, p.d) <=> std::tie(q.a, q.b, q.c, q.d);
    }
    friend constexpr Fcc operator+(Fcc p, Fcc q) { return {p.a + q.a, p.b + q.b, p.c + q.c, p.d + q.d}; }
    friend constexpr Fcc operator-(Fcc p, Fcc q) { return {p.a - q.a, p.b - q.b, p.c - q.c, p.d - q.d}; }
    friend constexpr Fcc operator*(Fcc p, Coord k) { return {p.a * k, p.b * k, p.c * k, p.d * k}; }
};

/// The same site on a cubic grid: x + y + z is even, and each coordinate numbers a family of square layers.
struct Cubic {
    Coord x = 0;
    Coord y = 0;
    Coord z = 0;

    friend constexpr auto operator<=>(const Cubic&, const Cubic&) = default;
};

constexpr Fcc to_fcc(Site site) {
    const Coord periods = floor_div(site.layer, 3);
    const Coord b = site.q - periods;
    const Coord c = site.r - periods;
    return {site.layer, b, c, -site.layer - b - c};
}

/// Requires the coordinates to sum to 0.
constexpr Site to_site(Fcc site) {
    assert(site.a + site.b + site.c + site.d == 0);
    const Coord periods = floor_div(site.a, 3);
    return {site.b + periods, site.c + periods, site.a};
}

constexpr Cubic to_cubic(Fcc site) { return {site.a + site.b, site.a + site.c, site.a + site.d}; }

/// Requires x + y + z to be even.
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

constexpr std::array<Fcc, 12> neighbors(Fcc site) {
    std::array<Fcc, 12> result = fcc_directions;
    for (Fcc& neighbor : result) {
        neighbor = neighbor + site;
    }
    return result;
}

/// Half the sum of the absolute differences. The plane's "largest difference" rule is wrong here:
/// (1, 1, -1, -1) is two steps from the origin.
constexpr Coord distance(Fcc from, Fcc to) {
    const Fcc step = to - from;
    return (magnitude(step.a) + magnitude(step.b) + magnitude(step.c) + magnitude(step.d)) / 2;
}

} // namespace hexscope
