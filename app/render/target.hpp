#pragma once

#include "render/gl_objects.hpp"
#include "scene/view_piece.hpp"

#include <deque>
#include <functional>

namespace hexscope::render {

/// A picture to draw into, in as many textures as its size needs.
class Target {
public:
    Target();
    ~Target();
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;

    [[nodiscard]] const std::vector<scene::ViewPiece>& pieces() const { return pieces_; }

    /// Runs `paint` once for each piece. It gets the `gl_FragCoord` of the whole picture's middle.
    void draw(glm::ivec2 size, const std::function<void(glm::dvec2)>& paint);

private:
    void resize(glm::ivec2 size);

    GLuint framebuffer_ = 0;
    glm::ivec2 size_{0, 0};
    std::deque<Texture> textures_;
    std::vector<scene::ViewPiece> pieces_;
};

} // namespace hexscope::render
