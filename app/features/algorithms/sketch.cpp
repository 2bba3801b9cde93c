#include "features/algorithms/sketch.hpp"

#include <numbers>

namespace hexscope::app::algorithms {

Place Sketch::place(Hex numerator, Coord denominator) const {
    const Hex cell{floor_div(numerator.q, denominator), floor_div(numerator.r, denominator)};
    const glm::dvec2 rest = to_vec(numerator - cell * denominator) / static_cast<double>(denominator);
    const SliceAxes axes = slice_axes(state.stacking(), family);
    return {site(cell), axes.first * rest.x + axes.second * rest.y};
}

void Sketch::region(std::span<const Site> sites) {
    for (const Site each : sites) {
        mark(each, MarkShape::tint, colors.accent, 1, 0.85);
    }
    preview.cells.assign(sites.begin(), sites.end());
    fact("Cells", with_commas(std::ssize(sites)));
}

void Sketch::region(std::span<const Hex> cells) {
    std::vector<Site> sites(cells.size());
    std::ranges::transform(cells, sites.begin(), [&](Hex cell) { return site(cell); });
    region(sites);
    border(cells, colors.text);
}

void Sketch::mark(Site at, MarkShape shape, Color color, double weight, double strength) {
    preview.marks.marks.push_back({{at}, shape, color, weight, strength});
}

void Sketch::border(std::span<const Hex> cells, Color color, double weight) {
    for (const Outline& loop : outlines(cells)) {
        Stroke stroke{{place(loop.corners.back())}, color, weight, View::plane};
        for (const Corner corner : loop.corners) {
            stroke.points.push_back(place(corner));
        }
        preview.marks.strokes.push_back(std::move(stroke));
    }
}

void Sketch::segment(Place from, Place to, Color color, double weight, bool has_head) {
    preview.marks.strokes.push_back({{from, to}, color, weight, std::nullopt, has_head});
}

void Sketch::edge(Edge edge, Color color, double weight) {
    segment(place(corners_of(edge)[0]), place(corners_of(edge)[1]), color, weight);
}

void Sketch::point(Place at, Color color, std::string label) {
    preview.marks.marks.push_back({at, MarkShape::point, color, 1, 0, std::move(label)});
}

std::string code_of(Stagger stagger) {
    std::string name(offset_convention(stagger).name);
    std::ranges::replace(name, '-', '_');
    return "Stagger::" + name;
}

double degrees_toward(Hex step) {
    const Point point = center(step, {});
    return std::atan2(point.y, point.x) * 180 / std::numbers::pi;
}

Preview algorithm_preview(const Workspace& state) {
    Sketch sketch{state};
    const AlgorithmRow& row = row_of(sketch.setup.algorithm);
    if (is_square(sketch.family) && !is_search(row.algorithm)) {
        sketch.preview.problem =
            "These tools are for hexagonal layers. Choose family a, b, c or d on the left.";
    } else if (!sketch_across_layers(sketch)) {
        row.sketch(sketch);
        if (row.panel == &shapes_panel && has_start(row.algorithm)) {
            sketch.outline(sketch.site(sketch.start), sketch.colors.selection, 0.8);
        }
    }
    return std::move(sketch.preview);
}

void AlgorithmTools::add_marks(Marks& marks) const {
    if (is_in_use()) {
        marks = algorithm_preview(workspace()).marks;
        marks.shows_selection = false;
    }
}

void AlgorithmTools::add_tints(std::vector<Tint>& tints) const {
    const Workspace& state = workspace();
    if (result_) {
        tints.push_back(result_->tint);
    } else if (is_in_use() && !is_searching() && !state.document().source) {
        tints.push_back({{}, 0, 0.65}); // The map steps back, so that the shape shows on it.
    }
}

} // namespace hexscope::app::algorithms
