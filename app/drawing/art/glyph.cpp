#include "drawing/art/glyph.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace hexscope::app {

Path& Path::move(glm::dvec2 to) {
    steps.push_back({Step::Verb::move, {to, to, to}});
    return *this;
}

Path& Path::line(glm::dvec2 to) { return curve(steps.back().points[2], to, to); }

Path& Path::bend(glm::dvec2 control, glm::dvec2 to) {
    return curve((steps.back().points[2] + 2.0 * control) / 3.0, (to + 2.0 * control) / 3.0, to);
}

Path& Path::curve(glm::dvec2 first, glm::dvec2 second, glm::dvec2 to) {
    steps.push_back({Step::Verb::curve, {first, second, to}});
    return *this;
}

Path& Path::close() {
    const auto start = std::ranges::find(steps.rbegin(), steps.rend(), Step::Verb::move, &Step::verb);
    steps.push_back({Step::Verb::close, start->points});
    return *this;
}

Path& Path::circle(glm::dvec2 center, double radius) {
    constexpr double handle = 0.5523; // Of the cubic that is nearest to a quarter circle.
    glm::dvec2 arm(radius, 0);
    move(center + arm);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const glm::dvec2 next(-arm.y, arm.x);
        curve(center + arm + next * handle, center + next + arm * handle, center + next);
        arm = next;
    }
    return close();
}

std::vector<glm::dvec2> Path::flattened() const {
    std::vector<glm::dvec2> points;
    for (const Step& step : steps) {
        const auto& [first, second, to] = step.points;
        const glm::dvec2 from = points.empty() ? to : points.back();
        const int parts = step.verb == Step::Verb::curve && second != to ? 6 : 1;
        for (int part = 1; part < parts; ++part) {
            const double t = 1.0 * part / parts;
            const glm::dvec2 middle = glm::mix(first, second, t);
            points.push_back(glm::mix(glm::mix(glm::mix(from, first, t), middle, t),
                                      glm::mix(middle, glm::mix(second, to, t), t), t));
        }
        if (points.empty() || to != points.back()) {
            points.push_back(to);
        }
    }
    return points;
}

glm::dvec2 Glyph::image_reach() const {
    return glm::dvec2(image.width, image.height) * (0.37 / std::max({image.width, image.height, 1}));
}

std::pair<glm::dvec2, glm::dvec2> Glyph::bounds() const {
    glm::dvec2 low = -image_reach();
    glm::dvec2 high = image_reach();
    for (const Path& path : paths) {
        for (const Path::Step& step : path.steps) {
            for (const glm::dvec2 point : step.points) {
                low = glm::min(low, point - path.width / 2);
                high = glm::max(high, point + path.width / 2);
            }
        }
    }
    return {low, high};
}

} // namespace hexscope::app
