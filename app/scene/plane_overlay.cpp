#include "scene/overlays.hpp"

#include "explain/coordinates.hpp"
#include "scene/furniture.hpp"

#include <glm/trigonometric.hpp>

namespace hexscope::scene {
namespace {

using explain::RichText;

class PlaneOverlay {
public:
    PlaneOverlay(const workspace::Workspace& state, double scale)
        : state_(&state), camera_(&state.views().plane()), slicing_(state.slicing()),
          frame_(slice_frame(state.stacking(), slicing_.family)),
          corners_(camera_->grid.corners()), pen_{&theme(state.display().light_theme), scale} {}

    Drawing draw() && {
        const Marks marks = scene_marks(*state_);
        if (slicing_.ghosts && camera_->zoom >= 20 * pen_.scale) {
            add_ghost_layer(-1);
            add_ghost_layer(1);
        }
        for (const Stroke& stroke : marks.strokes) {
            add_stroke(stroke);
        }
        for (const Mark& mark : marks.marks) {
            add_cell_mark(mark);
        }
        if (state_->display().labels) {
            add_labels();
        }
        for (const Mark& mark : marks.marks) {
            add_point_mark(mark);
        }
        add_furniture();
        return std::move(drawing_);
    }

private:
    [[nodiscard]] glm::dvec2 flatten(Vector v) const {
        const glm::dvec2 first = camera_->grid.basis()[0];
        return first * dot(v, frame_.first) +
               glm::dvec2(-first.y, first.x) * dot(v, cross(frame_.normal, frame_.first));
    }

    [[nodiscard]] glm::dvec2 pixel_of(Place place) const {
        const Site in_slice = to_slice(place.site, slicing_.family);
        const auto shift = [&](Coord layer) {
            return slice_shift(state_->stacking(), slicing_.family, layer);
        };
        return camera_->to_pixel(in_slice.cell(), shift(in_slice.layer) - shift(slicing_.active)) +
               flatten(place.offset) * camera_->zoom;
    }

    [[nodiscard]] double layers_above(Place place) const {
        return static_cast<double>(slicing_.layers_above(place.site)) +
               dot(place.offset, frame_.normal) / frame_.spacing;
    }

    [[nodiscard]] bool in_view(glm::dvec2 pixel) const {
        const double margin = 0.6 * camera_->zoom + 10;
        return std::min(pixel.x, pixel.y) > -margin && pixel.x < camera_->viewport.x + margin &&
               pixel.y < camera_->viewport.y + margin;
    }

    template <typename Visit>
    void for_each_in_view(Coord layer, Visit visit) const {
        const auto [low, high] = camera_->visible_range();
        for (Coord r = low.r; r <= high.r; ++r) {
            for (Coord q = low.q; q <= high.q; ++q) {
                const Site site = from_slice({q, r, layer}, slicing_.family);
                if (const glm::dvec2 pixel = pixel_of({site}); in_view(pixel) && in_range(site)) {
                    visit(site, pixel);
                }
            }
        }
    }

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
        for_each_in_view(slicing_.active + above, [&](Site site, glm::dvec2 pixel) {
            if (const Color color = state_->colors().color(site); color.alpha != 0) {
                drawing_.emplace_back(Circle{pixel + aside, 0.125 * camera_->zoom, color, pen_.colors->canvas,
                                             1.5 * pen_.scale});
                add_arrowhead(pixel + aside, 0.07 * camera_->zoom, above > 0, text_color_on(color), {});
            }
        });
    }

    void add_stroke(const Stroke& stroke) {
        const auto off_layer = [&](Place place) { return std::abs(layers_above(place)) > 0.01; };
        if (stroke.only_in == workspace::View::lattice ||
            std::any_of(stroke.points.begin(), stroke.points.end(), off_layer)) {
            return;
        }
        std::vector<glm::dvec2> points(stroke.points.size());
        std::transform(stroke.points.begin(), stroke.points.end(), points.begin(),
                       [&](Place p) { return pixel_of(p); });
        add_line(drawing_, std::move(points), stroke, pen_);
    }

    void add_cell_mark(const Mark& mark) {
        const glm::dvec2 at = pixel_of(mark.place);
        const bool here = std::abs(layers_above(mark.place)) < 0.01;
        const bool is_cell = mark.shape == MarkShape::outline || mark.shape == MarkShape::ghost;
        if (!in_view(at) || !(is_cell || (mark.shape == MarkShape::tint && here))) {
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
            drawing_.emplace_back(Polygon{corners, faded(mark.color, mark.tint)});
        }
    }

    void add_point_mark(const Mark& mark) {
        const glm::dvec2 at = pixel_of(mark.place);
        const double above = layers_above(mark.place);
        const bool here = std::abs(above) < 0.01;
        const double zoom = camera_->zoom;
        if (!in_view(at)) {
            return;
        }
        // Dots sit above a cell's label, but a row's name stays on the end of its line.
        const bool steps_aside =
            labelled_ && (mark.label.empty() || state_->document().top_channel(mark.place.site) != nullptr);
        const glm::dvec2 clear_of_label = at - glm::dvec2(0, steps_aside ? 0.36 * zoom : 0);
        if (mark.shape == MarkShape::pivot) {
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

    /// On one line if that is readable; else long numbers get a line each.
    [[nodiscard]] std::vector<RichText> label_lines(Site site, std::size_t per_line) const {
        // The caption names the layer, so the labels need not repeat it.
        const bool drops_layer = slicing_.family == Family::a && state_->label_convention().name == "site";
        const Convention& form = drops_layer ? *axial_ : state_->label_convention();
        const Coordinates numbers = form.write(site);
        std::vector<RichText> lines((numbers.size() + per_line - 1) / per_line);
        for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
            lines[axis / per_line] << explain::muted(axis % per_line > 0 ? "," : "")
                                   << explain::number(numbers[axis], explain::axis_ink(form, axis));
        }
        return lines;
    }

    /// One size for all, set by the longest label, so that every cell has its label or none has.
    [[nodiscard]] double label_size(std::span<const std::pair<Site, glm::dvec2>> cells,
                                    std::size_t per_line) const {
        double size = std::min(0.3 * camera_->zoom, 22 * pen_.scale);
        for (const auto& [site, pixel] : cells) {
            const std::vector<RichText> lines = label_lines(site, per_line);
            size = std::min(size, 0.72 * camera_->zoom / static_cast<double>(lines.size()));
            for (const RichText& line : lines) {
                size = std::min(size, size_to_fit(line, 0.86 * camera_->zoom));
            }
        }
        return size;
    }

    void add_labels() {
        const double smallest = smallest_text * pen_.scale;
        if (0.3 * camera_->zoom < smallest) {
            return;
        }
        std::vector<std::pair<Site, glm::dvec2>> cells;
        for_each_in_view(slicing_.active,
                         [&](Site site, glm::dvec2 pixel) { cells.emplace_back(site, pixel); });
        for (const std::size_t per_line : {4, 2, 1}) {
            const double size = label_size(cells, per_line);
            if (size < smallest) {
                continue;
            }
            for (const auto& [site, pixel] : cells) {
                add_label(site, pixel, per_line, size);
            }
            labelled_ = true;
            return;
        }
    }

    void add_label(Site site, glm::dvec2 pixel, std::size_t per_line, double size) {
        const bool stands_out = state_->document().top_channel(site) != nullptr ||
                                site == state_->hover().site || site == state_->selection().picked();
        std::vector<RichText> lines = label_lines(site, per_line);
        pixel.y -= size * static_cast<double>(lines.size() - 1) / 2;
        for (RichText& line : lines) {
            Label label{pixel, std::move(line), size};
            if (stands_out) {
                label.plate = faded(pen_.colors->canvas, 0.8);
            } else {
                label.color =
                    mix(pen_.colors->canvas, pen_.colors->muted, state_->display().light_theme ? 0.72 : 0.55);
            }
            drawing_.emplace_back(std::move(label));
            pixel.y += size;
        }
    }

    void add_furniture() {
        const Convention& form = state_->label_convention();
        RichText caption =
            slicing_.family == Family::a ? RichText("Layer ") : RichText(name(slicing_.family)) << " = ";
        caption << explain::number(slicing_.active, explain::Ink::layer_axis);
        if (!is_square(slicing_.family)) {
            caption << explain::muted(" · ") << std::string(1, state_->stacking().letter(slicing_.active));
        }
        add_caption(drawing_,
                    caption << explain::muted(" · ") << form.name << " " << explain::axis_names(form), 0,
                    pen_);
        int line = 0;
        for (const auto& [applies, text] :
             {std::pair{slicing_.ghosts, "▲ the layer above   ▼ the layer below"},
              std::pair{shows_other_layers_, "Circles are in other layers"},
              std::pair{state_->display().labels && !labelled_, "Zoom in for labels"}}) {
            if (applies) {
                add_caption(drawing_, explain::muted(text), ++line, pen_);
            }
        }
        if (state_->display().axes) {
            add_compass(
                drawing_, axis_arrows(form, state_->stacking()), camera_->viewport,
                [&](Vector v) { return flatten(v); }, pen_);
        }
    }

    const workspace::Workspace* state_;
    const workspace::PlaneCamera* camera_;
    workspace::Slicing slicing_;
    SliceFrame frame_;
    std::vector<glm::dvec2> corners_;
    Pen pen_;
    const Convention* axial_ = &convention("axial");
    Drawing drawing_;
    bool labelled_ = false;
    bool shows_other_layers_ = false;
};

} // namespace

Drawing plane_overlay(const workspace::Workspace& state, double scale) {
    return PlaneOverlay(state, scale).draw();
}

} // namespace hexscope::scene
