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

PlaneFrame plane_frame(const Workspace& state, double scale);

/// Part of a view's picture. There is more than one only where the view is larger than a texture may be.
struct ViewPiece {
    unsigned texture; ///< Its OpenGL name.
    glm::dvec2 low;   ///< The corners, as shares of the view.
    glm::dvec2 high;
};

/// The view's pixels for each of the map's file.
glm::dvec2 tile_scale(const PlaneCamera& camera, const Document& document);

} // namespace hexscope::app
