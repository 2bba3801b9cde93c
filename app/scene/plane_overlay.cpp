#include "scene/overlays.hpp"

#include "explain/coordinates.hpp"
#include "scene/plane_labels.hpp"
#include "scene/plane_projection.hpp"

#include <glm/trigonometric.hpp>

namespace hexscope::scene {
namespace {

using explain::RichText;

class PlaneOverlay {
public:
    PlaneOverlay(const workspace::Workspace& state, double scale, const Convention& form)
        : state_(&state), form_(&form), camera_(&state.views().plane()), slicing_(state.slicing()),
          plane_(state), corners_(camera_->grid.corners()), pen_{&theme(state.display().light_theme), scale} {
    }

    OverlayParts draw() && {
        const Marks marks = scene_marks(*state_);
        if (slicing_.ghosts && camera_->zoom >= 20 * pen_.scale) {
            add_ghost_layer(-1);
            add_ghost_layer(1);
        }
        for (const Mark& mark : marks.marks) {
            if (mark.shape == MarkShape::tint) {
                add_cell_mark(mark);
            }
        }
        for (const Stroke& stroke : marks.strokes) {
            add_stroke(stroke);
        }
        for (const Mark& mark : marks.marks) {
            if (mark.shape != MarkShape::tint) {
                add_cell_mark(mark);
            }
        }
        labelled_ = add_cell_labels(drawing_, *state_, marks, *form_, pen_);
        for (const Mark& mark : marks.marks) {
            add_point_mark(mark);
        }
        OverlayParts parts = furniture();
        if (state_->mode() != workspace::Mode::geometry) {
            parts.legend = marks.legend;
        }
        parts.marks = std::move(drawing_);
        return parts;
    }

private:
    void add_arrowhead(glm::dvec2 at, double size, bool up, Color fill, Color edge) {
        drawing_.emplace_back(Polygon{placed({{0, -1}, {0.87, 0.5}, {-0.87, 0.5}}, at, up ? size : -size),
                                      fill, edge, 1.2 * pen_.scale});
    }

    void add_ghost_layer(Coord above) {
        // Square layers above and below share their places, so each steps aside a little.
        const glm::dvec2 aside(0, camera_->grid.square || state_->stacking().shift(slicing_.active - 1) ==
                                                              state_->stacking().shift(slicing_.active + 1)
                                      ? -0.12 * camera_->zoom * static_cast<double>(above)
                                      : 0);
        plane_.for_each_in_view(slicing_.active + above, [&](Site site, glm::dvec2 pixel) {
            if (const Color color = state_->colors().color(site); color.alpha != 0) {
                drawing_.emplace_back(Circle{pixel + aside, 0.125 * camera_->zoom, color, pen_.colors->canvas,
                                             1.5 * pen_.scale});
                add_arrowhead(pixel + aside, 0.07 * camera_->zoom, above > 0, text_color_on(color), {});
            }
        });
    }

    void add_stroke(const Stroke& stroke) {
        const auto off_layer = [&](Place place) { return !plane_.is_in_layer(place); };
        if (stroke.only_in == workspace::View::lattice ||
            std::any_of(stroke.points.begin(), stroke.points.end(), off_layer)) {
            return;
        }
        std::vector<glm::dvec2> points(stroke.points.size());
        std::transform(stroke.points.begin(), stroke.points.end(), points.begin(),
                       [&](Place p) { return plane_.pixel_of(p); });
        add_line(drawing_, std::move(points), stroke, pen_);
    }

    void add_cell_mark(const Mark& mark) {
        const glm::dvec2 at = plane_.pixel_of(mark.place);
        const bool here = plane_.is_in_layer(mark.place);
        const bool is_cell = mark.shape == MarkShape::outline || mark.shape == MarkShape::ghost;
        if (!plane_.in_view(at) || !(is_cell || (mark.shape == MarkShape::tint && here))) {
            return;
        }
        // A mark stays large enough to find, however small its cell.
        const double size = std::max(camera_->zoom, 9 * pen_.scale);
        const double width = mark.weight * pen_.scale;
        if (!here) {
            drawing_.emplace_back(Circle{at, 0.42 * size, {}, faded(mark.color, 0.75), 1.3 * pen_.scale});
            shows_other_layers_ = true;
            return;
        }
        const auto corners = placed(corners_, at, size - width, glm::radians(mark.degrees));
        const Color contrast = text_color_on(mark.color);
        if (mark.shape == MarkShape::outline) {
            drawing_.emplace_back(
                Polygon{corners, faded(mark.color, 0.2), contrast, width + 3.5 * pen_.scale});
            drawing_.emplace_back(Polygon{corners, {}, mark.color, width});
        } else if (mark.shape == MarkShape::ghost) {
            drawing_.emplace_back(Polygon{corners, {}, contrast, 4.5 * pen_.scale});
            drawing_.emplace_back(
                Polygon{corners, faded(mark.color, 0.25 + 0.3 * mark.weight), mark.color, 2 * pen_.scale});
        } else {
            drawing_.emplace_back(Polygon{placed(corners_, at, camera_->zoom), faded(mark.color, mark.tint)});
        }
    }

    void add_point_mark(const Mark& mark) {
        const glm::dvec2 at = plane_.pixel_of(mark.place);
        const double above = plane_.layers_above(mark.place);
        const bool here = std::abs(above) < 0.01;
        const double zoom = camera_->zoom;
        if (!plane_.in_view(at)) {
            return;
        }
        // Dots sit above a cell's label, but a row's name stays on the end of its line.
        const bool steps_aside =
            labelled_ && (mark.label.empty() || state_->document().top_channel(mark.place.site) != nullptr);
        const glm::dvec2 clear_of_label = at - glm::dvec2(0, steps_aside ? 0.36 * zoom : 0);
        if (mark.shape >= MarkShape::point) {
            if (here) {
                add_sign(drawing_, at, plane_.cell_size(), mark, pen_);
            }
        } else if (mark.shape == MarkShape::pivot) {
            add_pivot(drawing_, at, std::max(0.44 * zoom, 5 * pen_.scale), faded(mark.color, here ? 1 : 0.5),
                      pen_);
        } else if (mark.shape == MarkShape::dot && here) {
            add_dot(drawing_, clear_of_label, std::max(0.1 * zoom, 2 * pen_.scale), mark, pen_);
        } else if (mark.shape == MarkShape::neighbor && zoom > 16 * pen_.scale && here) {
            add_dot(drawing_, clear_of_label, std::min(0.09 * zoom, 7 * pen_.scale), mark, pen_);
        } else if (mark.shape == MarkShape::neighbor && zoom > 16 * pen_.scale && std::abs(above) < 1.5) {
            add_arrowhead(at, std::min(0.17 * zoom, 13 * pen_.scale), above > 0, mark.color,
                          pen_.colors->canvas);
        }
    }

    [[nodiscard]] OverlayParts furniture() const {
        const Convention& form = *form_;
        const workspace::Display& display = state_->display();
        OverlayParts parts;
        parts.subject =
            slicing_.family == Family::a ? RichText("Layer ") : RichText(name(slicing_.family)) << " = ";
        parts.subject << explain::number(slicing_.active, explain::Ink::layer_axis);
        if (!is_square(slicing_.family)) {
            parts.subject << explain::muted(" · ")
                          << std::string(1, state_->stacking().letter(slicing_.active));
        }
        parts.convention << (form.name == form.axes[0] ? "" : std::string(form.name) + " ")
                         << explain::axis_names(form);
        if (slicing_.ghosts) {
            parts.remarks.emplace_back("▲ the layer above   ▼ the layer below");
        }
        if (shows_other_layers_) {
            parts.remarks.emplace_back("Circles are in other layers");
        }
        if (display.labels && !labelled_ && !display.blank) {
            parts.labels_fit = false;
            parts.advice = "Zoom in for labels";
        }
        if (display.axes) {
            parts.compass = make_compass(
                axis_arrows(form, state_->stacking()), camera_->viewport,
                [&](Vector v) { return plane_.flatten(v); }, pen_);
        }
        return parts;
    }

    const workspace::Workspace* state_;
    const Convention* form_;
    const workspace::PlaneCamera* camera_;
    workspace::Slicing slicing_;
    PlaneProjection plane_;
    std::vector<glm::dvec2> corners_;
    Pen pen_;

    Drawing drawing_;
    bool labelled_ = false;
    bool shows_other_layers_ = false;
};

} // namespace

std::vector<const Convention*> plane_conventions(const workspace::Workspace& state) {
    if (!state.display().side_by_side || state.slicing().family != Family::a) {
        return {&state.label_convention()};
    }
    const bool is_pointy = state.display().orientation == Orientation::pointy;
    return {&convention(is_pointy ? "odd-r" : "odd-q"),
            &convention(is_pointy ? "doubled-width" : "doubled-height"), &convention("cube")};
}

OverlayParts plane_overlay_parts(const workspace::Workspace& state, double scale, const Convention& form) {
    return PlaneOverlay(state, scale, form).draw();
}

} // namespace hexscope::scene
