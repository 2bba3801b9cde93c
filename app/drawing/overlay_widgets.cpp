#include "drawing/overlay_widgets.hpp"

#include "drawing/cell_formulas.hpp"

#include <hexscope/map/site_colors.hpp>

#include <glm/geometric.hpp>

namespace hexscope::app {
namespace {

/// In black or white, on a shape that is already drawn.
Label label_on(Color background, glm::dvec2 at, RichText text, double size, double align = 0.5) {
    return {at, std::move(text), size, align, {}, text_color_on(background)};
}

} // namespace

void add_caption(Drawing& drawing, const RichText& text, int line, Pen pen) {
    const glm::dvec2 at = glm::dvec2(14, 18 + 21 * line) * pen.scale;
    drawing.emplace_back(Label{at, text, small_text * pen.scale, 0, pen.colors->panel});
}

void add_line(Drawing& drawing, std::vector<glm::dvec2> points, const Stroke& stroke, Pen pen) {
    if (stroke.has_head && points.size() >= 2) {
        const Coord steps = distance(stroke.points.front().site.cell(), stroke.points.back().site.cell());
        const double inset = stroke.inset / std::max(1.0, static_cast<double>(steps));
        const glm::dvec2 from = points.front() + (points.back() - points.front()) * inset;
        const glm::dvec2 to = points.back() - (points.back() - points.front()) * inset;
        const double width = std::min(stroke.weight * pen.scale, glm::distance(from, to) / 5);
        if (width >= 0.8) {
            drawing.emplace_back(Polyline{{from, to}, pen.halo(), width + 1.6 * pen.scale});
            add_arrow(drawing, from, to, stroke.color, width);
            return;
        }
    }
    drawing.emplace_back(
        Polyline{points, faded(pen.halo(), stroke.color.alpha / 255.0), (stroke.weight + 1.6) * pen.scale});
    drawing.emplace_back(Polyline{std::move(points), stroke.color, stroke.weight * pen.scale});
}

void add_dot(Drawing& drawing, glm::dvec2 at, double radius, const Mark& mark, Pen pen) {
    const double size =
        mark.label.empty() ? radius : (5.5 + 2.5 * static_cast<double>(mark.label.size())) * pen.scale;
    drawing.emplace_back(Circle{at, size, mark.color, pen.halo(), 1.2 * pen.scale});
    if (!mark.label.empty()) {
        drawing.emplace_back(label_on(mark.color, at, mark.label, small_text * pen.scale));
    }
}

void add_sign(Drawing& drawing, glm::dvec2 at, double size, const Mark& mark, Pen pen) {
    if (mark.shape == MarkShape::point) {
        add_dot(drawing, at, mark.weight * std::clamp(0.08 * size, 2 * pen.scale, 5 * pen.scale), mark, pen);
    } else if (mark.shape == MarkShape::cross) {
        const double arm = std::max(0.3 * size, 3 * pen.scale);
        for (const glm::dvec2 way : {glm::dvec2(arm, arm), glm::dvec2(arm, -arm)}) {
            add_line(drawing, {at - way, at + way}, {{}, mark.color, size > 16 * pen.scale ? 3 : 1.5}, pen);
        }
    } else if (mark.shape == MarkShape::badge) {
        const double radius =
            std::clamp(0.33 * size * std::min(mark.weight, 1.0), 9 * pen.scale, 17 * pen.scale);
        drawing.emplace_back(Circle{at, radius + pen.scale, pen.halo()});
        drawing.emplace_back(Circle{at, radius - pen.scale, mark.color, white, 2 * pen.scale});
        const double text_size = std::min(1.4 * radius, size_to_fit(mark.label, 1.6 * radius));
        drawing.emplace_back(label_on(mark.color, at, mark.label, text_size));
    } else {
        const glm::dvec2 top = at - glm::dvec2(0, std::max(0.38 * size, 12 * pen.scale));
        add_line(drawing, {at - glm::dvec2(0, 0.15 * size), top}, {{}, mark.color, 2}, pen);
        drawing.emplace_back(
            Label{top, mark.label, small_text * pen.scale, 0.5, mark.color, text_color_on(mark.color)});
    }
}

void add_pivot(Drawing& drawing, glm::dvec2 at, double radius, Color color, Pen pen) {
    drawing.emplace_back(Circle{at, radius, {}, pen.halo(), 4.5 * pen.scale});
    drawing.emplace_back(Circle{at, radius, {}, color, 2.5 * pen.scale});
    for (const glm::dvec2 way : {glm::dvec2(1, 0), glm::dvec2(0, 1), glm::dvec2(-1, 0), glm::dvec2(0, -1)}) {
        add_line(drawing, {at + way * radius, at + way * (radius + 6 * pen.scale)}, {{}, color, 2.5}, pen);
    }
}

std::vector<AxisArrow> axis_arrows(const Convention& convention, const Stacking& stacking) {
    // Rings and spirals have no straight axes, so they show those that they wind around.
    const Convention& shown =
        convention.numbering == Numbering::rings ? hexscope::convention("axial") : convention;
    const Site base{};
    const Coord count = std::ssize(shown.axes);
    std::vector<AxisArrow> arrows;
    for (Coord axis = 0; axis < count; ++axis) {
        // Where the coordinates sum to zero, the others must all give way alike.
        Coordinates numbers = shown.write(base);
        for (Coord other = 0; other < count && shown.rule.total == SumRule::Total::zero; ++other) {
            numbers[other] -= 6;
        }
        numbers[axis] += 6 * count;
        if (const Result<Site> moved = shown.read(numbers)) {
            const Vector way = moved->cell() == base.cell() && !shown.needs_fcc
                                   ? Vector{0, 0, 1}
                                   : unit(stacking.offset(base, *moved));
            arrows.push_back({{std::string(shown.axes[axis]), axis_role(shown, axis)}, way});
        }
    }
    return arrows;
}

Compass make_compass(std::span<const AxisArrow> arrows, glm::dvec2 viewport,
                     const std::function<glm::dvec2(Vector)>& project, Pen pen) {
    const double radius = (viewport.y < 400 * pen.scale ? 33 : 42) * pen.scale;
    const glm::dvec2 middle = viewport - radius - 8 * pen.scale;
    Drawing drawing{Circle{middle, radius, pen.colors->panel, pen.colors->border, pen.scale}};
    std::vector<CompassHandle> handles;
    for (const AxisArrow& arrow : arrows) {
        const glm::dvec2 way = project(arrow.direction);
        const Color color = pen.colors->color(arrow.name.role);
        if (glm::length(way) < 0.05) {
            drawing.emplace_back(Circle{middle, 3 * pen.scale, color});
            handles.push_back({arrow, middle});
            continue;
        }
        const glm::dvec2 tip = middle + way * (radius - 17 * pen.scale);
        add_arrow(drawing, middle, tip, color, 1.8 * pen.scale);
        handles.push_back({arrow, tip + glm::normalize(way) * (8 * pen.scale)});
        drawing.emplace_back(Label{handles.back().center, arrow.name, small_text * pen.scale});
    }
    return {middle, radius, std::move(drawing), std::move(handles)};
}

Drawing ramp_bar(glm::dvec2 size, std::span<const Color> stops) {
    constexpr int steps = 48;
    Drawing drawing;
    for (int i = 0; i < steps; ++i) {
        drawing.emplace_back(Box{{size.x * i / steps, 0},
                                 {size.x * (i + 1) / steps, size.y},
                                 ramp_color((i + 0.5) / steps, stops)});
    }
    return drawing;
}

Drawing ramp_legend(std::pair<Coord, Coord> range, glm::dvec2 size, Pen pen) {
    const double text = small_text * pen.scale;
    const glm::dvec2 left(4 * pen.scale, size.y / 2);
    Drawing drawing = ramp_bar(size);
    drawing.emplace_back(label_on(ramp_color(0), left, number_text(range.first), text, 0));
    drawing.emplace_back(
        label_on(ramp_color(1), {size.x - left.x, left.y}, number_text(range.second), text, 1));
    return drawing;
}

Drawing letter_legend(glm::dvec2 size, Pen pen) {
    Drawing drawing;
    for (int shift = 0; shift < 3; ++shift) {
        const Box box{{size.x * shift / 3, 0}, {size.x * (shift + 1) / 3, size.y}, letter_color(shift)};
        const std::string letter(1, static_cast<char>('A' + shift));
        drawing.emplace_back(box);
        drawing.emplace_back(label_on(box.fill, (box.low + box.high) / 2.0, letter, small_text * pen.scale));
    }
    return drawing;
}

} // namespace hexscope::app
