#include "drawing/views/overlays.hpp"

#include "drawing/art/map_names.hpp"
#include "drawing/cell_formulas.hpp"
#include "drawing/tokens.hpp"
#include "drawing/views/frames.hpp"
#include "drawing/views/plane_projection.hpp"

#include <hexscope/io/tile_art.hpp>

#include <glm/trigonometric.hpp>

namespace hexscope::app {
namespace {

class PlaneOverlay {
public:
    PlaneOverlay(const Workspace& state, double scale, const Convention& convention)
        : state_(state), convention_(convention), pen_{&state.theme(), scale} {}

    OverlayParts draw() && {
        Marks marks = view_marks(state_);
        if (slicing_.ghosts && camera_.zoom >= 20 * pen_.scale) {
            add_ghost_layer(-1);
            add_ghost_layer(1);
        }
        for (const Mark& mark : marks.marks) {
            add_tint(mark);
        }
        add_scenery_texts();
        add_cell_layers(drawing_, state_, marks, pen_);
        for (const Stroke& stroke : marks.strokes) {
            add_stroke(stroke);
        }
        for (const Mark& mark : marks.marks) {
            add_cell_mark(mark);
        }
        labelled_ = add_cell_labels(drawing_, state_, marks, convention_, pen_);
        add_names(marks);
        for (const Mark& mark : marks.marks) {
            add_point_mark(mark);
        }
        add_annotations(marks);
        add_captions();
        if (state_.display().axes) {
            const std::vector<AxisArrow> arrows = axis_arrows(convention_, state_.stacking());
            const auto project = [&](Vector v) { return plane_.flatten(v); };
            parts_.compass = make_compass(arrows, camera_.viewport, project, pen_);
        }
        if (!state_.display().panel->has_legend_in_3d) {
            parts_.legend = marks.legend;
            parts_.is_legend_for_figures = marks.is_legend_for_figures;
        }
        parts_.lasso = std::move(marks.lassos[View::plane]);
        return std::move(parts_);
    }

private:
    void add_arrowhead(glm::dvec2 at, double size, bool up, Color fill, Color edge) {
        drawing_.emplace_back(Polygon{placed({{0, -1}, {0.87, 0.5}, {-0.87, 0.5}}, at, up ? size : -size),
                                      fill, edge, 1.2 * pen_.scale});
    }

    void add_ghost_layer(Coord above) {
        // Square layers above and below share their places, so each steps aside a little.
        const Stacking& stacking = state_.stacking();
        const bool coincide =
            camera_.grid.square || stacking.shift(slicing_.active - 1) == stacking.shift(slicing_.active + 1);
        const glm::dvec2 aside(0, coincide ? -0.12 * camera_.zoom * static_cast<double>(above) : 0);
        plane_.for_each_in_view(slicing_.active + above, [&](Site site, glm::dvec2 pixel) {
            if (const Color color = state_.colors().color(site); color.alpha != 0) {
                drawing_.emplace_back(
                    Circle{pixel + aside, 0.125 * camera_.zoom, color, canvas_, 1.5 * pen_.scale});
                add_arrowhead(pixel + aside, 0.07 * camera_.zoom, above > 0, text_color_on(color), {});
            }
        });
    }

    void add_stroke(const Stroke& stroke) {
        const auto off_layer = [&](Place place) { return !plane_.is_in_layer(place); };
        if (stroke.only_in == View::lattice || std::ranges::any_of(stroke.points, off_layer)) {
            return;
        }
        std::vector<glm::dvec2> points(stroke.points.size());
        std::ranges::transform(stroke.points, points.begin(), [&](Place p) { return plane_.pixel_of(p); });
        add_line(drawing_, std::move(points), stroke, pen_);
    }

    void add_tint(const Mark& mark) {
        const glm::dvec2 at = plane_.pixel_of(mark.place);
        if (mark.shape == MarkShape::tint && plane_.in_view(at) && plane_.is_in_layer(mark.place)) {
            drawing_.emplace_back(Polygon{placed(corners_, at, camera_.zoom), faded(mark.color, mark.tint)});
        }
    }

    void add_cell_mark(const Mark& mark) {
        const glm::dvec2 at = plane_.pixel_of(mark.place);
        if (!plane_.in_view(at) || (mark.shape != MarkShape::outline && mark.shape != MarkShape::ghost)) {
            return;
        }
        // A mark stays large enough to find, however small its cell.
        const double size = std::max(camera_.zoom, 9 * pen_.scale);
        const double width = mark.weight * pen_.scale;
        if (!plane_.is_in_layer(mark.place)) {
            drawing_.emplace_back(Circle{at, 0.42 * size, {}, faded(mark.color, 0.75), 1.3 * pen_.scale});
            shows_other_layers_ = true;
            return;
        }
        const auto corners = placed(corners_, at, size - width, glm::radians(mark.degrees));
        const Color edge = text_color_on(mark.color);
        if (mark.shape == MarkShape::outline) {
            drawing_.emplace_back(Polygon{corners, faded(mark.color, 0.2), edge, width + 3.5 * pen_.scale});
            drawing_.emplace_back(Polygon{corners, {}, mark.color, width});
        } else {
            const Color fill = faded(mark.color, 0.25 + 0.3 * mark.weight);
            drawing_.emplace_back(Polygon{corners, {}, edge, 4.5 * pen_.scale});
            drawing_.emplace_back(Polygon{corners, fill, mark.color, 2 * pen_.scale});
        }
    }

    void add_point_mark(const Mark& mark) {
        const glm::dvec2 at = plane_.pixel_of(mark.place);
        const double above = plane_.layers_above(mark.place);
        const bool here = std::abs(above) < 0.01;
        const double zoom = camera_.zoom;
        if (!plane_.in_view(at)) {
            return;
        }
        // A label is in a cell's middle or at its top, so dots sit low. A row's name stays on the end of its
        // line.
        const bool steps_aside =
            labelled_ && (mark.label.empty() || state_.document().top_channel(mark.place.site) != nullptr);
        const glm::dvec2 clear_of_label = at + glm::dvec2(0, steps_aside ? 0.36 * zoom : 0);
        const bool is_sign = mark.shape == MarkShape::point || mark.shape == MarkShape::cross ||
                             mark.shape == MarkShape::badge || mark.shape == MarkShape::flag;
        if (is_sign && here) {
            add_sign(drawing_, at, plane_.cell_size(), mark, pen_);
        } else if (mark.shape == MarkShape::pivot) {
            add_pivot(drawing_, at, std::max(0.44 * zoom, 5 * pen_.scale), faded(mark.color, here ? 1 : 0.5),
                      pen_);
        } else if (mark.shape == MarkShape::dot && here) {
            add_dot(drawing_, clear_of_label, std::max(0.1 * zoom, 2 * pen_.scale), mark, pen_);
        } else if (mark.shape == MarkShape::neighbor && zoom > 16 * pen_.scale && here) {
            add_dot(drawing_, clear_of_label, std::min(0.09 * zoom, 7 * pen_.scale), mark, pen_);
        } else if (mark.shape == MarkShape::neighbor && zoom > 16 * pen_.scale && std::abs(above) < 1.5) {
            add_arrowhead(at, std::min(0.17 * zoom, 13 * pen_.scale), above > 0, mark.color, canvas_);
        }
    }

    void drop_labels_under(const std::vector<Area>& taken) {
        if (!taken.empty()) {
            std::erase_if(drawing_, [&](const auto& shape) {
                const auto* label = std::get_if<Label>(&shape);
                return label != nullptr &&
                       std::ranges::any_of(taken, std::bind_front(&Area::meets, area_of(*label)));
            });
        }
    }

    /// Where starts and points will be drawn over the names.
    [[nodiscard]] std::vector<Area> sign_areas(const Marks& marks) const {
        constexpr std::size_t most = 100; // Each name is tried against each.
        std::vector<Area> areas;
        for (const Mark& mark : marks.marks) {
            const bool is_sign = mark.shape == MarkShape::badge || mark.shape == MarkShape::point;
            if (is_sign && areas.size() < most && plane_.is_in_layer(mark.place)) {
                const glm::dvec2 at = plane_.pixel_of(mark.place);
                areas.push_back({at - 9 * pen_.scale, at + 9 * pen_.scale});
            }
        }
        return areas;
    }

    void add_names(const Marks& marks) {
        if (const std::optional<ArtView> view = plane_frame(state_, pen_.scale).art_view();
            view && !state_.display().blank) {
            Lettering names = letter_names(state_.document(), state_.region_names(), *view,
                                           state_.display().as_poster, sign_areas(marks));
            drop_labels_under(names.taken);
            std::ranges::move(names.labels, std::back_inserter(drawing_));
            parts_.names_left_out = names.left_out;
        }
    }

    void add_annotations(const Marks& marks) {
        const auto locate = [&](Place place) {
            return plane_.is_in_layer(place) ? std::optional(Spot{plane_.pixel_of(place), plane_.cell_size()})
                                             : std::nullopt;
        };
        Annotations top = annotate(marks, locate, camera_.viewport, pen_);
        drop_labels_under(top.taken);
        std::ranges::move(top.drawing, std::back_inserter(drawing_));
        for (const Token& token : marks.tokens) {
            if (!plane_.is_in_layer({token.site})) {
                add_cell_mark({{token.site}, MarkShape::outline, token.color});
            }
        }
    }

    /// Tiled's text objects. The rest of its scenery is drawn with the tiles.
    void add_scenery_texts() {
        if (!plane_frame(state_, pen_.scale).tile_images) {
            return;
        }
        const glm::dvec2 origin = camera_.to_pixel(camera_.anchor);
        const glm::dvec2 scale = tile_scale(camera_, state_.document());
        for (const io::SceneryText& text :
             io::scenery_texts(state_.document(), in_layer(camera_.anchor, slicing_.active))) {
            if (const double size = text.height * scale.y; size >= smallest_text * pen_.scale) {
                drawing_.emplace_back(Label{origin + glm::dvec2(text.at.x, text.at.y) * scale,
                                            text.text,
                                            size,
                                            text.align,
                                            {},
                                            text.color,
                                            true});
            }
        }
    }

    void add_captions() {
        const Family family = slicing_.family;
        parts_.subject = family == Family::a ? RichText("Layer ") : RichText(name(family)) << " = ";
        parts_.subject << number_text(slicing_.active, TextRole::layer_axis);
        if (!is_square(family)) {
            parts_.subject << muted(" · ") << std::string(1, state_.stacking().letter(slicing_.active));
        }
        if (state_.views().is_flat() && !state_.display().show_lattice && family == Family::a &&
            slicing_.active == 0) {
            parts_.subject = {};
        }
        const std::string title(convention_.name);
        parts_.convention << (title == convention_.axes[0] ? "" : title + " ") << axis_names(convention_);
        if (slicing_.ghosts) {
            parts_.remarks.emplace_back("▲ the layer above   ▼ the layer below");
        }
        if (shows_other_layers_) {
            parts_.remarks.emplace_back("Circles are in other layers");
        }
        parts_.labels_fit = labelled_ || !state_.display().labels || state_.display().blank;
        parts_.advice = parts_.labels_fit ? "" : "Zoom in for labels";
    }

    const Workspace& state_;
    const Convention& convention_;
    Pen pen_;
    Color canvas_ = pen_.colors->canvas;
    const PlaneCamera& camera_ = state_.views().plane();
    const Slicing& slicing_ = state_.slicing();
    PlaneProjection plane_{state_};
    std::vector<glm::dvec2> corners_ = camera_.grid.corners();

    OverlayParts parts_;
    Drawing& drawing_ = parts_.marks;
    bool labelled_ = false;
    bool shows_other_layers_ = false;
};

} // namespace

std::vector<const Convention*> plane_conventions(const Workspace& state) {
    if (!state.display().side_by_side || state.slicing().family != Family::a) {
        return {&state.label_convention()};
    }
    const bool is_pointy = state.display().orientation == Orientation::pointy;
    return {&convention(is_pointy ? "odd-r" : "odd-q"),
            &convention(is_pointy ? "doubled-width" : "doubled-height"), &convention("cube")};
}

OverlayParts plane_overlay_parts(const Workspace& state, double scale, const Convention& convention) {
    return PlaneOverlay(state, scale, convention).draw();
}

} // namespace hexscope::app
