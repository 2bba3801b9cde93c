#include "scene/charts.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

namespace hexscope::scene {
namespace {

double waste_share(workspace::StorageSetup setup, Coord radius) {
    setup.board.radius = setup.solid.size = radius;
    return static_cast<double>(setup.waste()) / static_cast<double>(setup.length());
}

} // namespace

Drawing waste_plot(const workspace::StorageSetup& setup, glm::dvec2 size, Pen pen) {
    const Theme& colors = *pen.colors;
    const Coord chosen = setup.in_3d ? setup.solid.size : setup.board.radius;
    const Coord first = setup.in_3d ? 1 : 0;
    const Coord last = std::max<Coord>(10, ceil_div(chosen, 10) * 10);
    const double limit = setup.in_3d ? 0.5 : 0.25;
    const double text = 12 * pen.scale;
    const glm::dvec2 low{34 * pen.scale, 8 * pen.scale};
    const glm::dvec2 high = size - glm::dvec2(10, 18) * pen.scale;
    const auto point = [&](Coord radius, double share) {
        return glm::dvec2(low.x + (high.x - low.x) * static_cast<double>(radius) / static_cast<double>(last),
                          high.y - (high.y - low.y) * share / limit);
    };
    Drawing drawing;
    for (const double share : {0.0, 0.4 * limit, 0.8 * limit, limit}) {
        drawing.emplace_back(Polyline{{point(0, share), point(last, share)}, colors.border, pen.scale});
        drawing.emplace_back(Label{point(0, share) - glm::dvec2(5 * pen.scale, 0),
                                   explain::muted(fmt::format("{:.0f}%", 100 * share)), text, 1});
    }
    for (Coord radius = 0; radius <= last; radius += last / 5) {
        drawing.emplace_back(Label{point(radius, 0) + glm::dvec2(0, 11 * pen.scale),
                                   explain::muted(std::to_string(radius)), text});
    }
    const auto add_curve = [&](const workspace::StorageSetup& of, Color color, double weight) {
        Polyline curve{{}, color, weight * pen.scale};
        for (Coord radius = first; radius <= last; ++radius) {
            curve.points.push_back(point(radius, waste_share(of, radius)));
        }
        drawing.emplace_back(std::move(curve));
    };
    workspace::StorageSetup wasteful = setup;
    wasteful.board.layout = Layout::square;
    wasteful.solid.packing = Packing::cubic;
    add_curve(wasteful, colors.muted, 1);
    add_curve(setup, colors.accent, 2);
    const glm::dvec2 now = point(chosen, waste_share(setup, chosen));
    drawing.emplace_back(Circle{now, 4 * pen.scale, colors.selection, colors.panel, pen.scale});
    drawing.emplace_back(Label{
        point(last, 0.6 * limit),
        explain::muted(setup.in_3d ? "cubic: always half" : "square and rhombus approach 25%"), text, 1});
    return drawing;
}

Drawing neighborhood_picture(const std::optional<Stacking>& stacking, glm::dvec2 size, Pen pen) {
    std::vector<Vector> around{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    if (stacking) {
        around.clear();
        for (const Site site : stacking->neighbors({})) {
            around.push_back(stacking->offset({}, site));
        }
    }
    const workspace::OrbitCamera camera{.viewport = size,
                                        .yaw = 0.3,
                                        .pitch = 0.38,
                                        .zoom = 0.41 * std::min(size.x, size.y),
                                        .orthographic = true};
    const auto color_of = [&](Vector v) { return pen.colors->neighbors[floor_mod(std::llround(v.z), 3)]; };
    std::sort(around.begin(), around.end(),
              [&](Vector a, Vector b) { return camera.project(a)->depth > camera.project(b)->depth; });
    Drawing drawing;
    for (const Vector site : around) {
        drawing.emplace_back(
            Polyline{{size / 2.0, camera.project(site)->pixel}, faded(pen.colors->muted, 0.45), pen.scale});
        for (const Vector other : around) {
            if (std::abs(site.z - other.z) < 0.01 && std::abs(length(site - other) - 1) < 0.01) {
                drawing.emplace_back(Polyline{{camera.project(site)->pixel, camera.project(other)->pixel},
                                              faded(color_of(site), 0.6),
                                              pen.scale});
            }
        }
    }
    drawing.emplace_back(Circle{size / 2.0, 4 * pen.scale, pen.colors->selection});
    for (const Vector site : around) {
        drawing.emplace_back(Circle{camera.project(site)->pixel, 3.6 * pen.scale, color_of(site),
                                    pen.colors->panel, pen.scale});
    }
    return drawing;
}

Drawing pair_picture(std::span<const diagnose::Pair> pairs, const diagnose::Match& match, glm::dvec2 size,
                     Pen pen) {
    pairs = pairs.first(std::min<std::size_t>(pairs.size(), 500));
    const glm::dvec2 cell(match.width, match.height);
    const auto to_vec = [](Point point) { return glm::dvec2(point.x, point.y); };
    glm::dvec2 low = to_vec(pairs.front().pixel);
    glm::dvec2 high = low;
    for (const diagnose::Pair& pair : pairs) {
        low = glm::min(low, to_vec(pair.pixel));
        high = glm::max(high, to_vec(pair.pixel));
    }
    const glm::dvec2 room = size / (high - low + 1.3 * cell);
    const double zoom = std::min(room.x, room.y);
    const auto on_screen = [&](glm::dvec2 pixel) {
        return size / 2.0 + (pixel - (low + high) / 2.0) * glm::dvec2(zoom, match.y_up ? -zoom : zoom);
    };
    std::vector<glm::dvec2> corners = workspace::PlaneGrid{false, match.orientation}.corners();
    const glm::dvec2 regular =
        match.orientation == Orientation::pointy ? glm::dvec2(1, 1.1547) : glm::dvec2(1.1547, 1);
    for (glm::dvec2& corner : corners) {
        corner *= cell / regular;
    }
    Drawing drawing{Box{{0, 0}, size, pen.colors->canvas, 4 * pen.scale}};
    for (const diagnose::Pair& pair : pairs) {
        if (const Result<Site> site = match.convention->read(pair.cell)) {
            drawing.emplace_back(Polygon{placed(corners, on_screen(to_vec(match.center(site->cell()))), zoom),
                                         faded(pen.colors->accent, 0.25), pen.colors->accent, pen.scale});
        }
        drawing.emplace_back(Circle{on_screen(to_vec(pair.pixel)), 2.5 * pen.scale, pen.colors->selection});
    }
    return drawing;
}

Drawing ramp_bar(glm::dvec2 size) {
    constexpr int steps = 48;
    Drawing drawing;
    for (int i = 0; i < steps; ++i) {
        drawing.emplace_back(
            Box{{size.x * i / steps, 0}, {size.x * (i + 1) / steps, size.y}, ramp_color((i + 0.5) / steps)});
    }
    return drawing;
}

Drawing ramp_legend(std::pair<Coord, Coord> range, glm::dvec2 size, Pen pen) {
    Drawing drawing = ramp_bar(size);
    for (const int end : {0, 1}) {
        const glm::dvec2 at{end == 0 ? 4 * pen.scale : size.x - 4 * pen.scale, size.y / 2};
        drawing.emplace_back(Label{at,
                                   explain::number(end == 0 ? range.first : range.second),
                                   small_text * pen.scale,
                                   1.0 * end,
                                   {},
                                   text_color_on(ramp_color(end))});
    }
    return drawing;
}

Drawing letter_legend(glm::dvec2 size, Pen pen) {
    Drawing drawing;
    for (int shift = 0; shift < 3; ++shift) {
        const Box box{{size.x * shift / 3, 0}, {size.x * (shift + 1) / 3, size.y}, letter_color(shift)};
        drawing.emplace_back(box);
        drawing.emplace_back(Label{(box.low + box.high) / 2.0,
                                   std::string(1, static_cast<char>('A' + shift)),
                                   small_text * pen.scale,
                                   0.5,
                                   {},
                                   text_color_on(box.fill)});
    }
    return drawing;
}

} // namespace hexscope::scene
