#include "features/algorithms/sketch.hpp"

#include <fmt/format.h>
#include <hexscope/diagnose/shortcuts.hpp>
#include <hexscope/hex/shapes.hpp>
#include <hexscope/search/sight.hpp>

namespace hexscope::app::algorithms {
namespace {

using State = const Workspace&;

Objection not_misrounded(const TaskClick& click) {
    return unless(diagnose::rounded_separately(click.site.cell(), click.under.within) != click.site.cell(),
                  "There, rounding q and r gives the right cell.");
}

Objection no_false_corner(const TaskClick& click) {
    const auto [ring, position] = to_ring(click.site.cell());
    return unless(diagnose::is_false_corner(click.site.cell()),
                  ring == 0 || position % ring == 0
                      ? "That is a true corner."
                      : fmt::format("There p ÷ k is {} ÷ {} = {:.2f}, so the shortcut is right.", position,
                                    ring, static_cast<double>(position) / static_cast<double>(ring)));
}

Objection lost_no_tie(const TaskClick& click) {
    const Hex from = algorithm_tools(click.state).start().cell();
    const Hex to = algorithm_tools(click.state).end().cell();
    return unless(std::ranges::count(line_ties(from, to), click.site.cell(), &LineTie::other) > 0,
                  std::ranges::count(line_cells(from, to), click.site.cell()) > 0
                      ? "That cell is part of the line."
                      : "No point of the line lies on that cell's edge.");
}

Objection not_hidden(const TaskClick& click) {
    const Terrain terrain(click.state.document());
    const auto is_wall = [&](Hex cell) { return terrain.blocks_sight(in_layer(cell, click.cell.layer)); };
    if (!terrain.contains(click.site) || is_wall(click.site.cell())) {
        return RichText(terrain.contains(click.site) ? "That is a wall." : "That is off the map.");
    }
    return unless(!can_see(click.cell.cell(), click.site.cell(), is_wall),
                  "The straight line to that cell enters no wall.");
}

Objection other_cost(const TaskClick& click) {
    const Document& map = click.state.document();
    const SearchRequest request{{.algorithm = Algorithm::path}, {click.cell}, click.site, {}};
    const SearchResult result = run_search(map, Terrain(map), request, [](double) { return true; });
    return unless(result.cost == static_cast<double>(click.number),
                  result.cost ? "The cheapest path to that cell costs " + format_cost(*result.cost) + '.'
                              : "No path leads there.");
}

/// The nearest to what a tool does.
std::string_view function_of(Algorithm algorithm) {
    using enum Algorithm;
    static const std::map<Algorithm, std::string_view> functions{
        {line, "line"},         {supercover, "line"},  {ring, "ring"},          {spiral, "ring"},
        {wedge, "ring"},        {ring_array, "ring"},  {hexagon, "range"},      {overlap, "range"},
        {rectangle, "convert"}, {rounding, "pick"},    {path, "path"},          {movement, "path"},
        {distances, "path"},    {flow, "path"},        {sight, "line"},         {wrap, "distance"},
        {multiply, "rotate"},   {edge_turn, "rotate"}, {corner_turn, "rotate"}, {reflections, "rotate"}};
    return functions.contains(algorithm) ? functions.at(algorithm) : "neighbors";
}

std::string_view tool_function(State state) {
    const AlgorithmRow& row = row_of(algorithm_tools(state).setup().algorithm);
    return state.shows(*row.panel) ? function_of(row.algorithm) : "";
}

ToolScene tool_scene(State state) {
    const AlgorithmTools& tools = algorithm_tools(state);
    return {tools.setup(), tools.start(), tools.is_held() ? std::vector{tools.end()} : std::vector<Site>()};
}

void describe_tools(ToolScene& tools, SceneFields& scene) {
    std::vector<Algorithm> algorithms;
    std::ranges::transform(algorithm_table(), std::back_inserter(algorithms), &AlgorithmRow::algorithm);
    scene.one_of("tool", tools.setup.algorithm, algorithms, [](Algorithm each) { return row_of(each).key; });
    scene.field("tool-radius", tools.setup.radius);
    scene.field("wedge-width", tools.setup.wedge_width);
    scene.choice("wrap", tools.setup.wrap, wrap_choices);
    scene.field("a-star", tools.setup.uses_heuristic);
    scene.field("budget", tools.setup.budget);
    scene.field("sight-radius", tools.setup.sight_radius);
    scene.field("start", tools.start);
    scene.field("end", tools.end);
    tools.opens_panel = scene.script.contains("tool") && !scene.script.contains("panel");
}

void add_commands(CommandList& list) {
    list.start_group("Run", 0, [](State state) {
        return state.shows(search_panel) && row_of(algorithm_tools(state).setup().algorithm).has_steps;
    });
    list.add("Play or pause the search", "Space",
             [](State state) { return PlaySearch{!algorithm_tools(state).is_playing()}; });
    list.add("Step the search back", "Left", [](State state) {
        return SeekSearch{algorithm_tools(state).step().value_or(algorithm_tools(state).total_steps()) - 1};
    });
    list.add("Step the search on", "Right",
             [](State state) { return SeekSearch{algorithm_tools(state).step().value_or(0) + 1}; });
    list.start_group("Algorithm");
    for (const AlgorithmRow& row : algorithm_table()) {
        list.add_change(
            row.name, "", [](State state) { return algorithm_tools(state).setup(); },
            [&row](AlgorithmSetup& setup) { setup.algorithm = row.algorithm; });
    }
}

} // namespace

std::span<const AlgorithmRow> algorithm_table() {
    using enum Algorithm;
    using enum Takes;
    static constexpr auto entries = std::to_array<AlgorithmRow>({
        {line, "line", "Line", &shapes_panel, start, sketch_line,
         "The cells nearest to evenly spaced points. A point on an edge is a tie, and goes to the larger q, "
         "then r, so the line is the same both ways."},
        {supercover, "supercover", "Supercover", &shapes_panel, start, sketch_supercover,
         "Every cell that the segment touches, even at a corner. Use it where nothing may slip through."},
        {ring, "ring", "Ring", &shapes_panel, start, sketch_area,
         "The cells as many steps away as the end. Ring k has 6k cells; between layers it is a shell."},
        {spiral, "spiral", "Spiral", &shapes_panel, start, sketch_area,
         "The centre, then ring after ring: the order in which to look for the nearest something."},
        {wedge, "wedge", "Wedge", &shapes_panel, start, sketch_area,
         "Part of a spiral between two angles, in steps of 30°: a breath weapon, or a cone of sight."},
        {hexagon, "range", "Range", &shapes_panel, start, sketch_area,
         "The cells within so many steps. Each of q, r and s stays within that of the centre's."},
        {overlap, "overlap", "Overlap", &shapes_panel, start, sketch_overlap,
         "The cells that two ranges share. Intersect the bounds on q, r and s; no cell has to be tested."},
        {rectangle, "rectangle", "Rectangle", &shapes_panel, start, sketch_area,
         "Columns and rows of offset coordinates, between two corners."},
        {rhombus, "rhombus", "Rhombus", &shapes_panel, start, sketch_area,
         "Bounds on q and r alone: the shape of a plain 2D array of axial cells."},
        {triangle, "triangle", "Triangle", &shapes_panel, start, sketch_area,
         "One bound on each of q, r and s."},
        {outline, "outline", "Outline", &shapes_panel, nothing, sketch_outline,
         "The closed loops of edges around a region, holes included. Here the region is the patch under the "
         "mouse."},
        {diagonals, "diagonals", "Diagonals", &grid_panel, nothing, sketch_diagonals,
         "The six cells beyond the corners. Each is the sum of two neighbouring directions, and two steps "
         "away."},
        {edges, "edges", "Edges", &grid_panel, nothing, sketch_edges,
         "Edges and corners are types of their own, equal whichever cell names them. Point near one."},
        {reflections, "mirrors", "Mirrors", &grid_panel, start, sketch_reflections,
         "Six mirrors pass through a cell: three along rows and three through corners. Each swaps two of q, "
         "r and s, and three negate them too."},
        {edge_turn, "edge-turn", "Edge turn", &grid_panel, start, sketch_edge_turn,
         "The grid turns 180° about the middle of an edge. Click near the edge to turn about."},
        {corner_turn, "corner-turn", "Corner turn", &grid_panel, start, sketch_corner_turn,
         "The grid turns 120° about a corner. Click near the corner to turn about."},
        {multiply, "multiply", "Multiply", &grid_panel, start, sketch_multiply,
         "Multiplying by a cell, as triplex numbers, turns and scales the grid onto itself."},
        {parents, "parents", "Parents", &grid_panel, nothing, sketch_parents,
         "Hexagons of cells tile the plane, and are themselves the cells of a coarser grid: chunks without "
         "corners."},
        {wrap, "wrap", "Wrap", &grid_panel, start, sketch_wrap,
         "A board whose edges are joined. The shortest way may cross a seam."},
        {rounding, "rounding", "Rounding", &grid_panel, nothing, sketch_rounding,
         "From pixel to cell. Rounding q and r separately gives each cell a rhombus, and so goes wrong near "
         "the corners."},
        {ring_array, "ring-array", "Ring array", &grid_panel, nothing, sketch_ring_array,
         "Neighbours from ring and position alone. From ring 10 on, crosses mark the cells that a "
         "floating-point test takes for corners."},
        {path, "path", "Path", &search_panel, start, sketch_search,
         "The cheapest way, counting the cost of each cell entered. Of equally cheap ways, it keeps nearest "
         "to the straight line.",
         true},
        {movement, "movement", "Movement", &search_panel, nothing, sketch_search,
         "Every cell that can be reached within a budget.", true},
        {distances, "distances", "Distances", &search_panel, more_sources, sketch_search,
         "The cost of reaching each cell from the nearest source.", true},
        {flow, "flow", "Flow", &search_panel, more_sources, sketch_search,
         "For each cell, the next step toward the nearest goal. One search steers any number of units.",
         true},
        {flood, "flood", "Flood", &search_panel, nothing, sketch_search,
         "The connected cells that hold the same value, nearest first.", true},
        {components, "components", "Components", &search_panel, nothing, sketch_search,
         "The separate parts of the open ground. There is a path between two cells only if they share a "
         "colour."},
        {sight, "sight", "Sight", &search_panel, nothing, sketch_search,
         "Exact shadow casting within one layer. Whoever you can see can see you."},
    });
    return entries;
}

const AlgorithmRow& row_of(Algorithm algorithm) {
    return *std::ranges::find(algorithm_table(), algorithm, &AlgorithmRow::algorithm);
}

void add_feature(Catalog& catalog) {
    catalog.add_state<AlgorithmTools>();
    for (const Panel* panel : {&shapes_panel, &grid_panel, &search_panel}) {
        catalog.add_panel(*panel);
    }
    add_commands(catalog.commands);

    ScriptTerms& terms = catalog.script_terms;
    terms.add_settings(tool_scene, describe_tools);
    terms.tool_site = [](State state) { return algorithm_tools(state).end(); };
    terms.facts.push_back([](State state) {
        return state.mode() == &algorithms_mode ? algorithm_preview(state).facts : std::vector<Fact>();
    });
    terms.add_rules({
        {"false-corner", false, false, no_false_corner},
        {"misrounded", false, false, not_misrounded},
        {"lost-tie", false, false, lost_no_tie},
        {"hidden-from", true, false, not_hidden},
        {"costs", true, true, other_cost},
    });
    catalog.tool_functions.push_back(tool_function);
}

} // namespace hexscope::app::algorithms
