#include "drawing/views/frames.hpp"

#include "drawing/art/map_art.hpp"

#include <hexscope/io/tile_art.hpp>

namespace hexscope::app {
namespace {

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

} // namespace hexscope::app
