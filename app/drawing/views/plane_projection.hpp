#pragma once

#include "workspace/workspace.hpp"

namespace hexscope::app {

/// Takes places in space to the pixels of the 2D view.
class PlaneProjection {
public:
    explicit PlaneProjection(const Workspace& state)
        : stacking_(state.stacking()), camera_(state.views().plane()), slicing_(state.slicing()),
          axes_(slice_axes(state.stacking(), slicing_.family)) {}

    /// The pixels across a cell, the narrower way.
    [[nodiscard]] double cell_size() const {
        return camera_.zoom * std::min(camera_.grid.stretch.x, camera_.grid.stretch.y);
    }

    /// A direction in space, in steps between neighbours on screen.
    [[nodiscard]] glm::dvec2 flatten(Vector v) const {
        const glm::dvec2 stretch = camera_.grid.square ? glm::dvec2(1) : camera_.grid.stretch;
        const glm::dvec2 first = camera_.grid.basis()[0] / stretch;
        return stretch * (first * dot(v, axes_.first) +
                          glm::dvec2(-first.y, first.x) * dot(v, cross(axes_.normal, axes_.first)));
    }

    [[nodiscard]] glm::dvec2 pixel_of(Place place) const {
        const Site in_slice = to_slice(place.site, slicing_.family);
        const auto shift = [&](Coord layer) { return slice_shift(stacking_, slicing_.family, layer); };
        return camera_.to_pixel(in_slice.cell(), shift(in_slice.layer) - shift(slicing_.active)) +
               flatten(place.offset) * camera_.zoom;
    }

    [[nodiscard]] double layers_above(Place place) const {
        return static_cast<double>(slicing_.layers_above(place.site)) +
               dot(place.offset, axes_.normal) / axes_.spacing;
    }

    [[nodiscard]] bool is_in_layer(Place place) const { return std::abs(layers_above(place)) < 0.01; }

    [[nodiscard]] bool in_view(glm::dvec2 pixel) const {
        const double margin =
            0.6 * camera_.zoom * std::max(camera_.grid.stretch.x, camera_.grid.stretch.y) + 10;
        return std::min(pixel.x, pixel.y) > -margin && pixel.x < camera_.viewport.x + margin &&
               pixel.y < camera_.viewport.y + margin;
    }

    /// Calls `visit(site, pixel)`.
    template <typename Visit>
    void for_each_in_view(Coord layer, Visit visit) const {
        const auto [low, high] = camera_.visible_range();
        for (Coord r = low.r; r <= high.r; ++r) {
            for (Coord q = low.q; q <= high.q; ++q) {
                const Site site = from_slice({q, r, layer}, slicing_.family);
                if (const glm::dvec2 pixel = pixel_of({site}); in_view(pixel) && in_range(site)) {
                    visit(site, pixel);
                }
            }
        }
    }

private:
    const Stacking& stacking_;
    const PlaneCamera& camera_;
    Slicing slicing_;
    SliceAxes axes_;
};

} // namespace hexscope::app
