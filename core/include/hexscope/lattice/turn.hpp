#pragma once

#include <hexscope/lattice/fcc.hpp>
#include <hexscope/lattice/stacking.hpp>

#include <optional>

namespace hexscope {

/// One of FCC's 13 axes of rotation.
struct LatticeAxis {
    std::string_view name;
    Cubic direction;
    Coord degrees; ///< The smallest turn that maps the lattice onto itself.

    friend constexpr bool operator==(const LatticeAxis&, const LatticeAxis&) = default;
};

/// The normals of the hexagonal and the square layers, then the straight rows.
inline constexpr std::array<LatticeAxis, 13> lattice_axes{{{"a", {1, 1, 1}, 120},
                                                           {"b", {1, -1, -1}, 120},
                                                           {"c", {-1, 1, -1}, 120},
                                                           {"d", {-1, -1, 1}, 120},
                                                           {"x", {1, 0, 0}, 90},
                                                           {"y", {0, 1, 0}, 90},
                                                           {"z", {0, 0, 1}, 90},
                                                           {"ab", {0, 1, 1}, 180},
                                                           {"ac", {1, 0, 1}, 180},
                                                           {"ad", {1, 1, 0}, 180},
                                                           {"bc", {1, -1, 0}, 180},
                                                           {"bd", {1, 0, -1}, 180},
                                                           {"cd", {0, 1, -1}, 180}}};

/// Perpendicular to the layers: the one axis that every stacking has.
inline constexpr LatticeAxis layer_axis = lattice_axes[0];

/// One of `lattice_axes`, by name or by a cubic direction such as `1,1,1`; else `ErrorCode::unknown_name`.
/// O(text).
Result<LatticeAxis> find_axis(std::string_view text);

/// The axis as a unit vector in space. O(1).
Vector axis_vector(const LatticeAxis& axis);

/// A turn that looks clockwise from the axis's positive end, as the map's turns do from above.
struct Turn {
    LatticeAxis axis = layer_axis;
    Coord degrees = 60;

    /// The angle of which `degrees` must be a multiple: 60° about the normal of a hexagonal layer, else the
    /// axis's own. O(1).
    [[nodiscard]] constexpr Coord step() const { return axis.degrees == 120 ? 60 : axis.degrees; }

    friend constexpr bool operator==(const Turn&, const Turn&) = default;
};

/// The site that `site` lands on, exactly. Empty if it lands between sites, as a layer with another letter
/// than the pivot's does after 60°: B's hollows turn into C's. Requires degrees to be a multiple of `step()`,
/// and FCC for any axis but `layer_axis`. Requires sites in range too. O(1).
std::optional<Site> turn_site(const Stacking& stacking, Site site, Turn turn, Site pivot);

/// The same turn in floating point, for any finite angle. O(1).
Vector turn_vector(Vector offset, const LatticeAxis& axis, double degrees);

} // namespace hexscope
