#include <hexscope/lattice/voronoi.hpp>

namespace hexscope {
namespace {

/// The part of `face` that is nearer to the origin than to `neighbor`, a unit vector.
Face clip(const Face& face, Vector neighbor) {
    constexpr double tolerance = 1e-9;
    Face kept;
    for (std::size_t i = 0; i < face.size(); ++i) {
        const Vector from = face[i];
        const Vector to = face[(i + 1) % face.size()];
        const double from_beyond = dot(from, neighbor) - 0.5;
        const double to_beyond = dot(to, neighbor) - 0.5;
        if (from_beyond <= tolerance) {
            kept.push_back(from);
        }
        if (std::min(from_beyond, to_beyond) < -tolerance && std::max(from_beyond, to_beyond) > tolerance) {
            kept.push_back(from + (to - from) * (from_beyond / (from_beyond - to_beyond)));
        }
    }
    return kept;
}

} // namespace

std::vector<Face> voronoi_faces(const Stacking& stacking, Coord layer) {
    const Site site{0, 0, layer};
    const Neighbors around = stacking.neighbors(site);
    std::vector<Face> faces;
    for (const Site neighbor : around) {
        const Vector normal = stacking.offset(site, neighbor);
        const Vector u = unit(cross(normal, {1, 2, 3})) * 2;
        const Vector v = cross(normal, u);
        const Vector middle = normal * 0.5;
        Face face{middle + u, middle + v, middle - u, middle - v};
        for (const Site other : around) {
            face = clip(face, stacking.offset(site, other));
        }
        faces.push_back(std::move(face));
    }
    return faces;
}

std::string_view voronoi_name(const Stacking& stacking, Coord layer) {
    if (stacking.is_prism()) {
        return "hexagonal prism";
    }
    return stacking.lean(layer) == stacking.lean(layer - 1) ? "rhombic dodecahedron"
                                                            : "trapezo-rhombic dodecahedron";
}

} // namespace hexscope
