#include "render/sprite_pass.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cstddef>

namespace hexscope::app::render {
namespace {

constexpr int largest_atlas = 2048;
constexpr std::size_t batch_vertices = 60'000;

glm::dvec2 to_dvec(Point point) { return {point.x, point.y}; }

/// The mean of the face's pixels under one texel, with its colour multiplied by its alpha.
Color shrunk_texel(const io::TileFace& face, glm::ivec2 size, glm::ivec2 texel) {
    const glm::ivec2 whole(face.width, face.height);
    const glm::ivec2 low = texel * whole / size;
    const glm::ivec2 high = (texel + 1) * whole / size;
    glm::dvec4 sum(0);
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const Color color = face.at(x, y);
            sum += glm::dvec4(color.red, color.green, color.blue, 255) * (color.alpha / 255.0);
        }
    }
    const double count = (high.x - low.x) * (high.y - low.y);
    const glm::vec<4, std::uint8_t> mean(sum / count + 0.5);
    return {mean.r, mean.g, mean.b, mean.a};
}

void describe_attribute(GLuint index, GLint parts, GLenum type, std::size_t stride, std::size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(
        index, parts, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, static_cast<GLsizei>(stride),
        reinterpret_cast<const void*>(offset)); // NOLINT(performance-no-int-to-ptr): OpenGL's way
}

} // namespace

SpritePass::SpritePass() : atlas_side_(std::min(texture_limit(), largest_atlas)) {
    atlas_.allocate({atlas_side_, atlas_side_, 1});
    program_.use();
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
    describe_attribute(0, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, pixel));
    describe_attribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, atlas_place));
    describe_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, tint));
}

void SpritePass::empty_atlas() {
    flush();
    patches_.clear();
    next_corner_ = {0, 0};
    shelf_bottom_ = 0;
}

SpritePass::Patch SpritePass::patch_for(const io::TileFace& face, int halvings) {
    const Key key{face.image, face.x, face.y, face.width, face.height, halvings};
    if (const auto found = patches_.find(key); found != patches_.end()) {
        return found->second;
    }
    // A border repeats the edge, so that filtering never reaches a neighbour.
    const glm::ivec2 size =
        glm::min((glm::ivec2(face.width, face.height) - 1) / (1 << halvings) + 1, atlas_side_ - 2);
    const glm::ivec2 room = size + 2;
    if (next_corner_.x + room.x > atlas_side_) {
        next_corner_ = {0, shelf_bottom_};
    }
    if (next_corner_.y + room.y > atlas_side_) {
        empty_atlas();
    }
    std::vector<Color> texels;
    for (int y = -1; y <= size.y; ++y) {
        for (int x = -1; x <= size.x; ++x) {
            texels.push_back(shrunk_texel(face, size, glm::clamp(glm::ivec2(x, y), glm::ivec2(0), size - 1)));
        }
    }
    atlas_.write({next_corner_, 0}, room, texels.data());
    const Patch patch{next_corner_ + 1, size};
    shelf_bottom_ = std::max(shelf_bottom_, next_corner_.y + room.y);
    next_corner_.x += room.x;
    return patches_[key] = patch;
}

void SpritePass::add(const io::TileSprite& sprite, glm::dvec2 origin, glm::dvec2 scale) {
    const glm::dvec2 middle = origin + to_dvec(sprite.center) * scale;
    const glm::dvec2 across = to_dvec(sprite.across) * scale;
    const glm::dvec2 down = to_dvec(sprite.down) * scale;
    const double width = 2 * glm::length(across);
    const Patch patch =
        patch_for(sprite.face, std::clamp(std::ilogb(1.4 * sprite.face.width / width), 0, 16));
    const double sharpness = std::max(width / patch.size.x, 1.0);
    for (const glm::dvec2 corner : {glm::dvec2(-1, -1), {1, -1}, {-1, 1}, {-1, 1}, {1, -1}, {1, 1}}) {
        const glm::dvec2 texel = glm::dvec2(patch.corner) + glm::dvec2(patch.size) * (corner + 1.0) / 2.0;
        vertices_.push_back(
            {middle + corner.x * across + corner.y * down, glm::dvec3(texel, sharpness), sprite.tint});
    }
    if (vertices_.size() >= batch_vertices) {
        flush();
    }
}

void SpritePass::flush() {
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

void SpritePass::draw(const PlaneFrame& frame, const Document& document) {
    if (document.source != source_) {
        source_ = document.source;
        empty_atlas();
    }
    const PlaneCamera& camera = frame.camera;
    const glm::dvec2 half = camera.viewport / 2.0;
    const glm::dvec2 origin = camera.to_pixel(camera.anchor) - half;
    const glm::dvec2 scale = tile_scale(camera, document);
    const glm::dvec2 low = (-half - origin) / scale;
    const glm::dvec2 high = (half - origin) / scale;

    program_.use();
    program_.set("half_viewport", half);
    program_.set("texel_size", 1.0 / atlas_side_);
    io::for_each_sprite(document, {in_layer(camera.anchor, frame.layer), {low.x, low.y}, {high.x, high.y}},
                        [&](const io::TileSprite& sprite) { add(sprite, origin, scale); });
    flush();
}

} // namespace hexscope::app::render
