#include "render/sprite_pass.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace hexscope::app::render {
namespace {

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

} // namespace

QuadBatch::Patch SpritePass::patch_for(const io::TileFace& face, int halvings) {
    const Key key{face.image, face.x, face.y, face.width, face.height, halvings};
    if (const auto found = patches_.find(key); found != patches_.end()) {
        return found->second;
    }
    // A border repeats the edge, so that filtering never reaches a neighbour.
    const glm::ivec2 size =
        glm::min((glm::ivec2(face.width, face.height) - 1) / (1 << halvings) + 1, quads_.longest_side() - 2);
    io::Image picture{size.x + 2, size.y + 2, {}};
    for (int y = -1; y <= size.y; ++y) {
        for (int x = -1; x <= size.x; ++x) {
            picture.pixels.push_back(
                shrunk_texel(face, size, glm::clamp(glm::ivec2(x, y), glm::ivec2(0), size - 1)));
        }
    }
    const QuadBatch::Patch patch = quads_.store(picture);
    return patches_[key] = patch;
}

void SpritePass::add(const io::TileSprite& sprite, glm::dvec2 origin, glm::dvec2 scale) {
    const glm::dvec2 middle = origin + to_dvec(sprite.center) * scale;
    const glm::dvec2 across = to_dvec(sprite.across) * scale;
    const glm::dvec2 down = to_dvec(sprite.down) * scale;
    const double width = 2 * glm::length(across);
    quads_.add(patch_for(sprite.face, std::clamp(std::ilogb(1.4 * sprite.face.width / width), 0, 16)), middle,
               across, down, sprite.tint);
}

void SpritePass::draw(const PlaneFrame& frame, const Document& document) {
    if (document.source != source_) {
        source_ = document.source;
        quads_.empty_atlas();
    }
    const PlaneCamera& camera = frame.camera;
    const glm::dvec2 half = camera.viewport / 2.0;
    const glm::dvec2 origin = camera.to_pixel(camera.anchor) - half;
    const glm::dvec2 scale = tile_scale(camera, document);
    const glm::dvec2 low = (-half - origin) / scale;
    const glm::dvec2 high = (half - origin) / scale;

    quads_.begin(camera.viewport);
    io::for_each_sprite(document, {in_layer(camera.anchor, frame.layer), {low.x, low.y}, {high.x, high.y}},
                        [&](const io::TileSprite& sprite) { add(sprite, origin, scale); });
    quads_.flush();
}

} // namespace hexscope::app::render
