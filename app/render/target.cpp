#include "render/target.hpp"

#include <glm/common.hpp>

namespace hexscope::render {

Target::Target() { glGenFramebuffers(1, &framebuffer_); }

Target::~Target() { glDeleteFramebuffers(1, &framebuffer_); }

void Target::resize(glm::ivec2 size) {
    size_ = size;
    textures_.clear();
    pieces_.clear();
    const int side = texture_limit();
    const glm::dvec2 whole(size);
    for (glm::ivec2 low(0); low.y < size.y; low.y += side) {
        for (low.x = 0; low.x < size.x; low.x += side) {
            const glm::ivec2 high = glm::min(low + side, size);
            const Texture& texture = textures_.emplace_back(GL_TEXTURE_2D);
            texture.allocate({high - low, 1});
            pieces_.push_back({texture.id(), glm::dvec2(low) / whole, glm::dvec2(high) / whole});
        }
    }
}

void Target::draw(glm::ivec2 size, const std::function<void(glm::dvec2)>& paint) {
    if (size != size_) {
        resize(size);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    for (const scene::ViewPiece& piece : pieces_) {
        const glm::ivec2 low = glm::round(piece.low * glm::dvec2(size));
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, piece.texture, 0);
        glViewport(-low.x, -low.y, size.x, size.y);
        paint(glm::dvec2(size) / 2.0 - glm::dvec2(low));
    }
}

} // namespace hexscope::render
