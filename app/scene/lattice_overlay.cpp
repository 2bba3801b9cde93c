#include "scene/overlays.hpp"

#include "scene/cubes.hpp"

#include <hexscope/lattice/voronoi.hpp>

#include <fmt/format.h>

#include <utility>

namespace hexscope::scene {
namespace {

using workspace::OrbitCamera;
using workspace::Projected;
using workspace::Workspace;

Vector position_of(const OrbitCamera& camera, Place place) {
    return camera.space.position(place.site) + camera.space.spread.apply(place.offset);
}

void add_stroke_in_space(Drawing& drawing, const OrbitCamera& camera, const Stroke& stroke, Pen pen) {
    // Long lines are cut into pieces, so that the part in front of the eye is still drawn.
    const int pieces = stroke.points.size() == 2 &&
                               length(camera.space.offset(stroke.points[0].site, stroke.points[1].site)) > 4
                           ? 32
                           : 1;
    std::vector<glm::dvec2> points;
    for (std::size_t i = 1; i < stroke.points.size(); ++i) {
        const Vector from = position_of(camera, stroke.points[i - 1]);
        const Vector along = position_of(camera, stroke.points[i]) - from;
        for (int piece = i == 1 ? 0 : 1; piece <= pieces; ++piece) {
            if (const auto seen = camera.project(from + along * (1.0 * piece / pieces))) {
                points.push_back(seen->pixel);
            } else {
                add_line(drawing, std::exchange(points, {}), stroke, pen);
            }
        }
    }
    add_line(drawing, std::move(points), stroke, pen);
}

void add_mark_in_space(Drawing& drawing, const Workspace& state, const Mark& mark, Projected seen, Pen pen) {
    const double body = state.look().body == Body::ball_and_stick ? ball_radius + 0.03 : 0.5;
    const double radius = std::max(body * seen.scale, 4 * pen.scale);
    switch (mark.shape) {
    case MarkShape::outline: {
        const bool is_filled = state.document().top_channel(mark.place.site) != nullptr;
        drawing.emplace_back(Circle{seen.pixel, radius, faded(mark.color, is_filled ? 0 : 0.3), mark.color,
                                    0.7 * mark.weight * pen.scale});
        break;
    }
    case MarkShape::ghost:
        drawing.emplace_back(Circle{seen.pixel, radius, faded(mark.color, 0.1 + 0.35 * mark.weight),
                                    mark.color, 1.5 * pen.scale});
        break;
    case MarkShape::dot:
    case MarkShape::neighbor:
        add_dot(drawing, seen.pixel,
                std::clamp(0.13 * mark.weight * seen.scale, 1.5 * pen.scale, 12 * pen.scale), mark, pen);
        break;
    case MarkShape::pivot: add_pivot(drawing, seen.pixel, radius, mark.color, pen); break;
    case MarkShape::tint:
    case MarkShape::cross: break;
    default: add_sign(drawing, seen.pixel, seen.scale, mark, pen);
    }
}

void add_hit_face(Drawing& drawing, const Workspace& state, Pen pen) {
    const auto& [site, facing, slot, within] = state.hover();
    if (!site || !facing || state.look().body != Body::cell) {
        return;
    }
    const OrbitCamera& camera = state.views().orbit();
    const Neighbors around = state.stacking().neighbors(*site);
    const auto index =
        static_cast<std::size_t>(std::find(around.begin(), around.end(), *facing) - around.begin());
    // An undo may have changed the stacking since the mouse last moved.
    if (index == around.size()) {
        return;
    }
    const std::vector<Face> faces = voronoi_faces(state.stacking(), site->layer);
    Polygon face{{}, faded(pen.colors->text, 0.35)};
    for (const Vector corner : faces[index]) {
        if (const auto seen = camera.project(camera.space.position(*site) + corner)) {
            face.corners.push_back(seen->pixel);
        }
    }
    drawing.emplace_back(face);
    // Edge by edge: seen nearly side on, the corners of one joined outline grow spikes.
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
        drawing.emplace_back(Polyline{
            {face.corners[i], face.corners[(i + 1) % face.corners.size()]}, pen.colors->text, 2 * pen.scale});
    }
}

Drawing marks_in_space(const Workspace& state, const Marks& marks, Pen pen) {
    const OrbitCamera& camera = state.views().orbit();
    Drawing drawing;
    state.look().cubes ? add_cubes(drawing, state, pen) : add_hit_face(drawing, state, pen);
    for (const Stroke& stroke : marks.strokes) {
        if (stroke.only_in != workspace::View::plane) {
            add_stroke_in_space(drawing, camera, stroke, pen);
        }
    }
    std::vector<std::pair<Projected, const Mark*>> in_view;
    for (const Mark& mark : marks.marks) {
        const bool has_face = state.look().body == Body::cell && state.hover().facing &&
                              mark.shape == MarkShape::outline && mark.tint == 0;
        if (const auto seen = camera.project(position_of(camera, mark.place));
            seen && !has_face && !state.look().cubes) {
            in_view.emplace_back(*seen, &mark);
        }
    }
    std::stable_sort(in_view.begin(), in_view.end(),
                     [](const auto& a, const auto& b) { return a.first.depth > b.first.depth; });
    for (const auto& [seen, mark] : in_view) {
        add_mark_in_space(drawing, state, *mark, seen, pen);
    }
    return drawing;
}

Compass lattice_compass(const Workspace& state, Pen pen) {
    const OrbitCamera& camera = state.views().orbit();
    const Convention& form = state.label_convention();
    std::vector<AxisArrow> arrows = axis_arrows(form, state.stacking());
    if (!form.has_layer() && !state.look().cubes) {
        arrows.push_back({{"layer", explain::Ink::layer_axis}, {0, 0, 1}});
    }
    const workspace::ViewAxes axes = camera.axes();
    std::sort(arrows.begin(), arrows.end(), [&](const AxisArrow& a, const AxisArrow& b) {
        return dot(a.direction, axes.forward) > dot(b.direction, axes.forward);
    });
    return make_compass(
        arrows, camera.viewport, [&](Vector v) { return glm::dvec2(dot(v, axes.right), -dot(v, axes.up)); },
        pen);
}

explain::RichText stacking_caption(const Stacking& stacking) {
    const std::string word =
        stacking.word().size() > 12 ? stacking.word().substr(0, 12) + "…" : stacking.word();
    explain::RichText caption = explain::muted("Stacking ");
    caption << (stacking.name() == stacking.word() ? word : stacking.name() + " (" + word + ')');
    return caption;
}

void add_letter_key(const Workspace& state, std::vector<LegendEntry>& legend) {
    if (state.colors().coloring().by != Coloring::By::letter || state.display().blank || state.look().cubes) {
        return;
    }
    for (const char letter : {'A', 'B', 'C'}) {
        if (state.stacking().word().find(letter) != std::string::npos) {
            legend.push_back({letter_color(letter - 'A'), fmt::format("{} layers", letter)});
        }
    }
}

std::string lattice_advice(const Workspace& state) {
    const workspace::Volume& volume = state.views().volume();
    if (volume.is_partial && volume.hull.empty()) {
        return "The map is far from here; press F to go back";
    }
    if (volume.is_partial) {
        return fmt::format("Showing {} × {} cells of a larger map; pan for more",
                           volume.box.high.q - volume.box.low.q + 1,
                           volume.box.high.r - volume.box.low.r + 1);
    }
    if (volume.hull.empty() && state.mode() != workspace::Mode::debug) {
        return "Nothing to show: tick a channel or open a map";
    }
    return {};
}

} // namespace

OverlayParts lattice_overlay_parts(const Workspace& state, double scale) {
    const Pen pen{&theme(state.display().light_theme), scale};
    const Marks marks = scene_marks(state);
    OverlayParts parts;
    parts.marks = marks_in_space(state, marks, pen);
    if (state.look().cubes) {
        parts.subject = "q + r + s = 0";
    } else {
        parts.subject = stacking_caption(state.stacking());
        parts.advice = lattice_advice(state);
    }
    if (state.mode() == workspace::Mode::geometry || !state.display().show_plane) {
        parts.legend = marks.legend;
    }
    add_letter_key(state, parts.legend);
    if (state.display().axes) {
        parts.compass = lattice_compass(state, pen);
    }
    return parts;
}

} // namespace hexscope::scene
