#pragma once

#include "drawing/art/map_art.hpp"
#include "render/quad_batch.hpp"

namespace hexscope::app::render {

/// Draws a map's symbols and lines over the current target. Each glyph is painted once at the size on show,
/// and then stamped. Where cells are so large that few are in view, the whole view is painted instead.
class ArtPass {
public:
    /// Requires blending for colours that are multiplied by their alpha.
    void draw(const Document& document, const ArtView& view);

private:
    struct Painted {
        SharedGlyph glyph; ///< Kept, so that no other takes its address.
        QuadBatch::Patch patch;
        glm::dvec2 middle; ///< This and the next are in pixels on show.
        glm::dvec2 reach;
    };

    const Painted& painted(const Stamp& stamp);
    void draw_whole(std::span<const Stamp> stamps, glm::dvec2 viewport);

    MapArt art_;
    double cell_size_ = 0; ///< That the glyphs were painted for.
    std::unordered_map<const Glyph*, Painted> painted_;
    std::optional<QuadBatch> quads_;
};

} // namespace hexscope::app::render
