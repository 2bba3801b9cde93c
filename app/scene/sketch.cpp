#include "scene/sketch.hpp"

#include <hexscope/hex/pixel.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <numbers>

namespace hexscope::scene {

Sketch::Sketch(const workspace::Workspace& workspace)
    : state(workspace), colors(theme(state.display().light_theme)), setup(state.explorer().setup()),
      start(to_slice(state.explorer().start(), state.slicing().family).cell()),
      end(to_slice(state.explorer().end(), state.slicing().family).cell()), family_(state.slicing().family),
      layer_(to_slice(state.explorer().end(), family_).layer) {}

Site Sketch::site(Hex cell) const { return from_slice(in_layer(cell, layer_), family_); }

Place Sketch::place(Hex numerator, Coord denominator) const {
    const Hex cell{floor_div(numerator.q, denominator), floor_div(numerator.r, denominator)};
    const glm::dvec2 rest =
        workspace::to_vec(numerator - cell * denominator) / static_cast<double>(denominator);
    const SliceFrame frame = slice_frame(state.stacking(), family_);
    return {site(cell), frame.first * rest.x + frame.second * rest.y};
}

bool Sketch::has_room(Coord count) {
    if (count > most_cells) {
        fact("Cells", with_commas(count));
        preview.problem = "That is too many cells to draw. Zoom in, or move the ends closer.";
    }
    return count <= most_cells;
}

void Sketch::region(std::span<const Site> sites) {
    for (const Site each : sites) {
        preview.marks.marks.push_back({{each}, MarkShape::tint, colors.accent, 1, 0.85});
    }
    preview.cells.assign(sites.begin(), sites.end());
    fact("Cells", with_commas(std::ssize(sites)));
}

void Sketch::region(std::span<const Hex> cells) {
    std::vector<Site> sites(cells.size());
    std::transform(cells.begin(), cells.end(), sites.begin(), [&](Hex cell) { return site(cell); });
    region(sites);
    border(cells, colors.text);
}

void Sketch::wash(Hex cell, Color color, double strength) {
    preview.marks.marks.push_back({{site(cell)}, MarkShape::tint, color, 1, strength});
}

void Sketch::border(std::span<const Hex> cells, Color color, double weight) {
    for (const Outline& loop : outlines(cells)) {
        Stroke stroke{{place(loop.corners.back())}, color, weight, workspace::View::plane};
        for (const Corner corner : loop.corners) {
            stroke.points.push_back(place(corner));
        }
        preview.marks.strokes.push_back(std::move(stroke));
    }
}

void Sketch::segment(Place from, Place to, Color color, double weight) {
    preview.marks.strokes.push_back({{from, to}, color, weight});
}

void Sketch::arrow(Place from, Place to, Color color) {
    segment(from, to, color);
    preview.marks.strokes.back().has_head = true;
}

void Sketch::edge(Edge edge, Color color, double weight) {
    segment(place(corners_of(edge)[0]), place(corners_of(edge)[1]), color, weight);
}

void Sketch::point(Place at, Color color, std::string label) {
    preview.marks.marks.push_back({at, MarkShape::point, color, 1, 0, std::move(label)});
}

void Sketch::note(Hex cell, std::string text) { preview.marks.notes[site(cell)] = std::move(text); }

void Sketch::fact(std::string title, explain::RichText value) {
    preview.facts.push_back({std::move(title), std::move(value)});
}

void Sketch::legend(Color color, std::string text) {
    preview.marks.legend.push_back({color, std::move(text)});
}

std::string code_of(Hex cell) { return fmt::format("{{{}, {}}}", cell.q, cell.r); }

std::string code_of(Site site) { return fmt::format("{{{}, {}, {}}}", site.q, site.r, site.layer); }

double degrees_toward(Hex step) {
    const Point point = center(step, {});
    return std::atan2(point.y, point.x) * 180 / std::numbers::pi;
}

Preview algorithm_preview(const workspace::Workspace& state) {
    const workspace::Algorithm algorithm = state.explorer().setup().algorithm;
    if (is_search(algorithm)) {
        return search_preview(state);
    }
    Sketch sketch(state);
    if (is_square(state.slicing().family)) {
        sketch.preview.problem =
            "These tools are for hexagonal layers. Choose family a, b, c or d on the left.";
    } else {
        panel_of(algorithm) == workspace::Panel::shapes ? sketch_shape(sketch) : sketch_grid(sketch);
    }
    return std::move(sketch.preview);
}

} // namespace hexscope::scene
