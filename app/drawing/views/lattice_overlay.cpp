#include "drawing/cell_formulas.hpp"
#include "drawing/tokens.hpp"
#include "drawing/views/overlays.hpp"

#include <hexscope/hex/shapes.hpp>
#include <hexscope/lattice/voronoi.hpp>

#include <fmt/format.h>

#include <numbers>

namespace hexscope::app {
namespace {

constexpr auto is_farther = [](const auto& a, const auto& b) { return a.first.depth > b.first.depth; };

/// Half an edge along q, r and s. Neighbouring cubes, a step of (1, 0, -1) apart, are then 1 apart.
std::array<Vector, 3> half_edges() {
    const Vector up{0, 0, 1 / (2 * std::numbers::sqrt2 * std::numbers::sqrt3)};
    return {thirds_to_vector({2, -1}, 0) * 0.5 + up, thirds_to_vector({-1, 2}, 0) * 0.5 + up,
            thirds_to_vector({-1, -1}, 0) * 0.5 + up};
}

void add_cube(Drawing& drawing, const Workspace& state, Site site, Pen pen) {
    const OrbitCamera& camera = state.views().orbit();
    const Vector middle = camera.space.position(site);
    const auto pixel = [&](Vector way) { return camera.project(middle + way).value_or(Projected{}).pixel; };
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
            std::ranges::reverse(corners);
        }
        const Color face = mix(theme(false).axes[axis], is_lit ? white : rgb(0x30364A), is_lit ? 0.45 : 0.3);
        drawing.emplace_back(Polygon{corners, face, faded(near_black, 0.35), pen.scale});
        drawing.emplace_back(Polyline{
            {pixel(out + u - v), pixel(out - u - v), pixel(out - u + v)}, near_black, 2.5 * pen.scale});
        // Face on, the cut would only hide the hexagons.
        const double slant = std::sqrt(std::max(1 - sight.z * sight.z, 0.0));
        drawing.emplace_back(
            Polyline{{pixel(out - u), pixel(out - v)}, faded(white, 3 * slant), 2 * pen.scale});
    }
}

/// Draws the active layer's cells in the 3D view as the cubes that their coordinates name, with the line
/// along which the plane q + r + s = 0 cuts them.
void add_cubes(Drawing& drawing, const Workspace& state, Pen pen) {
    constexpr Coord drawn_radius = 12;
    const OrbitCamera& camera = state.views().orbit();
    std::vector<std::pair<Projected, Site>> cubes;
    for (const Hex cell : hexagon(camera.space.origin.cell(), drawn_radius)) {
        const Site site = in_layer(cell, state.implied_layer());
        if (const auto seen = camera.project(camera.space.position(site));
            seen && state.document().top_channel(site) != nullptr) {
            cubes.emplace_back(*seen, site);
        }
    }
    std::ranges::sort(cubes, is_farther);
    for (const auto& [seen, site] : cubes) {
        add_cube(drawing, state, site, pen);
    }
    const bool is_face_on = std::abs(camera.axes().forward.z) > 0.98;
    const Color plate = faded(pen.colors->canvas, 0.85);
    for (const auto& [seen, site] : cubes) {
        const bool is_labelled = state.display().labels && (is_face_on || site == state.hover().site);
        if (is_labelled && seen.scale > 60 * pen.scale) {
            const double size = std::min(0.2 * seen.scale, 19 * pen.scale);
            drawing.emplace_back(Label{seen.pixel, colored(site, convention("cube"), ","), size, 0.5, plate});
        }
    }
}

Vector position_of(const OrbitCamera& camera, Place place) {
    return camera.space.position(place.site) + camera.space.spread.apply(place.offset);
}

void add_stroke_in_space(Drawing& drawing, const OrbitCamera& camera, const Stroke& stroke, Pen pen) {
    // Long lines are cut into pieces, so that the part in front of the eye is still drawn.
    const std::vector<Place>& places = stroke.points;
    const bool is_long =
        places.size() == 2 && length(camera.space.offset(places[0].site, places[1].site)) > 4;
    const int pieces = is_long ? 32 : 1;
    std::vector<glm::dvec2> points;
    for (std::size_t i = 1; i < places.size(); ++i) {
        const Vector from = position_of(camera, places[i - 1]);
        const Vector along = position_of(camera, places[i]) - from;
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
    const double dot_radius = std::clamp(0.13 * mark.weight * seen.scale, 1.5 * pen.scale, 12 * pen.scale);
    const auto add_circle = [&](double opacity, double weight) {
        drawing.emplace_back(
            Circle{seen.pixel, radius, faded(mark.color, opacity), mark.color, weight * pen.scale});
    };
    switch (mark.shape) {
    case MarkShape::outline:
        add_circle(state.document().top_channel(mark.place.site) != nullptr ? 0 : 0.3, 0.7 * mark.weight);
        break;
    case MarkShape::ghost: add_circle(0.1 + 0.35 * mark.weight, 1.5); break;
    case MarkShape::dot:
    case MarkShape::neighbor: add_dot(drawing, seen.pixel, dot_radius, mark, pen); break;
    case MarkShape::pivot: add_pivot(drawing, seen.pixel, radius, mark.color, pen); break;
    case MarkShape::tint:
    case MarkShape::cross: break;
    default: add_sign(drawing, seen.pixel, seen.scale, mark, pen);
    }
}

void add_hit_face(Drawing& drawing, const Workspace& state, Pen pen) {
    const auto& [site, facing, slot, within, remark] = state.hover();
    if (!site || !facing || state.look().body != Body::cell) {
        return;
    }
    const OrbitCamera& camera = state.views().orbit();
    const Neighbors around = state.stacking().neighbors(*site);
    const auto beyond = std::ranges::find(around, *facing);
    // An undo may have changed the stacking since the mouse last moved.
    if (beyond == around.end()) {
        return;
    }
    const std::vector<Face> faces = voronoi_faces(state.stacking(), site->layer);
    Polygon face{{}, faded(pen.colors->text, 0.35)};
    for (const Vector corner : faces[beyond - around.begin()]) {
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

/// True if the site is cut away, or far behind what the view shows there.
bool is_out_of_sight(const Workspace& state, Site site) {
    const std::optional<glm::dvec2> pixel = state.views().pixel_of(View::lattice, site);
    const std::optional<Site> first = pixel ? state.probe(View::lattice, *pixel).site : std::nullopt;
    return !pixel || !state.views().shows(View::lattice, site) ||
           (first && state.stacking().distance(*first, site) > 3);
}

/// On land, a start that showed through a hill would seem to lie on it. Names stand in for the 2D view's.
void place_markers_on_land(const Workspace& state, Marks& marks) {
    constexpr std::size_t most_names = 60;
    std::erase_if(marks.marks, [&](const Mark& mark) {
        return mark.shape == MarkShape::badge && is_out_of_sight(state, mark.place.site);
    });
    const std::vector<Marker>& markers = state.document().markers;
    for (std::size_t i = 0; i < std::min(markers.size(), most_names) && !state.display().show_plane; ++i) {
        const Marker& marker = markers[i];
        if (marker.is_name() && marker.kind != Marker::Kind::area_name && state.display().labels &&
            !is_out_of_sight(state, marker.site)) {
            marks.marks.push_back({{marker.site}, MarkShape::point, state.theme().text});
            marks.callouts.push_back({marker.site, shortened(marker.text, 28), state.theme().text});
        }
    }
}

Drawing marks_in_space(const Workspace& state, const Marks& marks, Pen pen) {
    const OrbitCamera& camera = state.views().orbit();
    Drawing drawing;
    state.look().cubes ? add_cubes(drawing, state, pen) : add_hit_face(drawing, state, pen);
    for (const Stroke& stroke : marks.strokes) {
        if (stroke.only_in != View::plane) {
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
    std::ranges::stable_sort(in_view, is_farther);
    for (const auto& [seen, mark] : in_view) {
        add_mark_in_space(drawing, state, *mark, seen, pen);
    }
    const auto locate = [&](Place place) {
        const bool is_cut =
            state.slicing().presence(state.slicing().layers_above(place.site)) == Presence::hidden;
        const std::optional<Projected> seen =
            is_cut ? std::nullopt : camera.project(position_of(camera, place));
        return seen ? std::optional(Spot{seen->pixel, seen->scale}) : std::nullopt;
    };
    std::ranges::move(annotate(marks, locate, camera.viewport, pen).drawing, std::back_inserter(drawing));
    return drawing;
}

RichText stacking_caption(const Stacking& stacking) {
    const std::string& whole = stacking.word();
    const std::string word = whole.size() > 12 ? whole.substr(0, 12) + "…" : whole;
    return RichText(muted("Stacking "))
           << (stacking.name() == whole ? word : stacking.name() + " (" + word + ')');
}

void add_letter_legend(const Workspace& state, std::vector<LegendEntry>& legend) {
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
    const Volume& volume = state.views().volume();
    if (state.views().orbit().walking) {
        return "W A S D: walk   Shift: run   Space, C: up, down   Right drag: look   Escape: stop";
    }
    if (volume.is_partial && volume.hull.empty()) {
        return "The map is far from here; press F to go back";
    }
    if (volume.is_partial) {
        const Hex size = volume.box.high.cell() - volume.box.low.cell() + Hex{1, 1};
        return fmt::format("Showing {} × {} cells of a larger map; pan for more", size.q, size.r);
    }
    const bool wants_map = volume.hull.empty() && state.mode()->is_about_map;
    return wants_map ? "Nothing to show: tick a channel or open a map" : "";
}

} // namespace

Compass lattice_compass(const Workspace& state, Pen pen) {
    const OrbitCamera& camera = state.views().orbit();
    const Convention& convention = state.label_convention();
    std::vector<AxisArrow> arrows = axis_arrows(convention, state.stacking());
    if (!convention.has_layer() && !state.look().cubes) {
        arrows.push_back({{"layer", TextRole::layer_axis}, {0, 0, 1}});
    }
    const ViewAxes axes = camera.axes();
    std::ranges::sort(arrows, std::greater(),
                      [&](auto& arrow) { return dot(arrow.direction, axes.forward); });
    const auto project = [&](Vector v) { return glm::dvec2(dot(v, axes.right), -dot(v, axes.up)); };
    return make_compass(arrows, camera.viewport, project, pen);
}

OverlayParts lattice_overlay_parts(const Workspace& state, double scale) {
    const Pen pen{&state.theme(), scale};
    Marks marks = view_marks(state);
    if (state.mode()->edits_map || state.views().orbit().walking) {
        place_markers_on_land(state, marks);
    }
    OverlayParts parts;
    parts.marks = marks_in_space(state, marks, pen);
    parts.subject = state.look().cubes ? "q + r + s = 0" : stacking_caption(state.stacking());
    parts.advice = state.look().cubes ? "" : lattice_advice(state);
    if (state.display().panel->has_legend_in_3d || !state.display().show_plane) {
        parts.legend = marks.legend;
        parts.is_legend_for_figures = marks.is_legend_for_figures;
    }
    parts.lasso = std::move(marks.lassos[View::lattice]);
    add_letter_legend(state, parts.legend);
    if (state.display().axes) {
        parts.compass = lattice_compass(state, pen);
    }
    return parts;
}

} // namespace hexscope::app
