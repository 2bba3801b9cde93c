#include "drawing/drawing.hpp"

#include <hexscope/text.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace hexscope::app {

double size_to_fit(const RichText& text, double width) {
    double line_heights = 0;
    for (const char c : text.plain()) {
        if (c == ',' || c == ' ') {
            line_heights += 0.24;
        } else if (!continues_character(c)) {
            line_heights += 0.53;
        }
    }
    return width / std::max(line_heights, 0.5);
}

std::vector<glm::dvec2> placed(std::vector<glm::dvec2> shape, glm::dvec2 center, double scale,
                               double radians) {
    const glm::dvec2 turn = glm::dvec2(std::cos(radians), std::sin(radians)) * scale;
    for (glm::dvec2& point : shape) {
        point = center + glm::dvec2(point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x);
    }
    return shape;
}

void add_arrow(Drawing& drawing, glm::dvec2 from, glm::dvec2 to, Color color, double width) {
    if (glm::distance(from, to) < 4 * width) {
        return;
    }
    const glm::dvec2 along = glm::normalize(to - from);
    drawing.emplace_back(Polyline{{from, to - along * (3 * width)}, color, width});
    drawing.emplace_back(
        Polygon{placed({{0, 0}, {-4, 2}, {-4, -2}}, to, width, std::atan2(along.y, along.x)), color});
}

} // namespace hexscope::app
