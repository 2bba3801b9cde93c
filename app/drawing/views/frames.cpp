#include "drawing/views/frames.hpp"

#include "drawing/art/map_art.hpp"
#include "drawing/views/overlays.hpp"

#include <hexscope/io/tile_art.hpp>

#include <limits>

namespace hexscope::app {
namespace {

/// From a site's centre to just past the farthest point of its body.
double body_reach(Body body) { return body == Body::cell ? 0.77 : 0.52; }

/// Small tiles show little but their colour, and there would be too many to draw quickly.
bool shows_tile_images(const Workspace& state, double scale) {
    constexpr double least_pixels = 12;
    const PlaneCamera& camera = state.views().plane();
    const Document& document = state.colors().document();
    return state.display().tile_images && state.colors().tints().empty() &&
           camera.zoom * std::sqrt(camera.grid.stretch.x * camera.grid.stretch.y) >= least_pixels * scale &&
           state.slicing().family == Family::a && state.colors().coloring().by == Coloring::By::top_channel &&
           camera.grid.orientation == document.orientation() && io::tile_spacing(document);
}

} // namespace

glm::dvec2 tile_scale(const PlaneCamera& camera, const Document& document) {
    const Point stretch = io::tile_stretch(document);
    return camera.zoom / io::tile_spacing(document).value_or(1) * camera.grid.stretch /
           glm::dvec2(stretch.x, stretch.y);
}

PlaneFrame plane_frame(const Workspace& state, double scale) {
    const Slicing& slicing = state.slicing();
    PlaneFrame frame{state.views().plane(), slicing.family, slicing.active, state.theme().canvas,
                     state.theme().grid};
    frame.line_width = state.display().grid ? std::clamp(frame.camera.zoom / 36, scale, 2.5 * scale) : 0;
    frame.tile_images = shows_tile_images(state, scale);
    const auto hides_ground = [](const Tint& tint) { return tint.strength > 0.6; };
    frame.shows_ground = !frame.tile_images && state.colors().coloring().by == Coloring::By::top_channel &&
                         std::ranges::none_of(state.colors().tints(), hides_ground);
    frame.has_art =
        frame.family == Family::a && (state.display().as_poster || !state.display().panel->hides_art);
    frame.is_illustrated = frame.shows_ground && frame.has_art && is_illustrated(state.document());
    frame.line_width = frame.is_illustrated ? std::min(frame.line_width, 1.4 * scale) : frame.line_width;
    frame.scale = scale;
    return frame;
}

std::optional<ArtView> PlaneFrame::art_view() const {
    if (!has_art) {
        return std::nullopt;
    }
    return ArtView{in_layer(camera.anchor, layer),
                   camera.to_pixel(camera.anchor),
                   camera.grid.basis() * camera.zoom,
                   camera.viewport,
                   scale,
                   shows_ground};
}

LatticeFrame lattice_frame(const Workspace& state) {
    LatticeFrame frame{state.views().orbit(), state.views().volume(), state.slicing(),    state.drawn_body(),
                       state.look().lit,      state.theme().canvas,   state.hover().site, {}};
    for (const Marks marks = view_marks(state); const Mark& mark : marks.marks) {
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

std::array<Slab, LatticeFrame::slab_count> LatticeFrame::bounding_slabs() const {
    const Spread& spread = camera.space.spread;
    std::array<Slab, slab_count> slabs{};
    for (std::size_t i = 0; i < slab_count; ++i) {
        // FCC's axes are the normals of its shapes' faces; three more fit the sides of columns and boxes.
        const Vector rest = i < lattice_axes.size() ? axis_vector(lattice_axes[i])
                                                    : thirds_to_vector(hollows[i - lattice_axes.size()], 0);
        slabs[i] = extent_along(unit(spread.undo(rest)));
    }
    Slab& across_layers = slabs[index_in(lattice_axes, name(slicing.family), &LatticeAxis::name)];
    const double active =
        dot(spread.axis, camera.space.position(from_slice({0, 0, slicing.active}, slicing.family)));
    if (slicing.presence(1) == Presence::hidden) {
        across_layers.high = std::clamp(active, across_layers.low, across_layers.high);
    }
    if (slicing.presence(-1) == Presence::hidden) {
        across_layers.low = std::clamp(active, across_layers.low, across_layers.high);
    }
    for (Slab& slab : slabs) {
        slab.low -= body_reach(body);
        slab.high += body_reach(body);
    }
    return slabs;
}

std::pair<Vector, double> LatticeFrame::bounding_ball() const {
    const auto middle_along = [&](Vector axis) {
        const Slab slab = extent_along(axis);
        return (slab.low + slab.high) / 2;
    };
    const LatticeSpace& space = camera.space;
    const Vector middle =
        space.spread.undo({middle_along({1, 0, 0}), middle_along({0, 1, 0}), middle_along({0, 0, 1})});
    double radius = 0;
    for (const Site site : volume.hull) {
        radius = std::max(radius, length(space.stacking.offset(space.origin, site) - middle));
    }
    return {middle, radius + body_reach(body)};
}

} // namespace hexscope::app
