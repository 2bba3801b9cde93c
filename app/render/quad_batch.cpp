#include "render/quad_batch.hpp"

#include <glm/geometric.hpp>

#include <cstddef>

namespace hexscope::app::render {
namespace {

constexpr int largest_atlas = 2048;
constexpr std::size_t batch_vertices = 60'000;

void describe_attribute(GLuint index, GLint parts, GLenum type, std::size_t stride, std::size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(
        index, parts, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, static_cast<GLsizei>(stride),
        reinterpret_cast<const void*>(offset)); // NOLINT(performance-no-int-to-ptr): OpenGL's way
}

} // namespace

QuadBatch::QuadBatch(std::function<void()> on_emptied)
    : on_emptied_(std::move(on_emptied)), atlas_side_(std::min(texture_limit(), largest_atlas)) {
    atlas_.allocate({atlas_side_, atlas_side_, 1});
    program_.use();
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
    describe_attribute(0, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, pixel));
    describe_attribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, atlas_place));
    describe_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, tint));
}

void QuadBatch::begin(glm::dvec2 viewport) {
    program_.use();
    program_.set("half_viewport", viewport / 2.0);
    program_.set("texel_size", 1.0 / atlas_side_);
}

void QuadBatch::empty_atlas() {
    flush();
    on_emptied_();
    next_corner_ = {0, 0};
    shelf_bottom_ = 0;
}

QuadBatch::Patch QuadBatch::store(const io::Image& picture) {
    const glm::ivec2 room(picture.width, picture.height);
    if (next_corner_.x + room.x > atlas_side_) {
        next_corner_ = {0, shelf_bottom_};
    }
    if (next_corner_.y + room.y > atlas_side_) {
        empty_atlas();
    }
    atlas_.write({next_corner_, 0}, room, picture.pixels.data());
    const Patch patch{next_corner_ + 1, room - 2};
    shelf_bottom_ = std::max(shelf_bottom_, next_corner_.y + room.y);
    next_corner_.x += room.x;
    return patch;
}

void QuadBatch::add(const Patch& patch, glm::dvec2 middle, glm::dvec2 across, glm::dvec2 down, Color tint) {
    const double sharpness = std::max(2 * glm::length(across) / patch.size.x, 1.0);
    for (const glm::dvec2 corner : {glm::dvec2(-1, -1), {1, -1}, {-1, 1}, {-1, 1}, {1, -1}, {1, 1}}) {
        const glm::dvec2 texel = glm::dvec2(patch.corner) + glm::dvec2(patch.size) * (corner + 1.0) / 2.0;
        vertices_.push_back(
            {middle + corner.x * across + corner.y * down, glm::dvec3(texel, sharpness), tint});
    }
    if (vertices_.size() >= batch_vertices) {
        flush();
    }
}

void QuadBatch::flush() {
    if (vertices_.empty()) {
        return;
    }
    atlas_.bind(0);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices_.size() * sizeof(Vertex)),
                 vertices_.data(), GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
    vertices_.clear();
}

} // namespace hexscope::app::render
