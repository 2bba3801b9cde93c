#include "render/lattice_pass.hpp"

#include "render/shaders.hpp"

#include <glm/matrix.hpp>

namespace hexscope::render {
namespace {

glm::dvec3 to_glm(Vector v) { return {v.x, v.y, v.z}; }

/// A site as the shader numbers it.
glm::dvec3 shader_site(const Stacking& stacking, SiteBox box, Site site) {
    const Hex thirds = stacking.thirds(site) - box.low.cell() * 3;
    return {thirds.q, thirds.r, site.layer - box.low.layer};
}

glm::dmat3 site_to_space(const Stacking& stacking, Spread spread) {
    return {to_glm(spread.apply(thirds_to_vector({1, 0}, 0))),
            to_glm(spread.apply(thirds_to_vector({0, 1}, 0))),
            to_glm(spread.apply({0, 0, stacking.layer_spacing()}))};
}

void set_lattice(const Program& program, const scene::LatticeFrame& frame) {
    const auto& [stacking, origin, spread] = frame.camera.space;
    const SiteBox box = frame.volume.box;
    const glm::dmat3 at_rest = site_to_space(stacking, {});
    const glm::dvec3 origin_site = shader_site(stacking, box, origin);
    program.set("sites", 0);
    program.set("letters", 1);
    program.set("volume_size", glm::dvec3(box_size(box)));
    const Coord period = std::ssize(stacking.word());
    program.set("word", glm::dvec2(period, floor_mod(box.low.layer, period)));
    program.set("origin_site", origin_site);
    program.set("site_to_rest", at_rest);
    program.set("site_to_space", site_to_space(stacking, spread));
    program.set("space_to_site", glm::inverse(site_to_space(stacking, spread)));
    program.set("radii", glm::dvec2(ball_radius, stick_radius));
    program.set("hovered_site", frame.hovered ? shader_site(stacking, box, *frame.hovered) : glm::dvec3(0.5));

    const workspace::Slicing& slicing = frame.slicing;
    const SliceFrame layers = slice_frame(stacking, slicing.family);
    const glm::dvec3 gradient = to_glm(layers.normal) * at_rest / layers.spacing;
    const double corner = static_cast<double>(slicing.layers_above(box.low)) -
                          glm::dot(gradient, shader_site(stacking, box, box.low));
    program.set("layer_measure", glm::dvec4(gradient, corner));
    program.set("other_layers",
                glm::dvec2(static_cast<int>(slicing.presence(-1)), static_cast<int>(slicing.presence(1))));
}

void set_view(const Program& program, const scene::LatticeFrame& frame) {
    const workspace::OrbitCamera& camera = frame.camera;
    const auto [right, up, forward] = camera.axes();
    const Vector target = camera.space.spread.apply(camera.target);

    program.set("view_axes", glm::dmat3(to_glm(right), to_glm(up), to_glm(forward)));
    program.set("target", to_glm(target));
    program.set("zoom", camera.zoom);
    program.set("convergence", camera.convergence());
    program.set("background", frame.background);
    program.set("lit", frame.lit ? 1 : 0);
    program.set("dimming", frame.slicing.others == workspace::Others::shown ? 0.3 : 0.08);
    const scene::Slab depths = frame.extent_along(forward);
    program.set("depth_range", glm::dvec2(depths.low, depths.high) - dot(forward, target));

    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> ranges;
    for (const scene::Slab& slab : frame.fence()) {
        normals.emplace_back(to_glm(slab.normal));
        ranges.emplace_back(slab.low, slab.high);
    }
    const auto [middle, radius] = frame.bounding_ball();
    program.set("bounding_ball", glm::dvec4(to_glm(middle), radius));
    program.set("slab_normals", normals);
    program.set("slab_ranges", ranges);
}

} // namespace

const Program& LatticePass::program_for(Body body, bool is_fcc) {
    const std::pair variant{body, is_fcc};
    if (!programs_.contains(variant)) {
        constexpr std::array names{"SPHERE", "BALL_AND_STICK", "CELL"};
        std::string source = std::string("#define BODY_") + names[static_cast<std::size_t>(body)] + '\n';
        source += is_fcc ? "#define STACKING_FCC\n" : "";
        source.append(embedded::lattice_walk_glsl()).append(embedded::lattice_bodies_glsl());
        source.append(embedded::lattice_light_glsl()).append(embedded::lattice_frag());
        programs_.try_emplace(variant, source);
    }
    return programs_.at(variant);
}

void LatticePass::upload_letters(const Stacking& stacking) {
    word_ = stacking.word();
    std::vector<Color> letters(word_.size());
    const auto byte = [](Coord value) { return static_cast<std::uint8_t>(value); };
    for (Coord layer = 0; layer < std::ssize(word_); ++layer) {
        letters[layer] = {byte(stacking.shift(layer)), byte(1 + stacking.lean(layer)),
                          byte(1 - stacking.lean(layer - 1))};
    }
    letters_.allocate({word_.size(), 1, 1}, letters.data());
}

void LatticePass::draw(const scene::LatticeFrame& frame, const SiteColors& colors) {
    if (!sites_.update(colors, frame.volume.box, frame.tints) && frame == drawn_) {
        return;
    }
    drawn_ = frame;
    if (frame.camera.space.stacking.word() != word_) {
        upload_letters(frame.camera.space.stacking);
    }
    target_.draw(frame.camera.viewport, [&](glm::dvec2 middle_pixel) {
        clear(frame.background);
        if (frame.volume.hull.empty()) {
            return;
        }
        const Program& program = program_for(frame.body, frame.camera.space.stacking.is_fcc());
        program.use();
        letters_.bind(1);
        sites_.bind(0);
        program.set("middle_pixel", middle_pixel);
        set_lattice(program, frame);
        set_view(program, frame);
        program.draw();
    });
}

} // namespace hexscope::render
