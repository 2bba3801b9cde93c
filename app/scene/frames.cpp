#include "scene/frames.hpp"

#include "scene/marks.hpp"

#include <limits>

namespace hexscope::scene {

using workspace::Presence;

PlaneFrame plane_frame(const workspace::Workspace& state, double scale) {
    const Theme& colors = theme(state.display().light_theme);
    const workspace::PlaneCamera& camera = state.views().plane();
    const double width = state.display().grid ? std::clamp(camera.zoom / 36, scale, 2.5 * scale) : 0;
    return {camera, state.slicing().family, state.slicing().active, colors.canvas, colors.grid, width};
}

LatticeFrame lattice_frame(const workspace::Workspace& state) {
    LatticeFrame frame{state.views().orbit(), state.views().volume(),
                       state.slicing(),       state.look().body,
                       state.look().lit,      theme(state.display().light_theme).canvas,
                       state.hover().site,    {}};
    for (const Marks marks = scene_marks(state); const Mark& mark : marks.marks) {
        if (mark.tint > 0) {
            frame.tints[mark.place.site] = faded(mark.color, mark.tint);
        }
    }
    return frame;
}

Slab LatticeFrame::extent_along(Vector normal) const {
    Slab slab{normal, std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    for (const Site site : volume.hull) {
        const double at = dot(normal, camera.space.position(site));
        slab.low = std::min(slab.low, at);
        slab.high = std::max(slab.high, at);
    }
    return slab;
}

std::array<Slab, LatticeFrame::slab_count> LatticeFrame::fence() const {
    const Spread& spread = camera.space.spread;
    const double reach = body == Body::cell ? 0.77 : 0.51;
    std::array<Slab, slab_count> slabs{};
    for (std::size_t i = 0; i < slab_count; ++i) {
        // FCC's axes are the normals of its shapes' faces; three more fit the sides of columns and boxes.
        const Vector rest = i < lattice_axes.size() ? axis_vector(lattice_axes[i])
                                                    : thirds_to_vector(hollows[i - lattice_axes.size()], 0);
        slabs[i] = extent_along(unit(spread.undo(rest)));
    }
    Slab& across_layers = slabs[static_cast<std::size_t>(slicing.family)];
    const double active =
        dot(spread.axis, camera.space.position(from_slice({0, 0, slicing.active}, slicing.family)));
    if (slicing.presence(1) == Presence::hidden) {
        across_layers.high = std::clamp(active, across_layers.low, across_layers.high);
    }
    if (slicing.presence(-1) == Presence::hidden) {
        across_layers.low = std::clamp(active, across_layers.low, across_layers.high);
    }
    for (Slab& slab : slabs) {
        slab.low -= reach;
        slab.high += reach;
    }
    return slabs;
}

} // namespace hexscope::scene
