#include "drawing/views/lattice_frame.hpp"

#include "drawing/views/overlays.hpp"

#include <hexscope/map/extent.hpp>

namespace hexscope::app {
namespace {

GhostScene ghost_scene(const Workspace& state, const Ghost& ghost) {

    const SiteBox box = volume_box(*bounding_box(ghost.hull), state.hover().site.value_or(ghost.hull.front()),
                                   state.views().side_limit());
    const Volume volume = make_volume(ghost.document, ghost.hull, box, {}, ghost.document);
    LatticeScene scene{.camera = state.views().orbit(), .box = box, .body = state.drawn_body()};
    scene.slicing = {.family = state.slicing().family, .spread = state.slicing().spread};
    if (!volume.hull.empty()) {
        scene.fence = volume.fence(scene.camera.space, scene.slicing, scene.body);
    }
    return {scene, {ghost.document, {}, {}}};
}

} // namespace

LatticeFrame lattice_frame(const Workspace& state, double scale) {
    const Volume& volume = state.views().volume();
    LatticeScene scene{state.views().orbit(), volume.box,         {},
                       state.slicing(),       state.drawn_body(), state.look().lit};
    if (!volume.hull.empty()) {
        scene.fence = volume.fence(scene.camera.space, scene.slicing, scene.body);
    }
    // Spread layers have nothing to cut through, and a lesson cuts to show layers being laid.
    scene.hatches_cut =
        scene.slicing.others == Others::cut_above && scene.slicing.spread == 1 && !state.guidance().is_active;
    // It shows which layer the 2D view has.
    scene.dimming = state.display().show_plane && scene.slicing.others == Others::shown ? 0.22 : 0;
    // Daylight at the end of a tunnel shows the way out.
    constexpr Color sky = rgb(0xB4D4F0);
    scene.background = scene.camera.walking && scene.lit ? sky : state.theme().canvas;
    const Marks marks = view_marks(state);
    for (const Mark& mark : marks.marks) {
        if (mark.tint > 0) {
            scene.tints[mark.place.site] = faded(mark.color, mark.tint);
        }
    }
    LatticeFrame frame{scene,
                       {},
                       state.hover().site,
                       state.display().grid,
                       scene.background == sky ? theme(true).border : state.theme().border,
                       scale};
    if (marks.ghost && !marks.ghost->hull.empty() && marks.ghost->document.stacking == state.stacking()) {
        frame.ghost = ghost_scene(state, *marks.ghost);
    }
    return frame;
}

glm::dvec3 LatticeScene::in_grid(Site site) const {
    const Hex thirds = camera.space.stacking.thirds(site) - box.low.cell() * 3;
    return glm::dvec3(thirds.q, thirds.r, site.layer - box.low.layer) / glm::dvec3(3, 3, 1);
}

glm::dmat3 LatticeScene::grid_to_rest() const {
    return {to_glm(thirds_to_vector({3, 0}, 0)), to_glm(thirds_to_vector({0, 3}, 0)),
            glm::dvec3(0, 0, camera.space.stacking.layer_spacing())};
}

glm::dmat3 LatticeScene::grid_to_space() const {
    const Spread& spread = camera.space.spread;
    return glm::dmat3(to_glm(spread.apply({1, 0, 0})), to_glm(spread.apply({0, 1, 0})),
                      to_glm(spread.apply({0, 0, 1}))) *
           grid_to_rest();
}

glm::dvec4 LatticeScene::layer_measure() const {
    const SliceAxes layers = slice_axes(camera.space.stacking, slicing.family);
    const glm::dvec3 gradient = to_glm(layers.normal) * grid_to_rest() / layers.spacing;
    return {gradient,
            static_cast<double>(slicing.layers_above(box.low)) - glm::dot(gradient, in_grid(box.low))};
}

glm::dvec2 LatticeScene::solid_layers() const {
    constexpr double all = 1e12;
    return {slicing.presence(-1) == Presence::solid ? -all : -0.5,
            slicing.presence(1) == Presence::solid ? all : 0.5};
}

glm::dvec2 LatticeScene::haze_range() const {
    if (camera.walking) {
        return {10, 160};
    }
    const Spread& spread = camera.space.spread;
    const Vector forward = camera.axes().forward;
    const double middle = dot(forward, spread.apply(fence->middle - camera.target));
    const double reach = fence->radius * length(spread.apply(forward));
    return {middle - 0.2 * reach, middle + reach + 2};
}

} // namespace hexscope::app
