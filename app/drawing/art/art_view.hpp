#pragma once

#include <hexscope/lattice/site.hpp>

#include <glm/mat2x2.hpp>
#include <glm/vec2.hpp>

namespace hexscope::app {

/// Where one of the stacking's own layers lies in a picture, in pixels.
struct ArtView {
    Site anchor;
    glm::dvec2 center; ///< Of the anchor.
    glm::dmat2 basis;  ///< A step in q and a step in r.
    glm::dvec2 size;

    /// The display's. Detail that would be too small is left out, and lines and letters keep a least size.
    double scale = 1;

    bool shows_ground = true; ///< Otherwise the cells show something else, and have no symbols or coasts.

    /// The pixels across a cell, the narrowest way.
    [[nodiscard]] double cell_size() const;

    /// Of a centre or a corner, from three times its position.
    [[nodiscard]] glm::dvec2 at_thirds(Hex thirds) const {
        const Hex step = thirds - anchor.cell() * 3;
        return center + basis * glm::dvec2(step.q, step.r) / 3.0;
    }

    [[nodiscard]] bool shows(glm::dvec2 pixel, double margin) const {
        return pixel.x > -margin && pixel.y > -margin && pixel.x < size.x + margin &&
               pixel.y < size.y + margin;
    }

    /// Corners of a range of q and r that covers the picture, and two cells more.
    [[nodiscard]] std::pair<Hex, Hex> range() const;
};

} // namespace hexscope::app
