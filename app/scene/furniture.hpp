#pragma once

#include "scene/drawing.hpp"
#include "scene/marks.hpp"

#include <functional>

// What the two views' overlays share.

namespace hexscope::scene {

/// The colours and the display scale to draw with.
struct Pen {
    const Theme* colors;
    double scale;

    /// A dark or light edge under a line, so that it shows on any cell.
    [[nodiscard]] Color halo() const { return faded(colors->canvas, 0.8); }
};

void add_caption(Drawing& drawing, const explain::RichText& text, int line, Pen pen);

void add_line(Drawing& drawing, std::vector<glm::dvec2> points, const Stroke& stroke, Pen pen);
void add_dot(Drawing& drawing, glm::dvec2 at, double radius, const Mark& mark, Pen pen);
/// The shapes that look alike in both views: a point, a cross, a badge or a flag. `size` is a cell's.
void add_sign(Drawing& drawing, glm::dvec2 at, double size, const Mark& mark, Pen pen);

void add_pivot(Drawing& drawing, glm::dvec2 at, double radius, Color color, Pen pen);

struct AxisArrow {
    explain::Span name;
    Vector direction; ///< Unit length.
};

/// The way in which each of a convention's coordinates grows.
std::vector<AxisArrow> axis_arrows(const Convention& form, const Stacking& stacking);

struct Compass {
    glm::dvec2 center;
    double radius; ///< Of its disc, which a long name may overhang.
    Drawing drawing;
};

/// In the view's bottom right corner. `project` takes a direction in space to one on screen.
Compass make_compass(std::span<const AxisArrow> arrows, glm::dvec2 viewport,
                     const std::function<glm::dvec2(Vector)>& project, Pen pen);

} // namespace hexscope::scene
