#include "scene/sketch.hpp"

#include <hexscope/edit/fill.hpp>
#include <hexscope/hex.hpp>
#include <hexscope/lattice/line.hpp>
#include <hexscope/lattice/shell.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::scene {
namespace {

using workspace::Algorithm;

template <typename Cells>
void show_shape(Sketch& sketch, const Cells& cells, Coord count, std::string code) {
    sketch.preview.code = std::move(code);
    if (sketch.has_room(count)) {
        sketch.region(to_vector(cells));
    }
}

void number_cells(Sketch& sketch) {
    for (std::size_t i = 0; i < sketch.preview.cells.size(); ++i) {
        sketch.preview.marks.notes[sketch.preview.cells[i]] = std::to_string(i);
    }
}

void sketch_line(Sketch& sketch) {
    const Hex a = sketch.start;
    const Hex b = sketch.end;
    const Coord steps = distance(a, b);
    show_shape(sketch, line_cells(a, b), steps + 1, fmt::format("line({}, {})", code_of(a), code_of(b)));
    sketch.segment(sketch.place(a), sketch.place(b), sketch.colors.selection);
    if (sketch.preview.cells.empty()) {
        return;
    }
    for (Coord i = 1; i < steps && steps < 60; ++i) {
        sketch.point(sketch.place(a * steps + (b - a) * i, steps), sketch.colors.selection);
    }
    if (sketch.state.course().awaits_answer()) {
        return;
    }
    const std::vector<LineTie> ties = line_ties(a, b);
    for (const LineTie& tie : ties) {
        sketch.wash(tie.other, sketch.colors.ghost);
    }
    explain::RichText account = explain::number(std::ssize(ties));
    if (!ties.empty()) {
        sketch.legend(sketch.colors.ghost, "lost a tie");
        account << explain::muted(ties.size() > 1 ? "; first " : "; ") << sketch.name(ties[0].chosen)
                << explain::muted(" over ") << sketch.name(ties[0].other);
    }
    sketch.fact("Ties", account);
}

void sketch_supercover(Sketch& sketch) {
    const Hex a = sketch.start;
    const Hex b = sketch.end;
    sketch.preview.code = fmt::format("supercover({}, {})", code_of(a), code_of(b));
    if (distance(a, b) > Sketch::most_cells / 2) {
        sketch.preview.problem = "That is too long to draw. Zoom in, or move the ends closer.";
    } else {
        const std::vector<Hex> cells = supercover(a, b);
        sketch.region(cells);
        sketch.fact("Beyond a line", count_of(std::ssize(cells) - distance(a, b) - 1, "cell"));
    }
    sketch.segment(sketch.place(a), sketch.place(b), sketch.colors.selection);
}

void sketch_overlap(Sketch& sketch) {
    const Coord radius = sketch.setup.radius;
    const CubeRange first = hexagon(sketch.start, radius);
    const CubeRange second = hexagon(sketch.end, radius);
    sketch.border(to_vector(first), sketch.colors.selection, 2);
    sketch.border(to_vector(second), sketch.colors.ghost, 2);
    const CubeRange both = first & second;
    show_shape(sketch, both, both.size(),
               fmt::format("hexagon({}, {}) & hexagon({}, {})", code_of(sketch.start), radius,
                           code_of(sketch.end), radius));
    for (const auto& [axis, span] : {std::pair{"q", both.q}, {"r", both.r}, {"s", both.s}}) {
        sketch.fact(axis, span.size() > 0 ? explain::RichText() << span.first << " to " << span.last
                                          : explain::muted("no overlap"));
    }
}

void sketch_outline(Sketch& sketch) {
    const Document& document = sketch.state.document();
    const Site start = sketch.site(sketch.end);
    const Channel* channel = document.top_channel(start);
    sketch.preview.code = "outlines(cells)";
    if (channel == nullptr) {
        sketch.preview.problem = "Point at a cell that has a value.";
        return;
    }
    const Family family = sketch.state.slicing().family;
    Coord asked = 0;
    const auto region = matching_region(document, channel - document.channels.data(), start, family,
                                        [&] { return ++asked < 4 * Sketch::most_cells; });
    if (!region || asked >= 4 * Sketch::most_cells) {
        sketch.preview.problem = "This patch is too large to draw.";
        return;
    }
    std::vector<Hex> cells;
    for (const Site site : *region) {
        cells.push_back(to_slice(site, family).cell());
    }
    sketch.region(cells);
    Coord edges = 0;
    Coord holes = 0;
    for (const Outline& loop : outlines(cells)) {
        edges += std::ssize(loop.edges);
        holes += loop.is_hole ? 1 : 0;
    }
    sketch.fact("Edges", with_commas(edges));
    sketch.fact("Holes", with_commas(holes));
}

/// False unless the ends are in different layers and the tool has a meaning there.
bool sketch_across_layers(Sketch& sketch) {
    const Site a = sketch.state.explorer().start();
    const Site b = sketch.state.explorer().end();
    const Algorithm algorithm = sketch.setup.algorithm;
    if (sketch.state.slicing().layers_above(a) == sketch.state.slicing().layers_above(b) ||
        (algorithm != Algorithm::line && algorithm != Algorithm::ring)) {
        return false;
    }
    const Stacking& stacking = sketch.state.stacking();
    const Coord steps = stacking.distance(a, b);
    sketch.fact("Steps", with_commas(steps));
    if (steps > (algorithm == Algorithm::line ? Sketch::most_cells : 20)) {
        sketch.preview.problem = "That is too many sites to draw. Move the ends closer.";
    } else if (algorithm == Algorithm::line) {
        sketch.preview.code = fmt::format("line(stacking, {}, {})", code_of(a), code_of(b));
        sketch.region(line(stacking, a, b));
        add_route(sketch.preview.cells, sketch.colors.selection, sketch.preview.marks);
    } else {
        sketch.preview.code = fmt::format("shell(stacking, {}, {})", code_of(a), steps);
        sketch.region(shell(stacking, a, steps));
    }
    sketch.preview.marks.marks.push_back({{a}, MarkShape::outline, sketch.colors.selection, 3, 0.8});
    return true;
}

void sketch_area(Sketch& sketch) {
    const Hex a = sketch.start;
    const Hex b = sketch.end;
    const Coord steps = distance(a, b);
    // Only in slanted layers can the ends be so far apart that a count of cells would overflow.
    if (steps > 2 * max_coordinate) {
        sketch.preview.problem = "The ends are too far apart. Move them closer.";
        return;
    }
    const std::string from = code_of(a);
    const double degrees = degrees_toward(b - a);
    const bool is_pointy = sketch.state.display().orientation == Orientation::pointy;
    const bool is_even = sketch.state.display().convention->name.starts_with("even");
    switch (sketch.setup.algorithm) {
    case Algorithm::ring:
        show_shape(sketch, ring_cells(a, steps), ring_size(steps),
                   fmt::format("ring_cells({}, {})", from, steps));
        number_cells(sketch);
        break;
    case Algorithm::spiral:
        show_shape(sketch, spiral(a, steps), board_size(std::min(steps, max_coordinate)),
                   fmt::format("spiral({}, {})", from, steps));
        number_cells(sketch);
        break;
    case Algorithm::wedge: {
        const Coord width = sketch.setup.wedge_width;
        const Coord first = floor_mod(std::llround(degrees / 30 - static_cast<double>(width) / 2), 12);
        const ArcRange cells = wedge(a, std::min(steps, max_coordinate), first, width);
        show_shape(sketch, cells, cells.size(),
                   fmt::format("wedge({}, {}, {}, {})", from, steps, first, width));
        sketch.fact("Angles", fmt::format("{}° to {}°", 30 * first, 30 * (first + width)));
        break;
    }
    case Algorithm::hexagon:
        show_shape(sketch, hexagon(a, steps), board_size(std::min(steps, max_coordinate)),
                   fmt::format("hexagon({}, {})", from, steps));
        break;
    case Algorithm::rectangle: {
        const auto stagger = static_cast<Stagger>((is_pointy ? 0 : 2) + (is_even ? 1 : 0));
        const OffsetRange cells = rectangle(a, b, stagger);
        show_shape(sketch, cells, cells.size(),
                   fmt::format("rectangle({}, {}, Stagger::{}_{})", from, code_of(b),
                               is_even ? "even" : "odd", is_pointy ? 'r' : 'q'));
        sketch.fact("Size", fmt::format("{} × {}", cells.x.size(), cells.y.size()));
        return;
    }
    case Algorithm::rhombus:
        show_shape(sketch, rhombus(a, b), rhombus(a, b).size(),
                   fmt::format("rhombus({}, {})", from, code_of(b)));
        return;
    default: {
        const Coord heading = floor_mod(std::llround(degrees / 60 - 0.499), 6);
        const Coord side = std::min(steps + 1, max_coordinate);
        show_shape(sketch, triangle(a, side, heading), side * (side + 1) / 2,
                   fmt::format("triangle({}, {}, {})", from, side, heading));
        return;
    }
    }
    sketch.fact("Radius", with_commas(steps));
}

} // namespace

void sketch_shape(Sketch& sketch) {
    if (sketch_across_layers(sketch)) {
        return;
    }
    switch (sketch.setup.algorithm) {
    case Algorithm::line: sketch_line(sketch); break;
    case Algorithm::supercover: sketch_supercover(sketch); break;
    case Algorithm::overlap: sketch_overlap(sketch); break;
    case Algorithm::outline: sketch_outline(sketch); return;
    default: sketch_area(sketch);
    }
    sketch.preview.marks.marks.push_back(
        {{sketch.site(sketch.start)}, MarkShape::outline, sketch.colors.selection, 3, 0.8});
}

} // namespace hexscope::scene
