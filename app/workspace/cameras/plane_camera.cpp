#include "workspace/cameras/plane_camera.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <numbers>

namespace hexscope::app {
namespace {

PixelLayout unit_layout(Orientation orientation) { return {orientation, std::numbers::inv_sqrt3}; }

Hex rounded(glm::dvec2 cells) { return {std::llround(cells.x), std::llround(cells.y)}; }

} // namespace

glm::dmat2 PlaneGrid::basis() const {
    if (square) {
        return {1, 0, 0, 1};
    }
    const Point q = center({1, 0}, unit_layout(orientation));
    const Point r = center({0, 1}, unit_layout(orientation));
    return {glm::dvec2(q.x, q.y) * stretch, glm::dvec2(r.x, r.y) * stretch};
}

std::vector<glm::dvec2> PlaneGrid::corners() const {
    if (square) {
        return {{0.5, 0.5}, {-0.5, 0.5}, {-0.5, -0.5}, {0.5, -0.5}};
    }
    const glm::dmat2 axes = basis();
    std::vector<glm::dvec2> points(6);
    for (Coord i = 0; i < 6; ++i) {
        points[i] = axes * to_vec(direction(i) + direction(i + 1)) / 3.0;
    }
    return points;
}

Hex PlaneGrid::nearest(glm::dvec2 point) const {
    return square ? rounded(glm::floor(point + 0.5))
                  : nearest_cell(Point{point.x / stretch.x, point.y / stretch.y}, unit_layout(orientation));
}

glm::dvec2 PlaneCamera::to_pixel(Hex cell, double shift) const {
    return viewport / 2.0 + grid.basis() * (to_vec(cell - anchor) + shift - offset) * zoom;
}

Hex PlaneCamera::cell_at(glm::dvec2 pixel) const {
    return anchor + grid.nearest((pixel - viewport / 2.0) / zoom + grid.basis() * offset);
}

std::pair<Hex, Hex> PlaneCamera::visible_range() const {
    const glm::dmat2 to_cells = glm::inverse(grid.basis());
    const glm::dvec2 reach =
        (glm::abs(to_cells[0]) * viewport.x + glm::abs(to_cells[1]) * viewport.y) / (2 * zoom);
    const Hex half = rounded(reach + 2.0);
    return {anchor - half, anchor + half};
}

void PlaneCamera::move(glm::dvec2 cells) {
    constexpr Coord limit = 4 * max_coordinate; // Slanted slices number their cells past the usual range.
    const Hex whole = rounded(offset + cells);
    offset += cells - to_vec(whole);
    anchor = {std::clamp(anchor.q + whole.q, -limit, limit), std::clamp(anchor.r + whole.r, -limit, limit)};
}

void PlaneCamera::pan(glm::dvec2 pixels) { move(glm::inverse(grid.basis()) * -pixels / zoom); }

void PlaneCamera::zoom_about(glm::dvec2 pixel, double factor) {
    const double before = zoom;
    zoom = std::clamp(zoom * factor, min_zoom, max_zoom);
    pan((pixel - viewport / 2.0) * (1 - zoom / before));
}

void PlaneCamera::fit(std::span<const glm::dvec2> points, double largest_zoom) {
    const glm::dmat2 axes = grid.basis();
    glm::dvec2 low = points.empty() ? glm::dvec2(0) : axes * points.front();
    glm::dvec2 high = low;
    for (const glm::dvec2 point : points) {
        low = glm::min(low, axes * point);
        high = glm::max(high, axes * point);
    }
    const glm::dvec2 room = viewport * 0.97 / (high - low + 1.16 * grid.stretch);
    zoom = std::clamp(std::min(room.x, room.y), min_zoom, largest_zoom);
    move(glm::inverse(axes) * (low + high) / 2.0 - offset);
}

} // namespace hexscope::app
