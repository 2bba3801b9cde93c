#pragma once

#include "render/gl_objects.hpp"

#include <hexscope/io/tile_art.hpp>

namespace hexscope::app::render {

/// Draws a Tiled map's pictures over the current target. They come from one atlas, which takes each picture
/// when it is first seen, at about the size that it is shown.
class SpritePass {
public:
    SpritePass();

    /// Requires a frame with `tile_images`, and blending for colours that are multiplied by their alpha.
    void draw(const PlaneFrame& frame, const Document& document);

private:
    struct Vertex {
        glm::vec2 pixel;
        glm::vec3 atlas_place;
        Color tint;
    };

    struct Patch {
        glm::ivec2 corner;
        glm::ivec2 size;
    };

    /// A face, and how many times it is halved.
    using Key = std::tuple<const io::Image*, int, int, int, int, int>;

    void add(const io::TileSprite& sprite, glm::dvec2 origin, glm::dvec2 scale);
    Patch patch_for(const io::TileFace& face, int halvings);
    void empty_atlas();
    void flush();

    Program program_{embedded::sprite_frag(), embedded::sprite_vert()};
    Texture atlas_{GL_TEXTURE_2D, GL_LINEAR};
    int atlas_side_;
    GlObject buffer_{glGenBuffers, glDeleteBuffers};
    std::shared_ptr<const SourceFile> source_; ///< Keeps the images of `patches_` alive.
    std::map<Key, Patch> patches_;
    glm::ivec2 next_corner_{0, 0};
    int shelf_bottom_ = 0;
    std::vector<Vertex> vertices_;
};

} // namespace hexscope::app::render
