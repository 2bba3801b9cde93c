#pragma once

#include "render/gl_objects.hpp"

namespace hexscope::app::render {

/// Draws many small pictures over the current target, from one atlas. It needs blending for colours that are
/// multiplied by their alpha.
class QuadBatch {
public:
    struct Patch {
        glm::ivec2 corner;
        glm::ivec2 size;
    };

    /// `on_emptied` is called when all patches have been given up, to make room.
    explicit QuadBatch(std::function<void()> on_emptied);

    /// The longest side that a picture may have, with its border.
    [[nodiscard]] int longest_side() const { return atlas_side_; }

    void begin(glm::dvec2 viewport);

    /// The picture has a border of one texel, which only filtering reaches. Its colours are multiplied by
    /// their alpha.
    Patch store(const io::Image& picture);

    /// From the view's middle, in pixels. `across` and `down` reach the middles of two of its edges.
    void add(const Patch& patch, glm::dvec2 middle, glm::dvec2 across, glm::dvec2 down, Color tint = white);

    void flush();
    void empty_atlas();

private:
    struct Vertex {
        glm::vec2 pixel;
        glm::vec3 atlas_place;
        Color tint;
    };

    std::function<void()> on_emptied_;
    Program program_{embedded::sprite_frag(), embedded::sprite_vert()};
    Texture atlas_{GL_TEXTURE_2D, GL_LINEAR};
    int atlas_side_;
    GlObject buffer_{glGenBuffers, glDeleteBuffers};
    glm::ivec2 next_corner_{0, 0};
    int shelf_bottom_ = 0;
    std::vector<Vertex> vertices_;
};

} // namespace hexscope::app::render
