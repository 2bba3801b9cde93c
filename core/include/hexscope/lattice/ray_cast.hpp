#pragma once

#include <hexscope/lattice/ray_walk.hpp>

#include <functional>
#include <optional>

namespace hexscope {

/// What stands at a solid site. Each body lies within its site's Voronoi cell.
enum class Body {
    sphere,         ///< Diameter 1: neighbours touch.
    ball_and_stick, ///< A small ball, and half a stick toward each solid neighbour.
    cell,           ///< The Voronoi cell of the unspread lattice.
};

inline constexpr double ball_radius = 0.24;
inline constexpr double stick_radius = 0.055;

struct RayHit {
    Site site;
    Site facing;     ///< The neighbour beyond the face that was hit, or that the surface there faces most.
    double distance; ///< Along the ray.
};

/// The first body that the ray enters between the distances `start` and `end`, which must be finite; empty if
/// there is none. O(end - start) calls of `is_solid`.
std::optional<RayHit> cast_ray(const LatticeSpace& space, Ray ray, double start, double end, Body body,
                               const std::function<bool(Site)>& is_solid);

} // namespace hexscope
