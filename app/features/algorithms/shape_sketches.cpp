#include "features/algorithms/sketch.hpp"

#include <hexscope/edit/fill.hpp>
#include <hexscope/hex.hpp>
#include <hexscope/lattice/line.hpp>
#include <hexscope/lattice/shell.hpp>

namespace hexscope::app::algorithms {
namespace {

void show_shape(Sketch& sketch, const auto& cells, Coord count, std::string code) {
    sketch.preview.code = std::move(code);
    if (count > Sketch::most_cells) {
        sketch.fact("Cells", with_commas(count));
        sketch.preview.problem = "That is too many cells to draw. Zoom in, or move the ends closer.";
    } else {
        sketch.region(to_vector(cells));
    }
}

void number_cells(Sketch& sketch) {
    for (std::size_t i = 0; i < sketch.preview.cells.size(); ++i) {
        sketch.preview.marks.notes[sketch.preview.cells[i]] = std::to_string(i);
    }
}

} // namespace

void sketch_line(Sketch& sketch) {
    const Hex a = sketch.start;
    const Hex b = sketch.end;
    const Coord steps = distance(a, b);
    show_shape(sketch, line_cells(a, b), steps + 1, call_code("line", a, b));
    sketch.segment(sketch.place(a), sketch.place(b), sketch.colors.selection);
    if (sketch.preview.cells.empty()) {
        return;
    }
    for (Coord i = 1; i < steps && steps < 60; ++i) {
        sketch.point(sketch.place(a * steps + (b - a) * i, steps), sketch.colors.selection);
    }
    if (sketch.state.guidance().hides_answers) {
        return;
    }
    const std::vector<LineTie> ties = line_ties(a, b);
    for (const LineTie& tie : ties) {
        sketch.tint(tie.other, sketch.colors.ghost);
    }
    RichText readout = number_text(std::ssize(ties));
    if (!ties.empty()) {
        sketch.legend(sketch.colors.ghost, "lost a tie");
        readout << muted(ties.size() > 1 ? "; first " : "; ") << sketch.name(ties[0].chosen)
                << muted(" over ") << sketch.name(ties[0].other);
    }
    sketch.fact("Ties", readout);
}

void sketch_supercover(Sketch& sketch) {
    const Hex a = sketch.start;
    const Hex b = sketch.end;
    sketch.preview.code = call_code("supercover", a, b);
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
               call_code("hexagon", sketch.start, radius) + " & " + call_code("hexagon", sketch.end, radius));
    for (const auto& [axis, span] : {std::pair{"q", both.q}, {"r", both.r}, {"s", both.s}}) {
        sketch.fact(axis,
                    span.size() > 0 ? RichText() << span.first << " to " << span.last : muted("no overlap"));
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
    Coord asked = 0;
    const auto region = matching_region(document, channel - document.channels.data(), start, sketch.family,
                                        [&] { return ++asked < 4 * Sketch::most_cells; });
    if (!region || asked >= 4 * Sketch::most_cells) {
        sketch.preview.problem = "This patch is too large to draw.";
        return;
    }
    std::vector<Hex> cells;
    for (const Site site : *region) {
        cells.push_back(to_slice(site, sketch.family).cell());
    }
    sketch.region(cells);
    const std::vector<Outline> loops = outlines(cells);
    Coord edges = 0;
    for (const Outline& loop : loops) {
        edges += std::ssize(loop.edges);
    }
    sketch.fact("Edges", with_commas(edges));
    sketch.fact("Holes", with_commas(std::ranges::count_if(loops, &Outline::is_hole)));
}

bool sketch_across_layers(Sketch& sketch) {
    const Site a = sketch.tools.start();
    const Site b = sketch.tools.end();
    const Algorithm algorithm = sketch.setup.algorithm;
    if ((algorithm != Algorithm::line && algorithm != Algorithm::ring) ||
        sketch.state.slicing().layers_above(a) == sketch.state.slicing().layers_above(b)) {
        return false;
    }
    const Stacking& stacking = sketch.state.stacking();
    const Coord steps = stacking.distance(a, b);
    sketch.fact("Steps", with_commas(steps));
    if (steps > (algorithm == Algorithm::line ? Sketch::most_cells : 20)) {
        sketch.preview.problem = "That is too many sites to draw. Move the ends closer.";
    } else if (algorithm == Algorithm::line) {
        sketch.preview.code = call_code("line", "stacking", a, b);
        sketch.region(line(stacking, a, b));
        add_route(sketch.preview.cells, sketch.colors.selection, sketch.preview.marks);
    } else {
        sketch.preview.code = call_code("shell", "stacking", a, steps);
        sketch.region(shell(stacking, a, steps));
    }
    sketch.outline(a, sketch.colors.selection, 0.8);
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
    const Coord radius = std::min(steps, max_coordinate);
    const double degrees = degrees_toward(b - a);
    switch (sketch.setup.algorithm) {
    case Algorithm::ring:
        show_shape(sketch, ring_cells(a, steps), ring_size(steps), call_code("ring_cells", a, steps));
        number_cells(sketch);
        break;
    case Algorithm::spiral:
        show_shape(sketch, spiral(a, steps), board_size(radius), call_code("spiral", a, steps));
        number_cells(sketch);
        break;
    case Algorithm::wedge: {
        const Coord width = sketch.setup.wedge_width;
        const Coord first = floor_mod(std::llround(degrees / 30 - static_cast<double>(width) / 2), 12);
        const ArcRange cells = wedge(a, radius, first, width);
        show_shape(sketch, cells, cells.size(), call_code("wedge", a, steps, first, width));
        sketch.fact("Angles", fmt::format("{}° to {}°", 30 * first, 30 * (first + width)));
        break;
    }
    case Algorithm::hexagon:
        show_shape(sketch, hexagon(a, steps), board_size(radius), call_code("hexagon", a, steps));
        break;
    case Algorithm::rectangle: {
        const OffsetRange cells = rectangle(a, b, sketch.stagger());
        show_shape(sketch, cells, cells.size(), call_code("rectangle", a, b, sketch.stagger()));
        sketch.fact("Size", fmt::format("{} × {}", cells.x.size(), cells.y.size()));
        return;
    }
    case Algorithm::rhombus:
        show_shape(sketch, rhombus(a, b), rhombus(a, b).size(), call_code("rhombus", a, b));
        return;
    default: {
        const Coord heading = floor_mod(std::llround(degrees / 60 - 0.499), 6);
        const Coord side = std::min(steps + 1, max_coordinate);
        show_shape(sketch, triangle(a, side, heading), side * (side + 1) / 2,
                   call_code("triangle", a, side, heading));
        return;
    }
    }
    sketch.fact("Radius", with_commas(steps));
}

} // namespace hexscope::app::algorithms
