// Cameras as scripts describe them: in cells and degrees, whatever the window's size.

#include "workspace/cameras/views.hpp"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

namespace hexscope::app {
namespace {

double shorter_side(glm::dvec2 viewport) { return std::min(viewport.x, viewport.y); }

} // namespace

void Views::let_go() {
    zoomed_to_.clear();
    placed_ = {};
    glide_.reset();
}

Aim Views::aim() const { return {glm::degrees(orbit_.yaw), glm::degrees(orbit_.pitch)}; }

void Views::apply(const Aim& action) {
    if (action.glides) {
        glide_ = Glide{aim(), action};
        return;
    }
    orbit_.yaw = glm::radians(action.yaw_degrees);
    orbit_.pitch = glm::radians(std::clamp(action.pitch_degrees, -90.0, 90.0));
    refit();
}

void Views::apply(const Advance& action) {
    constexpr double pause = 0.4;
    constexpr double end = 2.6;
    if (!glide_) {
        return;
    }
    glide_->seconds += action.seconds;
    const double share = glm::smoothstep(pause, end, glide_->seconds);
    apply(Aim{glm::mix(glide_->from.yaw_degrees, glide_->to.yaw_degrees, share),
              glm::mix(glide_->from.pitch_degrees, glide_->to.pitch_degrees, share)});
    if (glide_->seconds >= end) {
        glide_.reset();
    }
}

PlaceCamera Views::place_of(View view) const {
    if (view == View::plane) {
        const glm::dvec2 middle = to_vec(plane_.anchor) + plane_.offset;
        return {view, {middle.x, middle.y, 0}, shorter_side(plane_.viewport) / plane_.zoom};
    }
    return {view, document_.stacking.position(orbit_.space.origin) + orbit_.target,
            shorter_side(orbit_.viewport) / orbit_.zoom};
}

void Views::apply(const PlaceCamera& action) {
    placed_[static_cast<std::size_t>(action.view)] = action;
    const double cells = std::max(action.cells_across, 0.01);
    if (action.view == View::plane) {
        plane_fitted_ = false;
        plane_.anchor = {};
        plane_.offset = {0, 0};
        plane_.move({action.middle.x, action.middle.y});
        plane_.zoom =
            std::clamp(shorter_side(plane_.viewport) / cells, PlaneCamera::min_zoom, PlaneCamera::max_zoom);
        return;
    }
    orbit_fitted_ = false;
    orbit_.center_on(document_.stacking.nearest_site(action.middle, {}));
    orbit_.target = action.middle - document_.stacking.position(orbit_.space.origin);
    orbit_.zoom =
        std::clamp(shorter_side(orbit_.viewport) / cells, OrbitCamera::min_zoom, OrbitCamera::max_zoom);
    update_volume();
}

} // namespace hexscope::app
