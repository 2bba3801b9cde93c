#pragma once

#include <hexscope/lattice/stacking.hpp>

namespace hexscope {

struct Ray {
    Vector origin;
    Vector direction; ///< Unit length.

    /// The point at distance `t` along it. O(1).
    [[nodiscard]] constexpr Vector at(double t) const { return origin + direction * t; }
};

/// Pulls a family of layers apart. It moves the sites' centres and leaves their bodies as they are.
struct Spread {
    Vector axis{0, 0, 1}; ///< The family's unit normal.
    double factor = 1;    ///< At least 1.

    /// Where a point goes when the layers are spread. O(1).
    [[nodiscard]] constexpr Vector apply(Vector v) const { return v + axis * (dot(v, axis) * (factor - 1)); }

    /// Where a spread point came from. O(1).
    [[nodiscard]] constexpr Vector undo(Vector v) const { return Spread{axis, 1 / factor}.apply(v); }

    friend constexpr bool operator==(const Spread&, const Spread&) = default;
};

/// A lattice placed in space, with the centre of `origin` at (0, 0, 0).
struct LatticeSpace {
    Stacking stacking = Stacking::fcc();
    Site origin{};
    Spread spread{};

    /// The straight line between two sites in range, once spread. O(1).
    [[nodiscard]] Vector offset(Site from, Site to) const { return spread.apply(stacking.offset(from, to)); }

    /// The centre of a site in range. O(1).
    [[nodiscard]] Vector position(Site site) const { return offset(origin, site); }

    friend bool operator==(const LatticeSpace&, const LatticeSpace&) = default;
};

/// Visits every Voronoi cell that a ray passes through, in order, by crossing one face at a time: there is
/// no step size, so it cannot skip a corner. Each step is O(1). `space` must outlive the walk.
class RayWalk {
public:
    /// Begins in the cell that holds `ray.at(start)`, which must be a finite point.
    RayWalk(const LatticeSpace& space, Ray ray, double start);

    /// The site whose cell the walk is in.
    [[nodiscard]] Site site() const { return site_; }

    /// The distance along the ray at which it enters that cell, or `start`.
    [[nodiscard]] double enter() const { return enter_; }

    /// The distance at which it leaves.
    [[nodiscard]] double exit() const { return exit_; }

    /// Moves on to the next cell.
    void advance();

private:
    void find_exit();

    const LatticeSpace* space_;
    Ray ray_;
    Site site_;
    Site next_;
    double enter_;
    double exit_ = 0;
};

} // namespace hexscope
