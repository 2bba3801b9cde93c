#pragma once

#include "render/quad_batch.hpp"

#include <hexscope/io/tile_art.hpp>

namespace hexscope::app::render {

/// Draws a Tiled map's pictures over the current target. They come from one atlas, which takes each picture
/// when it is first seen, at about the size that it is shown.
class SpritePass {
public:
    /// Requires a frame with `tile_images`, and blending for colours that are multiplied by their alpha.
    void draw(const PlaneFrame& frame, const Document& document);

private:
    /// A face, and how many times it is halved.
    using Key = std::tuple<const io::Image*, int, int, int, int, int>;

    void add(const io::TileSprite& sprite, glm::dvec2 origin, glm::dvec2 scale);
    QuadBatch::Patch patch_for(const io::TileFace& face, int halvings);

    std::shared_ptr<const SourceFile> source_; ///< Keeps the images of `patches_` alive.
    std::map<Key, QuadBatch::Patch> patches_;
    QuadBatch quads_{[this] { patches_.clear(); }};
};

} // namespace hexscope::app::render
