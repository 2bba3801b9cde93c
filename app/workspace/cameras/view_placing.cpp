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
    homing_.reset();
}

Aim Views::aim() const { return {glm::degrees(orbit_.yaw), glm::degrees(orbit_.pitch)}; }

void Views::apply(const Aim& action) {
    stop_walking();
    if (action.glides) {
        glide_ = Glide{aim(), action};
        return;
    }
    orbit_.yaw = glm::radians(action.yaw_degrees);
    orbit_.pitch = glm::radians(std::clamp(action.pitch_degrees, -90.0, 90.0));
    refit();
}

void Views::apply(const Advance& action) {
    if (walk_) {
        walk_->walker.advance(orbit_, action.seconds, solid_sites(document_, volume_, slicing_));
        update_volume();
    }
    if (homing_) {
        const Vector left = document_.stacking.offset(orbit_.space.origin, *homing_) - orbit_.target;
        orbit_.target = orbit_.target + left * std::min(12 * action.seconds, 1.0);
        orbit_.pan({0, 0});
        if (length(left) * orbit_.zoom < 3) {
            orbit_.center_on(*std::exchange(homing_, {}));
        }
        update_volume();
    }
    if (!glide_) {
        return;
    }
    glide_->seconds += action.seconds;
    const double share = glm::smoothstep(glide_->pause, glide_->end, glide_->seconds);
    apply(Aim{glm::mix(glide_->from.yaw_degrees, glide_->to.yaw_degrees, share),
              glm::mix(glide_->from.pitch_degrees, glide_->to.pitch_degrees, share)});
    if (glide_->seconds >= glide_->end) {
        glide_.reset();
    }
}

void Views::apply(const LookFrom& action) {
    stop_walking();
    const bool is_there = dot(orbit_.axes().forward, action.side) < -0.9999;
    const Vector side = is_there ? -action.side : action.side;
    const SliceAxes level = slice_axes(document_.stacking, orbit_.upright);
    const double rise = std::clamp(dot(side, level.normal), -1.0, 1.0);
    const double yaw = std::abs(rise) > 0.9999
                           ? plane_yaw(orbit_.upright)
                           : std::atan2(dot(side, level.first), dot(side, cross(level.normal, level.first)));
    const Aim from = aim();
    const Aim to{from.yaw_degrees + std::remainder(glm::degrees(yaw) - from.yaw_degrees, 360),
                 glm::degrees(std::asin(rise))};
    glide_ = Glide{.from = from, .to = to, .pause = 0, .end = 0.3};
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
    stop_walking();
    orbit_fitted_ = false;
    orbit_.center_on(document_.stacking.nearest_site(action.middle, {}));
    orbit_.target = action.middle - document_.stacking.position(orbit_.space.origin);
    orbit_.zoom =
        std::clamp(shorter_side(orbit_.viewport) / cells, OrbitCamera::min_zoom, OrbitCamera::max_zoom);
    update_volume();
}

} // namespace hexscope::app
