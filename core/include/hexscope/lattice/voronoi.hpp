#pragma once

#include <hexscope/lattice/stacking.hpp>

namespace hexscope {

/// Corners relative to the site's centre, ordered so that the right-hand normal points outward.
using Face = std::vector<Vector>;

/// The faces of the space nearer to a site in `layer` than to any other. Face i lies toward
/// `stacking.neighbors(site)[i]`. Requires a layer in range. O(1), but it clips polygons and allocates, so
/// keep the result.
std::vector<Face> voronoi_faces(const Stacking& stacking, Coord layer);

/// "rhombic dodecahedron", "trapezo-rhombic dodecahedron" or "hexagonal prism". Requires a layer in range.
/// O(1).
std::string_view voronoi_name(const Stacking& stacking, Coord layer);

} // namespace hexscope
