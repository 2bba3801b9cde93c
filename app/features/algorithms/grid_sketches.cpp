#include "features/algorithms/sketch.hpp"

#include "drawing/cell_formulas.hpp"

#include <hexscope/diagnose/shortcuts.hpp>
#include <hexscope/hex.hpp>
#include <hexscope/storage/ring_array.hpp>

namespace hexscope::app::algorithms {
namespace {

/// Which of the six points `way(index) / denominator` is nearest, and its squared distance.
std::pair<Coord, double> nearest_of_six(Point within, Hex (*way)(Coord), double denominator) {
    std::pair<Coord, double> best{0, 9};
    for (Coord index = 0; index < 6; ++index) {
        const glm::dvec2 gap = to_vec(way(index)) / denominator - glm::dvec2(within.x, within.y);
        if (const double squared = gap.x * gap.x + gap.x * gap.y + gap.y * gap.y; squared < best.second) {
            best = {index, squared};
        }
    }
    return best;
}

RichText step_text(Hex step, const char* name) { return colored(in_layer(step, 0), convention(name)); }

RichText names_of(const Sketch& sketch, std::span<const Hex> cells) {
    RichText text;
    for (const Hex cell : cells) {
        text << muted(text.spans().empty() ? "(" : ") (") << sketch.name(cell);
    }
    return text << muted(")");
}

/// A lopsided figure at the mouse, and where each motion takes it. `code` makes the first turn.
void sketch_turns(Sketch& sketch, Place pivot, const std::vector<Isometry>& motions,
                  const std::string& code) {
    sketch.preview.code = code + call_code(".apply", sketch.end);
    for (std::size_t i = 0; i < motions.size(); ++i) {
        std::vector<Hex> figure;
        for (const Hex step : {Hex{0, 0}, Hex{1, 0}, Hex{2, 0}, Hex{0, 1}}) {
            figure.push_back(motions[i].apply(sketch.end + step));
            sketch.tint(figure.back(), i == 0 ? sketch.colors.accent : sketch.colors.ghost, 0.75);
            sketch.preview.cells.push_back(sketch.site(figure.back()));
        }
        sketch.border(figure, sketch.colors.text);
        sketch.segment(pivot, sketch.place(figure.front()), sketch.colors.selection, 1.5);
        sketch.fact(fmt::format("{}°", 360 * i / motions.size()), sketch.name(figure.front()));
    }
    sketch.point(pivot, sketch.colors.selection, " ");
}

RichText three_decimals(const std::array<double, 3>& numbers) {
    RichText text;
    for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
        text << muted(axis > 0 ? ", " : "")
             << Span{fmt::format("{}{:.2f}", numbers[axis] <= -0.005 ? "−" : "", std::abs(numbers[axis])),
                     axis_role(convention("cube"), axis)};
    }
    return text;
}

} // namespace

void sketch_diagonals(Sketch& sketch) {
    const std::array<Hex, 6> cells = diagonal_neighbors(sketch.end);
    sketch.region(cells);
    for (const Hex cell : cells) {
        sketch.arrow(sketch.place(sketch.end * 2 + cell, 3), sketch.place(sketch.end + cell * 2, 3));
    }
    sketch.fact("Diagonals", names_of(sketch, cells));
    sketch.preview.code = call_code("diagonal_neighbors", sketch.end);
}

void sketch_edges(Sketch& sketch) {
    const auto [side, to_edge] = nearest_of_six(sketch.tools.within_end(), direction, 2);
    const auto [index, to_corner] = nearest_of_six(sketch.tools.within_end(), diagonal, 3);
    const Theme& colors = sketch.colors;
    if (to_edge <= to_corner) {
        const Edge edge = Edge::of(sketch.end, side);
        for (const Hex cell : cells_of(edge)) {
            sketch.tint(cell, colors.accent);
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
        sketch.preview.code = call_code("Edge::of", sketch.end, side);
        return;
    }
    const Corner corner = Corner::of(sketch.end, index);
    for (std::size_t i = 0; i < 3; ++i) {
        sketch.tint(cells_of(corner)[i], colors.accent);
        sketch.edge(edges_of(corner)[i], colors.text, 4);
        sketch.point(sketch.place(adjacent_corners(corner)[i]), colors.ghost);
    }
    sketch.point(sketch.place(corner), colors.selection, " ");
    sketch.fact("Between", names_of(sketch, cells_of(corner)));
    sketch.fact("Stored as", RichText(code_of(corner.thirds)) << muted(", the sum of its 3 cells"));
    sketch.legend(colors.ghost, "3 adjacent corners");
    sketch.preview.code = call_code("Corner::of", sketch.end, index);
}

void sketch_reflections(Sketch& sketch) {
    const Coord reach = distance(sketch.start, sketch.end) + 1;
    for (Coord axis = 0; axis < 6; ++axis) {
        const Color color = category_color(static_cast<std::uint32_t>(axis));
        const Hex tip = is_even(axis) ? direction(axis / 2) * (7 * reach) : diagonal(axis / 2) * (4 * reach);
        const Hex image = reflect(sketch.end, axis, sketch.start);
        const Place head = sketch.place(sketch.start * 7 + tip, 7);
        sketch.segment(sketch.place(sketch.start * 7 - tip, 7), head, color);
        sketch.point(head, color, std::to_string(axis));
        sketch.tint(image, color, 0.95);
        sketch.border({&image, 1}, sketch.colors.text, 2);
        std::string& note = sketch.preview.marks.notes[sketch.site(image)];
        note += fmt::format("{}{}", note.empty() ? "" : ", ", axis);
        sketch.preview.cells.push_back(sketch.site(image));
        const RichText offset = step_text(image - sketch.start, "cube");
        sketch.fact(fmt::format("Mirror {}", axis), sketch.name(image) << muted("   offset ") << offset);
    }
    sketch.preview.code = call_code("reflect", sketch.end, "axis", sketch.start);
}

void sketch_edge_turn(Sketch& sketch) {
    const Coord side = nearest_of_six(sketch.tools.within_start(), direction, 2).first;
    const Edge edge = Edge::of(sketch.start, side);
    sketch.edge(edge, sketch.colors.selection, 4);
    sketch_turns(sketch, sketch.place(edge.halves, 2), {Isometry{}, turn_about(edge)},
                 call_code("turn_about", call_code("Edge::of", sketch.start, side)));
}

void sketch_corner_turn(Sketch& sketch) {
    const Coord index = nearest_of_six(sketch.tools.within_start(), diagonal, 3).first;
    const Corner corner = Corner::of(sketch.start, index);
    sketch_turns(sketch, sketch.place(corner), {Isometry{}, turn_about(corner, 1), turn_about(corner, 2)},
                 call_code("turn_about", call_code("Corner::of", sketch.start, index), "1"));
}

void sketch_multiply(Sketch& sketch) {
    const Hex factor = sketch.end - sketch.start;
    sketch.preview.code = call_code("turn_and_scale", "cell", factor);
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
    sketch.arrow(sketch.place(sketch.start), sketch.place(sketch.end));
    const Coord area = area_scale(factor);
    sketch.fact("Factor", step_text(factor, "triplex") << muted("  triplex"));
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
    sketch.fact("Parent", step_text(parent, "axial"));
    sketch.fact("Its middle", sketch.name(center_child(parent, radius)));
    sketch.fact("Within it", step_text(sketch.end - center_child(parent, radius), "axial"));
    sketch.preview.code = call_code("parent_of", sketch.end, radius);
}

void sketch_wrap(Sketch& sketch) {
    const Coord radius = sketch.setup.radius;
    const Coord side = 2 * radius + 2;
    const Stagger stagger = sketch.stagger();
    const bool is_round = sketch.setup.wrap == WrapKind::hexagon;
    const bool is_torus = sketch.setup.wrap == WrapKind::torus;
    const WrappedBoard board =
        is_round ? WrappedBoard::hexagon(radius)
                 : *(is_torus ? WrappedBoard::torus : WrappedBoard::cylinder)(side, side, stagger);
    const char* maker = is_torus ? "WrappedBoard::torus" : "WrappedBoard::cylinder";
    sketch.preview.code =
        is_round ? call_code("WrappedBoard::hexagon", radius) : call_code(maker, side, side, stagger);
    const Hex origin = to_slice(sketch.state.moves().pivot(), sketch.family).cell() -
                       (is_round ? Hex{} : from_offset({radius + 1, radius + 1}, stagger));
    std::vector<Hex> cells =
        is_round ? to_vector(hexagon({}, radius)) : to_vector(rectangle(side, side, stagger));
    std::ranges::transform(cells, cells.begin(), [&](Hex cell) { return origin + cell; });
    sketch.border(cells, sketch.colors.text, 3.5);
    const Hex from = board.wrap(sketch.start - origin);
    const Hex to = board.wrap(sketch.end - origin);
    if (!board.contains(from) || !board.contains(to)) {
        sketch.preview.problem = "A cylinder's top and bottom are not joined, so that cell is off the board.";
        return;
    }
    for (const Hex neighbor : board.neighbors(to)) {
        if (board.contains(neighbor)) {
            sketch.tint(origin + neighbor, sketch.colors.ghost, 0.7);
        }
    }
    const Hex step = board.shortest_step(from, to);
    Coord count = 0;
    for (const Hex cell : line_cells(from, from + step)) {
        sketch.tint(origin + board.wrap(cell), sketch.colors.accent, 0.8);
        sketch.note(origin + board.wrap(cell), std::to_string(count++));
        sketch.preview.cells.push_back(sketch.site(origin + board.wrap(cell)));
    }
    sketch.arrow(sketch.place(origin + from), sketch.place(origin + from + step));
    sketch.legend(sketch.colors.accent, "shortest way");
    sketch.legend(sketch.colors.ghost, "the end's neighbours");
    sketch.fact("Wraps to", sketch.name(origin + to));
    const Span direct = muted(fmt::format(", or {} without the seams", distance(from, to)));
    sketch.fact("Distance", RichText() << length(step) << direct);
}

void sketch_rounding(Sketch& sketch) {
    constexpr Coord grain = 1000;
    const Point within = sketch.tools.within_end();
    const Hex guess = diagnose::rounded_separately(sketch.end, within);
    const Color color = guess == sketch.end ? sketch.colors.ghost : sketch.colors.error;
    sketch.tint(sketch.end, sketch.colors.accent);
    Stroke& rhombus = sketch.preview.marks.strokes.emplace_back(Stroke{{}, color, 3});
    for (const Hex corner : {Hex{1, 1}, Hex{-1, 1}, Hex{-1, -1}, Hex{1, -1}, Hex{1, 1}}) {
        rhombus.points.push_back(sketch.place(guess * 2 + corner, 2));
    }
    const Hex grains{std::llround(within.x * grain), std::llround(within.y * grain)};
    sketch.point(sketch.place(sketch.end * grain + grains, grain), sketch.colors.selection);
    sketch.legend(sketch.colors.accent, "the nearest cell");
    sketch.legend(color, "what rounds to the same q and r");

    const glm::dvec2 exact = to_vec(sketch.end) + glm::dvec2(within.x, within.y);
    const auto error = [](double number) { return std::abs(number - std::round(number)); };
    sketch.fact("Exact", three_decimals({exact.x, exact.y, -exact.x - exact.y}));
    const Coord rounded_s = sketch.end.s() + std::llround(-within.x - within.y);
    sketch.fact("q and r only", sketch.name(guess));
    sketch.fact("All three", colored(Coordinates{guess.q, guess.r, rounded_s}, convention("cube"))
                                 << muted(", with a sum of ") << guess.q + guess.r + rounded_s);
    sketch.fact("Errors", three_decimals({error(within.x), error(within.y), error(within.x + within.y)}));
    sketch.fact("Nearest", sketch.name(sketch.end));
    sketch.preview.code = "pick(pixel, layout)";
}

void sketch_ring_array(Sketch& sketch) {
    constexpr Coord marked_rings = 16;
    for (const Hex cell : hexagon({}, marked_rings)) {
        if (sketch.state.document().top_channel(sketch.site(cell)) == nullptr || cell == Hex{} ||
            sketch.state.guidance().hides_answers) {
            continue;
        }
        if (is_corner(to_ring(cell))) {
            sketch.tint(cell, sketch.colors.muted, 0.45);
        } else if (diagnose::is_false_corner(cell)) {
            sketch.mark(sketch.site(cell), MarkShape::cross, sketch.colors.error, 1, 0.7);
        }
    }
    const RingPosition place = to_ring(sketch.end);
    const RingNeighbors around = ring_neighbors(place);
    const auto add_group = [&](const char* title, const auto& places, Color color) {
        for (const RingPosition each : places) {
            sketch.tint(from_ring(each), color, 0.85);
        }
        const auto name = [](RingPosition each) { return fmt::format("{},{}", each.ring, each.position); };
        sketch.fact(title, places.empty() ? "none" : join(places, "  ", name));
        sketch.legend(color, fold_name(title));
    };
    sketch.tint(sketch.end, sketch.colors.selection, 0.85);
    const bool is_real = place.ring > 0 && is_corner(place);
    const char* kind = is_real ? "a corner" : "on a side";
    sketch.fact("Kind", place.ring > 0 ? kind : "the centre");
    add_group("Inner", around.inner, sketch.colors.neighbors[2]);
    add_group("Outer", around.outer, sketch.colors.neighbors[1]);
    sketch.legend(sketch.colors.muted, "corners");
    if (place.ring > 0) {
        const double sides = static_cast<double>(place.position) / static_cast<double>(place.ring);
        const double fraction = sides - std::floor(sides);
        // At the threshold, the last digit is the whole story.
        sketch.fact("Fraction", std::abs(fraction - 0.1) < 1e-9 ? format_number(fraction)
                                                                : fmt::format("{:.3f}", fraction));
        sketch.fact("Shortcut", is_real || diagnose::is_false_corner(sketch.end) ? "corner" : "no corner");
    }
    sketch.preview.code = fmt::format("ring_neighbors({{{}, {}}})", place.ring, place.position);
}

} // namespace hexscope::app::algorithms
