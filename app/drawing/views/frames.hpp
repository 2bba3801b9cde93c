#pragma once

#include "drawing/art/art_view.hpp"
#include "workspace/workspace.hpp"

// What the OpenGL passes are to draw. An equal frame with unchanged colours need not be drawn again.

namespace hexscope::app {

struct PlaneFrame {
    PlaneCamera camera;
    Family family = Family::a;
    Coord layer = 0;
    Color background;
    Color line_color;
    double line_width = 0;    ///< In pixels; 0 for no grid.
    bool tile_images = false; ///< A Tiled map's own pictures, instead of a colour per cell.
    bool shows_ground = true; ///< The cells have their terrains' colours, so symbols and coasts go with them.
    bool has_art = false;
    bool is_illustrated = false;
    double scale = 1;

    /// Empty in a slanted layer, which has no symbols, links or names.
    [[nodiscard]] std::optional<ArtView> art_view() const;

    friend bool operator==(const PlaneFrame&, const PlaneFrame&) = default;
};

/// The bodies lie between two planes across `normal`.
struct Slab {
    Vector normal;
    double low;
    double high;
};

struct LatticeFrame {
    static constexpr std::size_t slab_count = 16;

    OrbitCamera camera;
    Volume volume;
    Slicing slicing;
    Body body = Body::sphere;
    bool lit = true;
    Color background;
    std::optional<Site> hovered;
    std::map<Site, Color> tints; ///< Each is laid over its site's colour by its alpha.

    /// The extent of the sites' centres along a unit vector. Requires a volume that is not empty.
    [[nodiscard]] Slab extent_along(Vector normal) const;

    /// Tight around all that is on show, so that rays start and stop near it.
    [[nodiscard]] std::array<Slab, slab_count> bounding_slabs() const;

    /// The centre and radius of a ball around the same, before the spread.
    [[nodiscard]] std::pair<Vector, double> bounding_ball() const;

    friend bool operator==(const LatticeFrame&, const LatticeFrame&) = default;
};

PlaneFrame plane_frame(const Workspace& state, double scale);
LatticeFrame lattice_frame(const Workspace& state);

/// Part of a view's picture. There is more than one only where the view is larger than a texture may be.
struct ViewPiece {
    unsigned texture; ///< Its OpenGL name.
    glm::dvec2 low;   ///< The corners, as shares of the view.
    glm::dvec2 high;
};

/// The view's pixels for each of the map's file.
glm::dvec2 tile_scale(const PlaneCamera& camera, const Document& document);

} // namespace hexscope::app
