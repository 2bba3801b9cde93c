#include "scene/sketch.hpp"

#include "explain/coordinates.hpp"

#include <hexscope/hex.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::scene {
namespace {

using explain::muted;
using explain::RichText;

/// Which of the six points `way(index) / denominator` is nearest, and its squared distance.
std::pair<Coord, double> nearest_of_six(Point within, Hex (*way)(Coord), double denominator) {
    std::pair<Coord, double> best{0, 9};
    for (Coord index = 0; index < 6; ++index) {
        const glm::dvec2 gap = workspace::to_vec(way(index)) / denominator - glm::dvec2(within.x, within.y);
        if (const double squared = gap.x * gap.x + gap.x * gap.y + gap.y * gap.y; squared < best.second) {
            best = {index, squared};
        }
    }
    return best;
}

template <typename Cells>
RichText names_of(const Sketch& sketch, const Cells& cells) {
    RichText text;
    for (const Hex cell : cells) {
        text << muted(text.spans().empty() ? "(" : ") (") << sketch.name(cell);
    }
    return text << muted(")");
}

void sketch_diagonals(Sketch& sketch) {
    const std::array<Hex, 6> cells = diagonal_neighbors(sketch.end);
    sketch.region(cells);
    for (const Hex cell : cells) {
        sketch.arrow(sketch.place(sketch.end * 3 + (cell - sketch.end), 3),
                     sketch.place(sketch.end * 3 + (cell - sketch.end) * 2, 3), sketch.colors.selection);
    }
    sketch.fact("Diagonals", names_of(sketch, cells));
    sketch.preview.code = fmt::format("diagonal_neighbors({})", code_of(sketch.end));
}

void sketch_edges(Sketch& sketch) {
    const auto [side, to_edge] = nearest_of_six(sketch.state.explorer().within_end(), direction, 2);
    const auto [index, to_corner] = nearest_of_six(sketch.state.explorer().within_end(), diagonal, 3);
    const Theme& colors = sketch.colors;
    if (to_edge <= to_corner) {
        const Edge edge = Edge::of(sketch.end, side);
        for (const Hex cell : cells_of(edge)) {
            sketch.wash(cell, colors.accent);
        }
        for (const Edge next : adjacent_edges(edge)) {
            sketch.edge(next, colors.ghost, 4);
        }
        sketch.edge(edge, colors.selection, 5);
        for (const Corner corner : corners_of(edge)) {
            sketch.point(sketch.place(corner), colors.text);
        }
        sketch.fact("Between", names_of(sketch, cells_of(edge)));
        sketch.fact("Stored as", RichText(code_of(edge.halves)) << muted(", the sum of its 2 cells"));
        sketch.legend(colors.ghost, "4 adjacent edges");
        sketch.preview.code = fmt::format("Edge::of({}, {})", code_of(sketch.end), side);
        return;
    }
    const Corner corner = Corner::of(sketch.end, index);
    for (std::size_t i = 0; i < 3; ++i) {
        sketch.wash(cells_of(corner)[i], colors.accent);
        sketch.edge(edges_of(corner)[i], colors.text, 4);
        sketch.point(sketch.place(adjacent_corners(corner)[i]), colors.ghost);
    }
    sketch.point(sketch.place(corner), colors.selection, " ");
    sketch.fact("Between", names_of(sketch, cells_of(corner)));
    sketch.fact("Stored as", RichText(code_of(corner.thirds)) << muted(", the sum of its 3 cells"));
    sketch.legend(colors.ghost, "3 adjacent corners");
    sketch.preview.code = fmt::format("Corner::of({}, {})", code_of(sketch.end), index);
}

void sketch_reflections(Sketch& sketch) {
    const Coord reach = distance(sketch.start, sketch.end) + 1;
    for (Coord axis = 0; axis < 6; ++axis) {
        const Color color = category_color(static_cast<std::uint32_t>(axis));
        const Hex tip = is_even(axis) ? direction(axis / 2) * (7 * reach) : diagonal(axis / 2) * (4 * reach);
        const Hex image = reflect(sketch.end, axis, sketch.start);
        sketch.segment(sketch.place(sketch.start * 7 - tip, 7), sketch.place(sketch.start * 7 + tip, 7),
                       color);
        sketch.point(sketch.place(sketch.start * 7 + tip, 7), color, std::to_string(axis));
        sketch.wash(image, color, 0.95);
        sketch.border({&image, 1}, sketch.colors.text, 2);
        std::string& note = sketch.preview.marks.notes[sketch.site(image)];
        note += fmt::format("{}{}", note.empty() ? "" : ", ", axis);
        sketch.preview.cells.push_back(sketch.site(image));
        sketch.fact(fmt::format("Mirror {}", axis),
                    sketch.name(image)
                        << muted("   offset ")
                        << explain::inked(in_layer(image - sketch.start, 0), convention("cube")));
    }
    sketch.preview.code = fmt::format("reflect({}, axis, {})", code_of(sketch.end), code_of(sketch.start));
}

/// A lopsided figure at the mouse, and where each motion takes it.
void sketch_turns(Sketch& sketch, Place pivot, std::span<const Isometry> motions) {
    for (std::size_t i = 0; i < motions.size(); ++i) {
        std::vector<Hex> figure;
        for (const Hex step : {Hex{0, 0}, Hex{1, 0}, Hex{2, 0}, Hex{0, 1}}) {
            figure.push_back(motions[i].apply(sketch.end + step));
            sketch.wash(figure.back(), i == 0 ? sketch.colors.accent : sketch.colors.ghost, 0.75);
            sketch.preview.cells.push_back(sketch.site(figure.back()));
        }
        sketch.border(figure, sketch.colors.text);
        sketch.segment(pivot, sketch.place(figure.front()), sketch.colors.selection, 1.5);
        sketch.fact(fmt::format("{}°", 360 * i / motions.size()), sketch.name(figure.front()));
    }
    sketch.point(pivot, sketch.colors.selection, " ");
}

void sketch_edge_turn(Sketch& sketch) {
    const Coord side = nearest_of_six(sketch.state.explorer().within_start(), direction, 2).first;
    const Edge edge = Edge::of(sketch.start, side);
    sketch.edge(edge, sketch.colors.selection, 4);
    sketch_turns(sketch, sketch.place(edge.halves, 2), std::array{Isometry{}, turn_about(edge)});
    sketch.preview.code = fmt::format("turn_about(Edge::of({}, {})).apply({})", code_of(sketch.start), side,
                                      code_of(sketch.end));
}

void sketch_corner_turn(Sketch& sketch) {
    const Coord index = nearest_of_six(sketch.state.explorer().within_start(), diagonal, 3).first;
    const Corner corner = Corner::of(sketch.start, index);
    sketch_turns(sketch, sketch.place(corner),
                 std::array{Isometry{}, turn_about(corner, 1), turn_about(corner, 2)});
    sketch.preview.code = fmt::format("turn_about(Corner::of({}, {}), 1).apply({})", code_of(sketch.start),
                                      index, code_of(sketch.end));
}

void sketch_multiply(Sketch& sketch) {
    const Hex factor = sketch.end - sketch.start;
    sketch.preview.code = fmt::format("turn_and_scale(cell, {})", code_of(factor));
    if (factor == Hex{} || length(factor) > 1'000'000) {
        sketch.preview.problem = "Point at another cell near the start: that step is the factor.";
        return;
    }
    const auto image = [&](Hex cell) { return sketch.start + turn_and_scale(cell, factor); };
    std::vector<Hex> images;
    for (const Hex cell : spiral({}, 3)) {
        images.push_back(image(cell));
        sketch.note(image(cell), fmt::format("{},{}", cell.q, cell.r));
        for (Coord way = 0; way < 3; ++way) {
            if (length(cell + direction(way)) <= 3) {
                sketch.segment(sketch.place(image(cell)), sketch.place(image(cell + direction(way))),
                               faded(sketch.colors.ghost, 0.6), 1);
            }
        }
    }
    sketch.region(images);
    sketch.arrow(sketch.place(sketch.start), sketch.place(sketch.end), sketch.colors.selection);
    const Coord area = area_scale(factor);
    sketch.fact("Factor", explain::inked(in_layer(factor, 0), convention("triplex")) << muted("  triplex"));
    sketch.fact("Scale", fmt::format("√{} = {:.3f}", area, std::sqrt(static_cast<double>(area))));
    sketch.fact("Turn", fmt::format("{:.2f}° clockwise", degrees_toward(factor)));
}

void sketch_parents(Sketch& sketch) {
    const Coord radius = sketch.setup.radius;
    const Hex parent = parent_of(sketch.end, radius);
    for (const Hex other : spiral(parent, radius < 5 ? 2 : 1)) {
        sketch.border(to_vector(children(other, radius)), sketch.colors.ghost, 2);
        sketch.note(center_child(other, radius), fmt::format("{},{}", other.q, other.r));
    }
    sketch.region(to_vector(children(parent, radius)));
    sketch.fact("Parent", explain::inked(in_layer(parent, 0), convention("axial")));
    sketch.fact("Its middle", sketch.name(center_child(parent, radius)));
    sketch.fact("Within it",
                explain::inked(in_layer(sketch.end - center_child(parent, radius), 0), convention("axial")));
    sketch.preview.code = fmt::format("parent_of({}, {})", code_of(sketch.end), radius);
}

void sketch_wrap(Sketch& sketch) {
    using workspace::WrapKind;
    const Coord radius = sketch.setup.radius;
    const Coord side = 2 * radius + 2;
    const bool is_pointy = sketch.state.display().orientation == Orientation::pointy;
    const Stagger stagger = is_pointy ? Stagger::odd_r : Stagger::odd_q;
    const bool is_round = sketch.setup.wrap == WrapKind::hexagon;
    const bool is_torus = sketch.setup.wrap == WrapKind::torus;
    const WrappedBoard board =
        is_round ? WrappedBoard::hexagon(radius)
                 : *(is_torus ? WrappedBoard::torus : WrappedBoard::cylinder)(side, side, stagger);
    sketch.preview.code =
        is_round ? fmt::format("WrappedBoard::hexagon({})", radius)
                 : fmt::format("WrappedBoard::{}({}, {}, Stagger::odd_{})", is_torus ? "torus" : "cylinder",
                               side, side, is_pointy ? 'r' : 'q');
    const Hex origin = to_slice(sketch.state.rotation().pivot, sketch.state.slicing().family).cell() -
                       (is_round ? Hex{} : from_offset({radius + 1, radius + 1}, stagger));
    std::vector<Hex> cells =
        is_round ? to_vector(hexagon({}, radius)) : to_vector(rectangle(side, side, stagger));
    for (Hex& cell : cells) {
        cell = cell + origin;
    }
    sketch.border(cells, sketch.colors.text, 3.5);
    const Hex from = board.wrap(sketch.start - origin);
    const Hex to = board.wrap(sketch.end - origin);
    if (!board.contains(from) || !board.contains(to)) {
        sketch.preview.problem = "A cylinder's top and bottom are not joined, so that cell is off the board.";
        return;
    }
    for (const Hex neighbor : board.neighbors(to)) {
        if (board.contains(neighbor)) {
            sketch.wash(origin + neighbor, sketch.colors.ghost, 0.7);
        }
    }
    const Hex step = board.shortest_step(from, to);
    Coord count = 0;
    for (const Hex cell : line_cells(from, from + step)) {
        sketch.wash(origin + board.wrap(cell), sketch.colors.accent, 0.8);
        sketch.note(origin + board.wrap(cell), std::to_string(count++));
        sketch.preview.cells.push_back(sketch.site(origin + board.wrap(cell)));
    }
    sketch.arrow(sketch.place(origin + from), sketch.place(origin + from + step), sketch.colors.selection);
    sketch.legend(sketch.colors.accent, "shortest way");
    sketch.legend(sketch.colors.ghost, "the end's neighbours");
    sketch.fact("Wraps to", sketch.name(origin + to));
    sketch.fact("Distance", RichText()
                                << length(step)
                                << muted(fmt::format(", or {} without the seams", distance(from, to))));
}

} // namespace

void sketch_grid(Sketch& sketch) {
    constexpr std::array sketchers{sketch_diagonals,   sketch_edges,     sketch_reflections, sketch_edge_turn,
                                   sketch_corner_turn, sketch_multiply,  sketch_parents,     sketch_wrap,
                                   sketch_rounding,    sketch_ring_array};
    sketchers[static_cast<std::size_t>(sketch.setup.algorithm) -
              static_cast<std::size_t>(workspace::Algorithm::diagonals)](sketch);
}

} // namespace hexscope::scene
