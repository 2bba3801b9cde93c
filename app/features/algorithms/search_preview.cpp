#include "features/algorithms/sketch.hpp"

#include <hexscope/search/sight.hpp>

namespace hexscope::app::algorithms {
namespace {

bool searches_one_layer(const AlgorithmTools& tools) {
    return tools.terrain() == nullptr || tools.terrain()->is_flat();
}

std::string search_code(const AlgorithmTools& tools) {
    const AlgorithmSetup& setup = tools.setup();
    const bool is_flat = searches_one_layer(tools);
    const std::string grid = is_flat ? "Plane{}" : "Stacked(stacking)";
    const std::string start = is_flat ? code_of(tools.start().cell()) : code_of(tools.start());
    const std::string end = is_flat ? code_of(tools.end().cell()) : code_of(tools.end());
    switch (setup.algorithm) {
    case Algorithm::path:
        return setup.uses_heuristic ? call_code("a_star", grid, start, end, "cost", "least_cost")
                                    : call_code("dijkstra", grid, start, end, "cost");
    case Algorithm::movement: return call_code("movement_range", grid, end, setup.budget, "cost");
    case Algorithm::distances: return call_code("distance_field", grid, "sources", "cost");
    case Algorithm::flow: return call_code("flow_field", grid, "goals", "cost");
    case Algorithm::flood: return call_code("flood_fill", grid, end, "belongs");
    case Algorithm::components: return call_code("components", grid, "open_cells");
    default: return call_code("field_of_view", tools.end().cell(), setup.sight_radius, "is_wall");
    }
}

CellNote cost_note(const SearchResult& result, Site site) {
    const Algorithm algorithm = result.request.setup.algorithm;
    const CellReading reading =
        result.read && algorithm != Algorithm::components ? result.read(site) : CellReading{};
    return {reading.cost && !(reading.is_frontier && result.is_finished) ? format_cost(*reading.cost) : "",
            algorithm == Algorithm::flow ? reading.predecessor : std::nullopt};
}

void add_sight(Sketch& sketch, const SearchResult& result) {
    sketch.fact("Visible", count_of(result.visited, "cell"));
    sketch.preview.marks.legend = {{SearchResult::light_color, "seen"},
                                   {SearchResult::shadow_color, "hidden"}};
    const Site viewer = result.request.sources.front();
    const std::optional<Site> target = sketch.state.hover().site;
    const Terrain* terrain = sketch.tools.terrain();
    if (!target || terrain == nullptr || target == viewer || target->layer != viewer.layer ||
        distance(viewer.cell(), target->cell()) > Sketch::most_cells) {
        return;
    }
    const auto is_wall = [&](Hex cell) { return terrain->blocks_sight(in_layer(cell, viewer.layer)); };
    const bool sees = can_see(viewer.cell(), target->cell(), is_wall);
    sketch.segment({viewer}, {*target}, sees ? sketch.colors.text : sketch.colors.error);
    sketch.fact("Hovered", sees ? "in sight" : "behind a wall");
}

void add_components(Sketch& sketch, const SearchResult& result) {
    sketch.fact("Parts", with_commas(result.parts));
    sketch.fact("Open cells", with_commas(result.visited));
    if (const auto size = result.read(sketch.tools.end()).cost) {
        sketch.fact("This part", count_of(std::llround(*size), "cell"));
    }
}

void add_spread(Sketch& sketch, const SearchResult& result) {
    const std::optional<Site> hovered = sketch.state.hover().site;
    std::vector<Site> route = result.path;
    if (sketch.setup.algorithm == Algorithm::path && result.is_finished) {
        const std::string steps = count_of(std::ssize(route) - 1, "step");
        sketch.fact("Cost", result.cost ? format_cost(*result.cost) + ", in " + steps : "there is no path");
        sketch.preview.cells = route;
    } else if (hovered && result.read && result.is_finished) {
        const std::optional<double> cost = result.read(*hovered).cost;
        sketch.fact("Hovered", cost ? "costs " + format_cost(*cost) : "not reached");
        for (auto at = cost ? hovered : std::nullopt; at; at = result.read(*at).predecessor) {
            route.push_back(*at);
        }
    }
    add_route(route, sketch.colors.text, sketch.preview.marks);
    if (result.current) {
        sketch.outline(*result.current, sketch.colors.text, 0.8);
        sketch.fact("Visiting", site_name(sketch.state, *result.current));
    }
    const bool is_flat = searches_one_layer(sketch.tools);
    sketch.fact("Visited", count_of(result.visited, "cell") + (is_flat ? "" : ", in all layers"));
    sketch.fact("Frontier", count_of(result.frontier, "cell"));
    const bool has_costs = sketch.setup.algorithm != Algorithm::flood;
    sketch.legend(ramp_color(0), has_costs ? "visited, at cost 0" : "filled first");
    sketch.legend(ramp_color(1),
                  has_costs ? "visited, at cost " + format_cost(result.max_cost) : "filled last");
    if (!result.is_finished) {
        sketch.legend(SearchResult::frontier_color, "frontier");
    }
}

} // namespace

void sketch_search(Sketch& sketch) {
    const AlgorithmTools& tools = sketch.tools;
    const Algorithm algorithm = sketch.setup.algorithm;
    const SearchResult* result = tools.result();
    sketch.preview.code = search_code(tools);
    if (algorithm == Algorithm::path) {
        sketch.fact("Between", site_name(sketch.state, tools.start())
                                   << muted("  →  ") << site_name(sketch.state, tools.end()));
    }
    if (result != nullptr) {
        sketch.preview.marks.note_of = std::bind_front(cost_note, std::cref(*result));
        sketch.preview.problem = result->problem;
    }
    // The previous tool's result may arrive after the tool has changed, and is passed over.
    if (result != nullptr && result->problem.empty() && result->request.setup.algorithm == algorithm) {
        switch (algorithm) {
        case Algorithm::sight: add_sight(sketch, *result); break;
        case Algorithm::components: add_components(sketch, *result); break;
        default: add_spread(sketch, *result);
        }
        sketch.fact("Time", fmt::format("{:.2f} ms", result->milliseconds));
    }
    if (algorithm == Algorithm::path) {
        sketch.outline(tools.start(), sketch.colors.selection, 0.9);
        sketch.outline(tools.end(), sketch.colors.ghost, 0.9);
    } else if (algorithm != Algorithm::components) {
        sketch.outline(tools.end(), sketch.colors.selection, 0.9);
        for (const Site source : tools.more_sources()) {
            sketch.outline(source, sketch.colors.selection, 0.9);
        }
    }
}

} // namespace hexscope::app::algorithms
