#include "render/lattice_pass.hpp"

#include <glm/matrix.hpp>

#include <set>

namespace hexscope::app::render {
namespace {

glm::dvec3 to_glm(Vector v) { return {v.x, v.y, v.z}; }

glm::ivec3 box_size(SiteBox box) {
    return glm::ivec3(box.high.q - box.low.q, box.high.r - box.low.r, box.high.layer - box.low.layer) + 1;
}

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

void set_lattice(const Program& program, const LatticeFrame& frame) {
    const auto& [stacking, origin, spread] = frame.camera.space;
    const SiteBox box = frame.volume.box;
    const glm::dmat3 at_rest = site_to_space(stacking, {});
    program.set("sites", 0);
    program.set("letters", 1);
    program.set("volume_size", glm::dvec3(box_size(box)));
    const Coord period = std::ssize(stacking.word());
    program.set("word", glm::dvec2(period, floor_mod(box.low.layer, period)));
    program.set("origin_site", shader_site(stacking, box, origin));
    program.set("site_to_rest", at_rest);
    program.set("site_to_space", site_to_space(stacking, spread));
    program.set("space_to_site", glm::inverse(site_to_space(stacking, spread)));
    program.set("radii", glm::dvec2(ball_radius, stick_radius));
    program.set("hovered_site", frame.hovered ? shader_site(stacking, box, *frame.hovered) : glm::dvec3(0.5));

    const Slicing& slicing = frame.slicing;
    const SliceAxes layers = slice_axes(stacking, slicing.family);
    const glm::dvec3 gradient = to_glm(layers.normal) * at_rest / layers.spacing;
    const double corner = static_cast<double>(slicing.layers_above(box.low)) -
                          glm::dot(gradient, shader_site(stacking, box, box.low));
    program.set("layer_measure", glm::dvec4(gradient, corner));
    program.set("other_layers",
                glm::dvec2(static_cast<int>(slicing.presence(-1)), static_cast<int>(slicing.presence(1))));
}

void set_view(const Program& program, const LatticeFrame& frame) {
    const OrbitCamera& camera = frame.camera;
    const auto [right, up, forward] = camera.axes();
    const Vector target = camera.space.spread.apply(camera.target);

    program.set("view_axes", glm::dmat3(to_glm(right), to_glm(up), to_glm(forward)));
    program.set("target", to_glm(target));
    program.set("zoom", camera.zoom);
    program.set("convergence", camera.convergence());
    program.set("background", frame.background);
    program.set("lit", frame.lit ? 1 : 0);
    program.set("dimming", frame.slicing.others == Others::shown ? 0.3 : 0.08);
    const Slab depths = frame.extent_along(forward);
    program.set("depth_range", glm::dvec2(depths.low, depths.high) - dot(forward, target));

    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> ranges;
    for (const Slab& slab : frame.bounding_slabs()) {
        normals.emplace_back(to_glm(slab.normal));
        ranges.emplace_back(slab.low, slab.high);
    }
    const auto [middle, radius] = frame.bounding_ball();
    program.set("bounding_ball", glm::dvec4(to_glm(middle), radius));
    program.set("slab_normals", normals);
    program.set("slab_ranges", ranges);
}

using SiteTints = std::map<Site, Color>;

void add_changed_tints(const SiteTints& tints, const SiteTints& others, std::set<ChunkKey>& keys) {
    for (const auto& [site, tint] : tints) {
        if (const auto other = others.find(site); other == others.end() || other->second != tint) {
            keys.insert(chunk_of(site));
        }
    }
}

/// Requires tints that lie in the chunk.
ChunkColors chunk_texels(ChunkColors texels, const SiteTints& tints) {
    constexpr std::uint8_t plain_site = 128;
    for (Color& texel : texels) {
        texel.alpha = texel.alpha == 0 ? 0 : plain_site;
    }
    for (const auto& [site, tint] : tints) {
        if (Color& texel = texels[slot_of(site)]; texel.alpha != 0) {
            texel = mix(texel, tint, tint.alpha / 255.0);
            texel.alpha = 255;
        }
    }
    return texels;
}

} // namespace

const Program& LatticePass::program_for(Body body, bool is_fcc) {
    const char* name = body == Body::sphere ? "SPHERE" : body == Body::cell ? "CELL" : "BALL_AND_STICK";
    std::string defines = std::string("#define BODY_") + name + '\n';
    defines += is_fcc ? "#define STACKING_FCC\n" : "";
    std::string source = defines;
    source.append(embedded::lattice_walk_glsl()).append(embedded::lattice_bodies_glsl());
    source.append(embedded::lattice_light_glsl()).append(embedded::lattice_frag());
    return programs_.try_emplace(defines, source).first->second;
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

bool LatticePass::upload_sites(const LatticeFrame& frame, const SiteColors& colors) {
    const SiteBox box = frame.volume.box;
    auto changed = box == box_ ? colors.changes_since(colors_) : std::nullopt;
    if (changed && changed->empty() && frame.tints == drawn_.tints) {
        return false;
    }
    box_ = box;
    colors_ = colors;
    if (!changed) {
        const glm::ivec3 size = box_size(box);
        const std::vector<Color> nothing(static_cast<std::size_t>(size.x) * size.y);
        sites_.allocate(size);
        for (int layer = 0; layer < size.z; ++layer) {
            sites_.write({0, 0, layer}, size, nothing.data());
        }
        changed = colors.document().visible_chunks();
    }
    std::set<ChunkKey> keys(changed->begin(), changed->end());
    add_changed_tints(frame.tints, drawn_.tints, keys);
    add_changed_tints(drawn_.tints, frame.tints, keys);

    std::map<ChunkKey, SiteTints> tints_by_chunk;
    for (const auto& entry : frame.tints) {
        tints_by_chunk[chunk_of(entry.first)].insert(entry);
    }
    for (const ChunkKey key : keys) {
        if (box.contains(key.site())) {
            const ChunkColors texels = chunk_texels(colors.paint(key), tints_by_chunk[key]);
            sites_.write(box_size({box.low, key.site()}) - 1, {chunk_side, chunk_side}, texels.data());
            ++uploads_;
        }
    }
    return true;
}

void LatticePass::draw(const LatticeFrame& frame, const SiteColors& colors) {
    if (!upload_sites(frame, colors) && frame == drawn_) {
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
        cover_target();
    });
}

} // namespace hexscope::app::render
