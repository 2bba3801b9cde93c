#pragma once

#include "drawing/drawing.hpp"
#include "drawing/marks.hpp"

#include <hexscope/lattice/stacking.hpp>
#include <hexscope/notation/convention.hpp>

// Small parts of drawings, which the two views' overlays and the panels share.

namespace hexscope::app {

/// The colours and the display scale to draw with.
struct Pen {
    const Theme* colors;
    double scale;

    /// A dark or light edge under a line, so that it shows on any cell.
    [[nodiscard]] Color halo() const { return faded(colors->canvas, 0.8); }
};

void add_caption(Drawing& drawing, const RichText& text, int line, Pen pen);

void add_line(Drawing& drawing, std::vector<glm::dvec2> points, const Stroke& stroke, Pen pen);
void add_dot(Drawing& drawing, glm::dvec2 at, double radius, const Mark& mark, Pen pen);

/// A point, a cross, a badge or a flag, which look alike in both views. `size` is a cell's.
void add_sign(Drawing& drawing, glm::dvec2 at, double size, const Mark& mark, Pen pen);

void add_pivot(Drawing& drawing, glm::dvec2 at, double radius, Color color, Pen pen);

struct AxisArrow {
    Span name;
    Vector direction; ///< Unit length.
};

/// The way in which each of a convention's coordinates grows.
std::vector<AxisArrow> axis_arrows(const Convention& convention, const Stacking& stacking);

/// An arrow's name, which can be clicked.
struct CompassHandle {
    AxisArrow arrow;
    glm::dvec2 center;
};

struct Compass {
    glm::dvec2 center;
    double radius; ///< Of its disc, which a long name may overhang.
    Drawing drawing;
    std::vector<CompassHandle> handles; ///< From back to front.
};

/// In the view's bottom right corner. `project` takes a direction in space to one on screen.
Compass make_compass(std::span<const AxisArrow> arrows, glm::dvec2 viewport,
                     const std::function<glm::dvec2(Vector)>& project, Pen pen);

/// In a smaller view it would hide too much of the map.
inline bool has_room_for_compass(glm::dvec2 viewport, Pen pen) {
    return viewport.x + viewport.y >= 500 * pen.scale;
}

Drawing ramp_bar(glm::dvec2 size, std::span<const Color> stops = {});

/// The colour ramp, with the numbers at its ends.
Drawing ramp_legend(std::pair<Coord, Coord> range, glm::dvec2 size, Pen pen);

/// The colours of A, B and C.
Drawing letter_legend(glm::dvec2 size, Pen pen);

} // namespace hexscope::app
