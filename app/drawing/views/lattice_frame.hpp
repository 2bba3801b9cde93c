#pragma once

#include "workspace/workspace.hpp"

#include <glm/mat3x3.hpp>
#include <glm/vec4.hpp>

// What the 3D view shows, for OpenGL and for figures.

namespace hexscope::app {

inline glm::dvec3 to_glm(Vector v) { return {v.x, v.y, v.z}; }

/// All that decides which body each pixel's ray meets, apart from the sites' colours.
struct LatticeScene {
    OrbitCamera camera;
    SiteBox box;
    std::optional<Fence> fence{}; ///< Empty if there are no sites.
    Slicing slicing{};
    Body body = Body::sphere;
    bool lit = true;
    bool hatches_cut = false; ///< If it is lit.
    double dimming = 0;       ///< Of the layers that are not active.
    Color background{};
    std::map<Site, Color> tints{}; ///< Each is laid over its site's colour by its alpha.

    /// A site's centre as q, r and layer from the box's corner, with its layer's shift added.
    [[nodiscard]] glm::dvec3 in_grid(Site site) const;

    /// From a step in that grid to one in space, before the spread.
    [[nodiscard]] glm::dmat3 grid_to_rest() const;
    [[nodiscard]] glm::dmat3 grid_to_space() const;

    /// Its dot product with a place in the grid, and a 1, is the layers above the active one.
    [[nodiscard]] glm::dvec4 layer_measure() const;

    /// The layers above the active one between which sites are solid.
    [[nodiscard]] glm::dvec2 solid_layers() const;

    /// Depths beyond the target, over which things fade into the background. Requires a fence.
    [[nodiscard]] glm::dvec2 haze_range() const;

    friend bool operator==(const LatticeScene&, const LatticeScene&) = default;
};

/// Sites that an edit would change. They are drawn see-through, and faintly where they are hidden.
struct GhostScene {
    LatticeScene scene;
    SiteColors colors;
};

struct LatticeFrame {
    LatticeScene scene;
    std::optional<GhostScene> ghost;
    std::optional<Site> hovered;
    bool has_ground = true;
    Color ground_line;
    double scale = 1;
};

LatticeFrame lattice_frame(const Workspace& state, double scale = 1);

} // namespace hexscope::app
