#pragma once

#include <hexscope/lattice/stacking.hpp>

#include <functional>

namespace hexscope {

enum class SolidKind {
    box,    ///< Its corners are `from` and `to`, and its sides run along x and y. A floor is one layer high.
    wall,   ///< From `from` to `to`, at any angle, with round ends.
    column, ///< Upright and round, about `from`.
    ball,   ///< About `from`, through `to`.
    cylinder, ///< Its axis runs from `from` to `to`, in any direction.
};

/// A shape to build with, measured in space, so that it is the same in every stacking: walls and columns are
/// upright although close-packed layers are shifted.
///
///     const Solid wall{SolidKind::wall, {0, 0, 1}, {9, -3, 1}, 4};
///     for_each_site(wall, Stacking::fcc(), [&](Site site) { grid.set(site, stone); });
struct Solid {
    static constexpr Coord max_reach = 2048;
    static constexpr Coord max_sites = 17'000'000;

    SolidKind kind = SolidKind::box;
    Site from{};
    Site to{};

    /// The layers of a box, a wall or a column, from that of `from`: upward, or downward if negative.
    Coord height = 1;

    /// Of a column or a cylinder, in diameters beyond the sites on its axis.
    Coord radius = 0;

    /// Of a wall, and of the sides of a hollow solid. No step between neighbours can cross either.
    Coord thickness = 1;

    /// A ball is then a shell, and a box, a column or a cylinder is open at both ends.
    bool is_hollow = false;

    friend constexpr bool operator==(const Solid&, const Solid&) = default;
};

/// Refuses sites out of range, a height of 0, a negative radius, a thickness below 1, a measure beyond
/// `max_reach`, and more than about `max_sites`, counting a hollow as full. O(1).
Status check_solid(const Solid& solid, const Stacking& stacking);

/// Visits each site once, by layer, then r, then q. Near the edge of the range, some may be beyond it.
/// Requires `check_solid` to pass. Exact; O(sites, counting a hollow as full, plus rows).
void for_each_site(const Solid& solid, const Stacking& stacking, const std::function<void(Site)>& visit);

} // namespace hexscope
