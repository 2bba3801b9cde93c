#include "figure/depth_cues.hpp"

#include <glm/glm.hpp>

namespace hexscope::app::figure {
namespace as_glsl {

using glm::clamp, glm::exp, glm::exp2, glm::max, glm::mix, glm::sqrt;
using glm::vec2, glm::vec3, glm::vec4;

/// What lattice_fill.glsl and its uniforms are to the window.
struct Cues {
    template <typename Read>
    static float blended(vec3 at, Read read) {
        const glm::ivec3 low = glm::floor(at);
        float sum = 0;
        GridRegion{low, low + 2}.for_each([&](glm::ivec3 texel) {
            const vec3 share = 1.0F - glm::abs(at - vec3(texel));
            sum += share.x * share.y * share.z * read(texel);
        });
        return sum;
    }

    [[nodiscard]] float site_fill(vec3 at) const {
        const auto layer_fill = [&](float layer) {
            const Coord shift =
                scene.camera.space.stacking.shift(scene.box.low.layer + static_cast<Coord>(layer));
            return blended({vec2(at) - static_cast<float>(shift) / 3, layer},
                           [&](glm::ivec3 site) { return occupancy.is_filled(site) ? 1.0F : 0.0F; });
        };
        return mix(layer_fill(std::floor(at.z)), layer_fill(std::floor(at.z) + 1), glm::fract(at.z));
    }

    [[nodiscard]] float block_fill(vec3 at, float side) const {
        const GridRegion level = occupancy.level_region(std::ilogb(side));
        return blended((at + 0.5F) / side - 0.5F, [&](glm::ivec3 block) {
            const bool is_inside = block == clamp(block, glm::ivec3(0), level.size() - 1);
            return is_inside ? static_cast<float>(occupancy.fills()[level.low + block]) / 255 : 0.0F;
        });
    }

#include "shaders/lattice_cues.glsl"

    const LatticeScene& scene;
    const Occupancy& occupancy;
    vec4 layer_measure = scene.layer_measure();
    vec2 solid_layers = scene.solid_layers();
    glm::mat3 rest_to_grid = glm::inverse(scene.grid_to_rest());
    vec3 sun = to_glm(scene.camera.sun());
    vec3 sky = to_glm(scene.camera.upward());
    float lamp = scene.camera.walking ? 1.0F : 0.0F;
    float spread = static_cast<float>(scene.slicing.spread);
};

} // namespace as_glsl

DepthCues::DepthCues(const LatticeScene& scene, const SiteColors& colors)
    : scene_(scene), occupancy_(scene.camera.space.stacking, scene.box, {}) {
    for (const ChunkKey key : colors.document().visible_chunks()) {
        if (scene.box.contains(key.site())) {
            occupancy_.set_chunk(key, colors.paint(key));
        }
    }
    occupancy_.refresh();
}

double DepthCues::brightness(Site site, Vector offset) const {
    const OrbitCamera& camera = scene_.camera;
    as_glsl::Cues cues{scene_, occupancy_};
    const Vector point = camera.space.position(site) + offset;
    const Vector sight =
        camera.axes().forward + (point - camera.space.spread.apply(camera.target)) * camera.convergence();
    const glm::vec3 to_eye = to_glm(-unit(sight));
    const glm::vec3 at = glm::vec3(scene_.in_grid(site)) + cues.rest_to_grid * glm::vec3(to_glm(offset));
    // Only a walker's lamp needs the distance, and then the eye is 1 from the target.
    return cues.brightness(at, cues.broad_normal(at, to_eye), to_eye, static_cast<float>(length(sight)));
}

bool DepthCues::is_cut_face(Site site) const {
    const Slicing& slicing = scene_.slicing;
    const Stacking& stacking = scene_.camera.space.stacking;
    const auto is_lost = [&](Site other) {
        return slicing.layers_above(other) == 1 && scene_.box.contains(other) &&
               occupancy_.is_filled(size_of({scene_.box.low, other}) - 1);
    };
    return scene_.hatches_cut && slicing.layers_above(site) == 0 &&
           std::ranges::count_if(stacking.neighbors(site), is_lost) >= (stacking.is_prism() ? 1 : 2);
}

} // namespace hexscope::app::figure
