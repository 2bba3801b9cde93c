#pragma once

#include <hexscope/hex/pixel.hpp>

#include <glm/mat2x2.hpp>
#include <glm/vec2.hpp>

#include <span>
#include <vector>

namespace hexscope::app {

/// The cells of the layer on show. Lengths are in steps between neighbours, with y down.
struct PlaneGrid {
    bool square = false;
    Orientation orientation = Orientation::pointy;
    glm::dvec2 stretch{1, 1}; ///< Scales hexagons along x and y, to a Tiled map's proportions.

    /// Its columns are a step in q and a step in r.
    [[nodiscard]] glm::dmat2 basis() const;

    /// Of the cell at the origin, clockwise.
    [[nodiscard]] std::vector<glm::dvec2> corners() const;

    [[nodiscard]] Hex nearest(glm::dvec2 point) const;

    friend bool operator==(const PlaneGrid&, const PlaneGrid&) = default;
};

/// The one transform behind 2D drawing and picking. The middle of the view is a whole cell plus a small
/// offset, so it is as precise at 10^9 as at the origin. Pixels are the framebuffer's, from the view's top
/// left.
struct PlaneCamera {
    static constexpr double min_zoom = 1e-7;
    static constexpr double max_zoom = 2000;

    PlaneGrid grid;
    glm::dvec2 viewport{320, 240};
    Hex anchor;
    glm::dvec2 offset{0, 0}; ///< In q and r.
    double zoom = 40;        ///< Pixels between neighbouring centres.

    /// `shift` moves the cell along both axes, as the cells of other layers are moved.
    [[nodiscard]] glm::dvec2 to_pixel(Hex cell, double shift = 0) const;
    [[nodiscard]] Hex cell_at(glm::dvec2 pixel) const;

    /// Corners of a range of q and r that covers the view.
    [[nodiscard]] std::pair<Hex, Hex> visible_range() const;

    /// Moves the middle of the view, in q and r.
    void move(glm::dvec2 cells);
    void pan(glm::dvec2 pixels);

    /// Keeps whatever is under `pixel` there.
    void zoom_about(glm::dvec2 pixel, double factor);

    /// Shows cells centred on each of `points`, which are q and r relative to the anchor.
    void fit(std::span<const glm::dvec2> points, double largest_zoom);

    friend bool operator==(const PlaneCamera&, const PlaneCamera&) = default;
};

inline glm::dvec2 to_vec(Hex cell) { return {static_cast<double>(cell.q), static_cast<double>(cell.r)}; }

} // namespace hexscope::app
