#include "render/lattice_pass.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <bit>
#include <climits>

namespace hexscope::app::render {
namespace {

constexpr int moving_light_spacing = 5;
constexpr int resting_light_spacing = 2;
constexpr int frames_before_rest = 2;

/// The shaders count q and r in thirds, so that every site has whole numbers.
const glm::dmat3 site_to_grid(glm::dvec3(1.0 / 3, 0, 0), glm::dvec3(0, 1.0 / 3, 0), glm::dvec3(0, 0, 1));

glm::dvec3 as_shader_site(glm::dvec3 in_grid) { return glm::round(in_grid * glm::dvec3(3, 3, 1)); }

/// The uniforms of lattice_space.glsl.
void set_space(const Program& program, const LatticeScene& scene) {
    const OrbitCamera& camera = scene.camera;
    const Coord period = std::ssize(camera.space.stacking.word());
    program.set("word", glm::dvec2(period, floor_mod(scene.box.low.layer, period)));
    program.set("origin_site", as_shader_site(scene.in_grid(camera.space.origin)));
    program.set("site_to_rest", scene.grid_to_rest() * site_to_grid);
    program.set("site_to_space", scene.grid_to_space() * site_to_grid);
    program.set("space_to_site", glm::inverse(scene.grid_to_space() * site_to_grid));
    program.set("layer_measure", scene.layer_measure());
    program.set("solid_layers", scene.solid_layers());

    const auto [right, up, forward] = camera.axes();
    program.set("view_axes", glm::dmat3(to_glm(right), to_glm(up), to_glm(forward)));
    program.set("target", to_glm(camera.space.spread.apply(camera.target)));
    program.set("zoom", camera.zoom);
    program.set("convergence", camera.convergence());
    program.set("background", scene.background);
}

void set_fence(const Program& program, const Fence& fence) {
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> ranges;
    for (const Slab& slab : fence.slabs) {
        normals.emplace_back(to_glm(slab.normal));
        ranges.emplace_back(slab.low, slab.high);
    }
    program.set("bounding_ball", glm::dvec4(to_glm(fence.middle), fence.radius));
    program.set("slab_normals", normals);
    program.set("slab_ranges", ranges);
}

/// The ground is a level plane under the lowest site, with the cells of that layer on it. It fades away
/// around the solid.
void set_ground(const Program& program, const LatticeFrame& frame) {
    const LatticeScene& scene = frame.scene;
    const auto& [stacking, origin, spread] = scene.camera.space;
    const Family upright = scene.camera.upright;
    const SliceAxes level = slice_axes(stacking, upright);
    const Fence fence = scene.fence.value_or(Fence{.middle = scene.camera.target, .radius = 8});
    const Slab slab = scene.fence ? fence.across(upright) : Slab{level.normal, -0.5, 0.5};
    const bool is_upward = dot(slab.normal, level.normal) > 0;
    const Vector normal = is_upward ? slab.normal : -slab.normal;
    const double height = is_upward ? slab.low : -slab.high;
    program.set("ground_plane", glm::dvec4(to_glm(normal), height));
    const Vector middle = spread.apply(fence.middle);
    program.set("ground_disc", glm::dvec4(to_glm(middle - normal * (dot(normal, middle) - height)),
                                          frame.has_ground ? 1.7 * fence.radius + 2 : 0));

    const Coord layer = to_slice(origin, upright).layer +
                        static_cast<Coord>(std::ceil(height * length(spread.undo(normal)) / level.spacing));
    const Site near = to_slice(origin, upright);
    const glm::dmat3 to_cells =
        glm::inverse(glm::dmat3(to_glm(spread.apply(level.first)), to_glm(spread.apply(level.second)),
                                to_glm(spread.apply(level.normal))));
    program.set("space_to_ground", to_cells);
    // Coarser grids are counted from a cell that stays put as the camera moves.
    constexpr Coord period = 4096;
    program.set("ground_origin", glm::dvec2(floor_mod(near.q, period), floor_mod(near.r, period)) +
                                     slice_shift(stacking, upright, near.layer) -
                                     slice_shift(stacking, upright, layer));
    program.set("ground_is_square", is_square(upright) ? 1 : 0);
    program.set("ground_line", frame.ground_line);
    program.set("line_width", frame.scale);
}

/// Between scattered sites a ray can skip little and still goes far, so while they are small on the screen it
/// is quicker to draw each one. Returns the depths beyond the target that hold them, or nothing to walk rays.
std::optional<glm::dvec2> depths_for_points(const LatticeScene& scene) {
    constexpr double most_zoom = 10;
    constexpr double least_farness = 0.35; // So that no point is wider than drivers allow.
    const OrbitCamera& camera = scene.camera;
    if (!scene.fence || camera.zoom > most_zoom || scene.slicing.spread != 1 ||
        scene.slicing.others == Others::faded) {
        return std::nullopt;
    }
    const Vector middle = scene.fence->middle - camera.target;
    const double nearest = dot(middle, camera.axes().forward) - scene.fence->radius;
    return 1 + nearest * camera.convergence() >= least_farness
               ? std::optional(glm::dvec2(nearest, length(middle) + scene.fence->radius))
               : std::nullopt;
}

std::vector<glm::vec3> steps_across_cut(Family family) {
    std::vector<glm::vec3> steps;
    for (const Site above : Stacking::fcc().neighbors({})) {
        if (const Hex thirds = Stacking::fcc().thirds(above); to_slice(above, family).layer == 1) {
            steps.emplace_back(thirds.q, thirds.r, above.layer);
        }
    }
    steps.resize(4, glm::vec3(0));
    return steps;
}

std::string trace_defines(const LatticeScene& scene, bool as_points) {
    const char* body = scene.body == Body::sphere ? "SPHERE"
                       : scene.body == Body::cell ? "CELL"
                                                  : "BALL_AND_STICK";
    const std::string defines =
        std::string("#define BODY_") + body + (scene.hatches_cut ? "\n#define HATCHED\n" : "\n");
    if (as_points) {
        return defines + (scene.camera.zoom < least_shaped_zoom ? "#define SPECKS\n" : "#define POINTS\n");
    }
    if (scene.slicing.spread == 1) {
        return defines + (scene.body == Body::cell ? "#define CELLS_TOUCH\n" : "");
    }
    return defines + (scene.slicing.family != Family::a ? "#define SLANTED_SPREAD\n" : "");
}

void attach(GLenum place, GLuint texture) {
    glFramebufferTexture2D(GL_FRAMEBUFFER, place, GL_TEXTURE_2D, texture, 0);
}

void clear_distances(GLint buffer) {
    const std::array<GLuint, 4> never{std::bit_cast<GLuint>(1e30F)};
    glClearBufferuiv(GL_COLOR, buffer, never.data());
}

} // namespace

const Program& LatticePass::program_for(const std::string& defines,
                                        std::initializer_list<std::string_view> parts,
                                        const LatticeScene& scene, std::string_view vertex) {
    const Stacking& stacking = scene.camera.space.stacking;
    const std::string all = defines + (stacking.is_fcc()             ? "#define STACKING_FCC\n"
                                       : stacking == Stacking::hcp() ? "#define STACKING_HCP\n"
                                                                     : "");
    if (!programs_.contains(all)) {
        const std::string shared = all + std::string(embedded::lattice_space_glsl());
        std::string source = shared;
        for (const std::string_view part : parts) {
            source += part;
        }
        programs_.try_emplace(
            all, source, vertex.empty() ? std::string(embedded::cover_vert()) : shared + std::string(vertex));
    }
    const Program& program = programs_.at(all);
    program.use();
    set_space(program, scene);
    return program;
}

void LatticePass::make_pieces(glm::ivec2 size) {
    target_.resize(size);
    pieces_.clear();
    glBindRenderbuffer(GL_RENDERBUFFER, depths_.id());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, std::min(size.x, texture_limit()),
                          std::min(size.y, texture_limit()));
    for (const ViewPiece& part : target_.pieces()) {
        const glm::dvec2 low = glm::round(part.low * glm::dvec2(size));
        Piece& piece = pieces_.emplace_back();
        piece.size = glm::round(part.high * glm::dvec2(size)) - low;
        piece.middle_pixel = glm::dvec2(size) / 2.0 - low;
        piece.coarse.colors.allocate({(piece.size + 1) / 2, 1});
        piece.coarse.distances.allocate({(piece.size + 1) / 2, 1});
        for (const Surfaces* surfaces : {&piece.solid, &piece.ghost}) {
            surfaces->colors.allocate({piece.size, 1});
            surfaces->distances.allocate({piece.size, 1});
            surfaces->lights.allocate({piece.size / resting_light_spacing + 1, 1});
        }
    }
}

void LatticePass::trace(const LatticeScene& scene, const SiteTextures& sites, Surfaces Piece::*surfaces) {
    const Slicing& slicing = scene.slicing;
    const int step = surfaces == &Piece::coarse ? 2 : 1;
    const std::optional<glm::dvec2> point_depths =
        sites.has_points() && step == 1 ? depths_for_points(scene) : std::nullopt;
    const Program& program = program_for(
        trace_defines(scene, point_depths.has_value()),
        {embedded::lattice_walk_glsl(), embedded::lattice_bodies_glsl(), embedded::lattice_surface_glsl(),
         point_depths ? embedded::lattice_point_frag() : embedded::lattice_trace_frag()},
        scene, point_depths ? embedded::lattice_point_vert() : "");
    program.set("zoom", scene.camera.zoom / step);
    program.set("depth_range", point_depths.value_or(glm::dvec2()));
    program.set("body_reach", body_reach(scene.body));
    sites.bind(program);
    set_fence(program, scene.fence.value_or(Fence{}));
    program.set("radii", glm::dvec2(ball_radius, stick_radius));
    program.set("lit", scene.lit ? 1 : 0);
    program.set("dimming", scene.dimming);
    program.set("most_passed",
                static_cast<double>(most_cells_passed(scene.body, scene.camera).value_or(INT_MAX)));
    program.set("has_faded_layers", slicing.others == Others::faded ? 1 : 0);
    program.set("steps_across_cut", steps_across_cut(slicing.family));

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    constexpr std::array<GLenum, 2> outputs{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    glDrawBuffers(2, outputs.data());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER,
                              point_depths ? depths_.id() : 0);
    for (const Piece& piece : pieces_) {
        attach(outputs[0], (piece.*surfaces).colors.id());
        attach(outputs[1], (piece.*surfaces).distances.id());
        glViewport(0, 0, (piece.size.x + step - 1) / step, (piece.size.y + step - 1) / step);
        glClearBufferfv(GL_COLOR, 0, std::array<GLfloat, 4>{}.data());
        clear_distances(1);
        program.set("middle_pixel", piece.middle_pixel / static_cast<double>(step));
        program.set("piece_size", piece.size);
        if (point_depths) {
            glClear(GL_DEPTH_BUFFER_BIT);
            sites.draw_points();
        } else if (scene.fence) {
            cover_target();
        }
    }
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0);
    attach(outputs[1], 0);
    glDrawBuffers(1, outputs.data());
}

void LatticePass::trace_coarsely(const LatticeScene& scene) {
    trace(scene, sites_, &Piece::coarse);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, enlarged_.id());
    for (const Piece& piece : pieces_) {
        const glm::ivec2 half = (piece.size + 1) / 2;
        for (const Texture Surfaces::*texture : {&Surfaces::colors, &Surfaces::distances}) {
            glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                   (piece.coarse.*texture).id(), 0);
            attach(GL_COLOR_ATTACHMENT0, (piece.solid.*texture).id());
            glBlitFramebuffer(0, 0, half.x, half.y, 0, 0, 2 * half.x, 2 * half.y, GL_COLOR_BUFFER_BIT,
                              GL_NEAREST);
        }
    }
    attach(GL_COLOR_ATTACHMENT0, 0);
}

void LatticePass::light(const LatticeFrame& frame, const SiteTextures& sites, Surfaces Piece::*surfaces,
                        int spacing) {
    const LatticeScene& scene = frame.scene;
    const Program& program = program_for(
        "#define LIGHT\n",
        {embedded::lattice_fill_glsl(), embedded::lattice_cues_glsl(), embedded::lattice_light_frag()},
        scene);
    sites.bind(program);
    set_ground(program, frame);
    program.set("rest_to_grid", glm::inverse(scene.grid_to_rest()));
    program.set("sun", to_glm(scene.camera.sun()));
    program.set("sky", to_glm(scene.camera.upward()));
    program.set("lamp", scene.camera.walking ? 1.0 : 0.0);
    program.set("spread", scene.slicing.spread);
    program.set("light_spacing", spacing);
    program.set("contact", scene.body == Body::ball_and_stick ? 0 : 1 / std::pow(scene.slicing.spread, 4));
    program.set("distances", 4);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    for (const Piece& piece : pieces_) {
        (piece.*surfaces).distances.bind(4);
        attach(GL_COLOR_ATTACHMENT0, (piece.*surfaces).lights.id());
        glViewport(0, 0, piece.size.x / spacing + 1, piece.size.y / spacing + 1);
        clear_distances(0);
        program.set("middle_pixel", piece.middle_pixel);
        program.set("piece_size", piece.size);
        cover_target();
    }
}

void LatticePass::finish(const LatticeFrame& frame) {
    const LatticeScene& scene = frame.scene;
    const bool is_lit = scene.lit && scene.fence;
    const Program& program = program_for(std::string("#define FINISH\n") + (is_lit ? "#define LIT\n" : "") +
                                             (frame.ghost ? "#define GHOST\n" : ""),
                                         {embedded::lattice_finish_frag()}, scene);
    set_ground(program, frame);
    program.set("haze_range", is_lit ? scene.haze_range() : glm::dvec2());
    program.set("light_spacing", light_spacing_);
    program.set("ghost_light_spacing", ghost_light_spacing_);
    const double hover_radius = scene.body == Body::sphere ? 0.5 : scene.body == Body::cell ? 0 : ball_radius;
    program.set("hovered_ball",
                frame.hovered
                    ? glm::dvec4(to_glm(scene.camera.space.position(*frame.hovered)), hover_radius * 1.01)
                    : glm::dvec4(0));
    auto piece = pieces_.begin();
    target_.draw(scene.camera.viewport, [&](glm::dvec2 middle_pixel) {
        const std::array textures{&piece->solid.distances, &piece->solid.colors, &piece->solid.lights,
                                  &piece->ghost.distances, &piece->ghost.colors, &piece->ghost.lights};
        constexpr std::array names{"distances",       "surfaces",       "lights",
                                   "ghost_distances", "ghost_surfaces", "ghost_lights"};
        for (int i = 0; i < std::ssize(names); ++i) {
            textures[i]->bind(4 + i);
            program.set(names[i], 4 + i);
        }
        program.set("middle_pixel", middle_pixel);
        program.set("piece_size", (piece++)->size);
        clear(scene.background);
        cover_target();
    });
}

void LatticePass::draw(const LatticeFrame& frame, const SiteColors& colors) {
    const LatticeScene& scene = frame.scene;
    if (!drawn_ || drawn_->scene.camera.viewport != scene.camera.viewport) {
        make_pieces(scene.camera.viewport);
        drawn_.reset();
    }
    const bool is_new = sites_.update(scene, colors) || !drawn_ || drawn_->scene != scene ||
                        drawn_->has_ground != frame.has_ground;
    still_frames_ = is_new ? 0 : std::min(still_frames_ + 1, frames_before_rest + 1);
    const bool comes_to_rest = still_frames_ == frames_before_rest;
    const bool is_traced = is_new || (comes_to_rest && sites_.is_fog());
    if (is_traced) {
        is_new&& sites_.is_fog() ? trace_coarsely(scene) : trace(scene, sites_, &Piece::solid);
    }
    const auto spacing_of = [&](int points) {
        return static_cast<int>(std::ceil(std::max(frame.scale, 1.0) * points));
    };
    const bool had_ghost = drawn_ && drawn_->ghost;
    const bool is_new_ghost = frame.ghost && (ghost_sites_.update(frame.ghost->scene, frame.ghost->colors) ||
                                              !had_ghost || drawn_->ghost->scene != frame.ghost->scene);
    if (is_new_ghost) {
        trace(frame.ghost->scene, ghost_sites_, &Piece::ghost);
        ghost_light_spacing_ = spacing_of(resting_light_spacing + 1);
        light({frame.ghost->scene, {}, {}, false, {}}, ghost_sites_, &Piece::ghost, ghost_light_spacing_);
    }
    const bool has_new_light = scene.lit && scene.fence && (is_new || comes_to_rest);
    if (has_new_light) {
        light_spacing_ = spacing_of(is_new ? moving_light_spacing : resting_light_spacing);
        light(frame, sites_, &Piece::solid, light_spacing_);
    }
    if (is_traced || is_new_ghost || has_new_light || had_ghost != frame.ghost.has_value() ||
        drawn_->hovered != frame.hovered || drawn_->scale != frame.scale) {
        finish(frame);
    }
    drawn_ = frame;
}

} // namespace hexscope::app::render
