#include "scene/cubes.hpp"

#include "explain/coordinates.hpp"

#include <hexscope/hex/shapes.hpp>

#include <numbers>

namespace hexscope::scene {
namespace {

/// Half an edge along q, r and s. Neighbouring cubes, a step of (1, 0, -1) apart, are then 1 apart.
std::array<Vector, 3> half_edges() {
    const Vector up{0, 0, 1 / (2 * std::numbers::sqrt2 * std::numbers::sqrt3)};
    return {thirds_to_vector({2, -1}, 0) * 0.5 + up, thirds_to_vector({-1, 2}, 0) * 0.5 + up,
            thirds_to_vector({-1, -1}, 0) * 0.5 + up};
}

void add_cube(Drawing& drawing, const workspace::Workspace& state, Site site, Pen pen) {
    const workspace::OrbitCamera& camera = state.views().orbit();
    const Vector middle = camera.space.position(site);
    const auto pixel = [&](Vector offset) {
        return camera.project(middle + offset).value_or(workspace::Projected{}).pixel;
    };
    const Vector sight = camera.sight_through(pixel({})).ray.direction;
    const std::array<Vector, 3> edges = half_edges();
    const bool is_lit = site == state.hover().site || site == state.selection().picked();
    for (std::size_t axis = 0; axis < edges.size(); ++axis) {
        const Vector out = dot(edges[axis], sight) < 0 ? edges[axis] : -edges[axis];
        const double side = dot(out, edges[axis]) > 0 ? 1 : -1;
        const Vector u = edges[(axis + 1) % 3] * side;
        const Vector v = edges[(axis + 2) % 3] * side;
        std::vector corners{pixel(out + u + v), pixel(out - u + v), pixel(out - u - v), pixel(out + u - v)};
        const glm::dvec2 a = corners[1] - corners[0];
        const glm::dvec2 b = corners[2] - corners[1];
        if (a.x * b.y < a.y * b.x) {
            std::reverse(corners.begin(), corners.end());
        }
        const Color face =
            mix(theme(false).axes[axis], is_lit ? rgb(0xFFFFFF) : rgb(0x30364A), is_lit ? 0.45 : 0.3);
        drawing.emplace_back(Polygon{corners, face, faded(rgb(0x10131A), 0.35), pen.scale});
        drawing.emplace_back(Polyline{
            {pixel(out + u - v), pixel(out - u - v), pixel(out - u + v)}, rgb(0x10131A), 2.5 * pen.scale});
        // Face on, the cut would only hide the hexagons.
        const double slant = std::sqrt(std::max(1 - sight.z * sight.z, 0.0));
        drawing.emplace_back(
            Polyline{{pixel(out - u), pixel(out - v)}, faded(rgb(0xFFFFFF), 3 * slant), 2 * pen.scale});
    }
}

} // namespace

void add_cubes(Drawing& drawing, const workspace::Workspace& state, Pen pen) {
    constexpr Coord drawn_radius = 12;
    const workspace::OrbitCamera& camera = state.views().orbit();
    std::vector<std::pair<workspace::Projected, Site>> cubes;
    for (const Hex cell : hexagon(camera.space.origin.cell(), drawn_radius)) {
        const Site site = in_layer(cell, state.implied_layer());
        if (const auto seen = camera.project(camera.space.position(site));
            seen && state.document().top_channel(site) != nullptr) {
            cubes.emplace_back(*seen, site);
        }
    }
    std::sort(cubes.begin(), cubes.end(),
              [](const auto& a, const auto& b) { return a.first.depth > b.first.depth; });
    for (const auto& [seen, site] : cubes) {
        add_cube(drawing, state, site, pen);
    }
    const bool is_face_on = std::abs(camera.axes().forward.z) > 0.98;
    for (const auto& [seen, site] : cubes) {
        if (state.display().labels && seen.scale > 60 * pen.scale &&
            (is_face_on || site == state.hover().site)) {
            drawing.emplace_back(Label{seen.pixel, explain::inked(site, convention("cube"), ","),
                                       std::min(0.2 * seen.scale, 19 * pen.scale), 0.5,
                                       faded(pen.colors->canvas, 0.85)});
        }
    }
}

} // namespace hexscope::scene
