#include "workspace/cameras/drag_plane.hpp"

#include <glm/geometric.hpp>

namespace hexscope::app {

DragPlane::DragPlane(const OrbitCamera& camera, glm::dvec2 pixel, Site anchor, Way way)
    : anchor_(anchor), way_(way),
      grip_(camera.project(camera.space.position(anchor)).value_or(Projected{pixel, 0, 0}).pixel - pixel) {}

std::optional<Site> DragPlane::site_at(const OrbitCamera& camera, glm::dvec2 pixel) const {
    constexpr double least_slant = 0.04;
    const auto& [stacking, origin, spread] = camera.space;
    const auto [ray, eye] = camera.sight_through(pixel + grip_);
    const Vector center = camera.space.position(anchor_);
    const Vector normal = unit(spread.undo(way_.vector()));
    const double approach = dot(normal, ray.direction);
    if (std::abs(approach) < least_slant) {
        return std::nullopt;
    }
    const double along = dot(normal, center - ray.origin) / approach;
    const Site site = stacking.nearest_site(spread.undo(ray.at(along) - center), anchor_);
    if (along <= eye || !in_range(site)) {
        return std::nullopt;
    }
    return way_.rise != 0 ? plumb(stacking, site, anchor_.layer) : site;
}

Coord DragPlane::steps_out(const OrbitCamera& camera, glm::dvec2 pixel) const {
    const Vector center = camera.space.position(anchor_);
    const auto start = camera.project(center);
    const auto next = camera.project(center + camera.space.spread.apply(way_.vector()) *
                                                  (way_.pace(camera.space.stacking) / 16));
    if (!start || !next) {
        return 0;
    }
    glm::dvec2 step = 16.0 * (next->pixel - start->pixel);
    // Seen end on, a step would have no length, so the mouse goes up the screen instead.
    step = glm::length(step) < 0.25 * start->scale ? glm::dvec2(0, -0.5 * start->scale) : step;
    return std::llround(glm::dot(pixel + grip_ - start->pixel, step) / glm::dot(step, step));
}

} // namespace hexscope::app
