#pragma once

#include <hexscope/hex/pixel.hpp>
#include <hexscope/lattice/stacking.hpp>

namespace hexscope {

/// A family of parallel layers, named after the FCC coordinate that is constant in each.
/// `a` is the layers that every stacking is built from; the others exist in FCC alone.
enum class Family { a, b, c, d, x, y, z };

inline constexpr std::array families{Family::a, Family::b, Family::c, Family::d,
                                     Family::x, Family::y, Family::z};

/// True for x, y and z, whose layers are square grids. O(1).
constexpr bool is_square(Family family) {
    return family == Family::x || family == Family::y || family == Family::z;
}

/// Its letter. O(1).
constexpr std::string_view name(Family family) {
    switch (family) {
    case Family::a: return "a";
    case Family::b: return "b";
    case Family::c: return "c";
    case Family::d: return "d";
    case Family::x: return "x";
    case Family::y: return "y";
    case Family::z: return "z";
    }
    return {};
}

/// Renumbers a site so that `layer` counts the family's layers and q, r lie within one: axial coordinates in
/// a hexagonal layer, column and row in a square one. Requires a site in range. O(1).
Site to_slice(Site site, Family family);

/// Undoes `to_slice`, with the same range and cost.
Site from_slice(Site in_slice, Family family);

/// How one family's layers lie in space. `first`, `second` and `normal` have the same handedness as the
/// q, r and layer axes.
struct SliceAxes {
    Vector first;  ///< A step in the slice's q.
    Vector second; ///< A step in the slice's r.
    Vector normal; ///< Unit length, toward higher layers.
    double spacing;
};

/// The axes and the spacing of a family's layers. Requires `family == Family::a` unless the stacking is FCC.
/// O(1).
SliceAxes slice_axes(const Stacking& stacking, Family family);

/// How far the cells of layer `index` are shifted along both `first` and `second`. Any index; O(1).
double slice_shift(const Stacking& stacking, Family family, Coord index);

} // namespace hexscope
