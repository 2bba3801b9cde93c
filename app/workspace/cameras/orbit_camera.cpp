#include "workspace/cameras/orbit_camera.hpp"

#include <hexscope/map/extent.hpp>

#include <glm/common.hpp>

#include <numbers>

namespace hexscope::app {

ViewAxes OrbitCamera::axes() const {
    const SliceAxes level = slice_axes(space.stacking, upright);
    const Vector south = cross(level.normal, level.first);
    const Vector toward_eye = south * std::cos(yaw) + level.first * std::sin(yaw);
    return {level.first * std::cos(yaw) - south * std::sin(yaw),
            level.normal * std::cos(pitch) - toward_eye * std::sin(pitch),
            -(toward_eye * std::cos(pitch) + level.normal * std::sin(pitch))};
}

Vector OrbitCamera::upward() const { return slice_axes(space.stacking, upright).normal; }

Vector OrbitCamera::sun() const {
    OrbitCamera lamp = *this;
    lamp.yaw = (walking ? walk_yaw : yaw) - 1.05;
    lamp.pitch = 0.82;
    return -lamp.axes().forward;
}

Vector OrbitCamera::eye() const { return target - space.spread.undo(axes().forward * (1 / convergence())); }

void OrbitCamera::place_eye(Vector eye) {
    target = eye + space.spread.undo(axes().forward * (1 / convergence()));
    pan({0, 0});
}

void OrbitCamera::look(glm::dvec2 pixels) {
    const Vector from = eye();
    orbit(pixels * 0.7);
    place_eye(from);
}

double OrbitCamera::convergence() const {
    if (walking) {
        return 1;
    }
    // Never so near that the eye is inside the sphere at the target.
    return orthographic ? 0 : std::min(zoom / (1.7 * std::max(viewport.x, viewport.y)), 0.5);
}

OrbitCamera::Sight OrbitCamera::sight_through(glm::dvec2 pixel) const {
    const ViewAxes view = axes();
    const glm::dvec2 from_middle = (pixel - viewport / 2.0) / zoom;
    const Vector aside = view.right * from_middle.x - view.up * from_middle.y;
    const Vector direction = view.forward + aside * convergence();
    return {{space.spread.apply(target) + aside, unit(direction)},
            -length(direction) / std::max(convergence(), 1e-9)};
}

std::optional<Projected> OrbitCamera::project(Vector point) const {
    const ViewAxes view = axes();
    const Vector relative = point - space.spread.apply(target);
    const double depth = dot(relative, view.forward);
    const double farness = 1 + depth * convergence();
    if (farness < 0.05) {
        return std::nullopt;
    }
    const double scale = zoom / farness;
    return Projected{viewport / 2.0 + glm::dvec2(dot(relative, view.right), -dot(relative, view.up)) * scale,
                     scale, depth};
}

void OrbitCamera::orbit(glm::dvec2 pixels) {
    constexpr double quarter = std::numbers::pi / 2;
    const double per_pixel = 3.5 / std::max(viewport.x, viewport.y);
    yaw = std::remainder(yaw - pixels.x * per_pixel, 4 * quarter);
    pitch = std::clamp(pitch + pixels.y * per_pixel, -quarter, quarter);
}

void OrbitCamera::pan(glm::dvec2 pixels) {
    const ViewAxes view = axes();
    target = target + space.spread.undo((view.up * pixels.y - view.right * pixels.x) * (1 / zoom));
    const Site nearest = space.stacking.nearest_site(target, space.origin);
    target = target - space.stacking.offset(space.origin, nearest);
    space.origin = nearest;
}

void OrbitCamera::zoom_about(glm::dvec2 pixel, double factor) {
    const double before = zoom;
    zoom = std::clamp(zoom * factor, min_zoom, max_zoom);
    pan((pixel - viewport / 2.0) * (1 - zoom / before));
}

void OrbitCamera::center_on(Site site) {
    space.origin = site;
    target = {};
}

void OrbitCamera::fit(std::span<const Site> sites, double largest_zoom) {
    center_on(bounding_box(sites).value_or(SiteBox{}).middle());
    zoom = min_zoom;
    // Perspective changes with the zoom, so close in on the answer.
    for (int round = 0; round < 6 && !sites.empty(); ++round) {
        glm::dvec2 low(std::numeric_limits<double>::max());
        glm::dvec2 high = -low;
        for (const Site site : sites) {
            if (const auto seen = project(space.position(site))) {
                low = glm::min(low, seen->pixel - 0.7 * seen->scale);
                high = glm::max(high, seen->pixel + 0.7 * seen->scale);
            }
        }
        if (low.x > high.x) {
            break;
        }
        pan((viewport - low - high) / 2.0);
        const glm::dvec2 room = viewport * glm::dvec2(0.95, 0.86) / (high - low);
        zoom = std::clamp(zoom * std::min(room.x, room.y), min_zoom, largest_zoom);
    }
    zoom = sites.empty() ? largest_zoom : zoom;
}

} // namespace hexscope::app
