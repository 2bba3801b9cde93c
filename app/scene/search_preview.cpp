#include "scene/sketch.hpp"

#include <hexscope/search/sight.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::scene {
namespace {

using workspace::Algorithm;
using workspace::SearchAnswer;
using workspace::Workspace;

bool searches_one_layer(const Workspace& state) {
    return state.explorer().terrain() == nullptr || state.explorer().terrain()->is_flat();
}

std::string search_code(const Workspace& state) {
    const workspace::AlgorithmSetup& setup = state.explorer().setup();
    const bool is_flat = searches_one_layer(state);
    const auto code = [&](Site site) { return is_flat ? code_of(site.cell()) : code_of(site); };
    const std::string grid = is_flat ? "Plane{}" : "Stacked(stacking)";
    const std::string end = code(state.explorer().end());
    switch (setup.algorithm) {
    case Algorithm::path:
        return fmt::format("{}({}, {}, {}, cost{})", setup.uses_heuristic ? "a_star" : "dijkstra", grid,
                           code(state.explorer().start()), end, setup.uses_heuristic ? ", least_cost" : "");
    case Algorithm::movement: return fmt::format("movement_range({}, {}, {}, cost)", grid, end, setup.budget);
    case Algorithm::distances: return fmt::format("distance_field({}, sources, cost)", grid);
    case Algorithm::flow: return fmt::format("flow_field({}, goals, cost)", grid);
    case Algorithm::flood: return fmt::format("flood_fill({}, {}, belongs)", grid, end);
    case Algorithm::components: return fmt::format("components({}, open_cells)", grid);
    default:
        return fmt::format("field_of_view({}, {}, is_wall)", code_of(state.explorer().end().cell()),
                           setup.sight_radius);
    }
}

void add_sight(const Workspace& state, const SearchAnswer& answer, const Theme& colors, Preview& preview) {
    preview.facts.push_back({"Visible", count_of(answer.visited, "cell")});
    preview.marks.legend = {{SearchAnswer::light_color, "seen"}, {SearchAnswer::shadow_color, "hidden"}};
    const Site viewer = answer.question.sources.front();
    const std::optional<Site> target = state.hover().site;
    const Terrain* terrain = state.explorer().terrain();
    if (!target || terrain == nullptr || target == viewer || target->layer != viewer.layer ||
        distance(viewer.cell(), target->cell()) > Sketch::most_cells) {
        return;
    }
    const bool sees = can_see(viewer.cell(), target->cell(),
                              [&](Hex cell) { return terrain->blocks_sight(in_layer(cell, viewer.layer)); });
    preview.marks.strokes.push_back({{{viewer}, {*target}}, sees ? colors.text : colors.error, 2});
    preview.facts.push_back({"Hovered", sees ? "in sight" : "behind a wall"});
}

void add_components(const Workspace& state, const SearchAnswer& answer, Preview& preview) {
    preview.facts.push_back({"Parts", with_commas(answer.parts)});
    preview.facts.push_back({"Open cells", with_commas(answer.visited)});
    if (const auto size = answer.read(state.explorer().end()).cost) {
        preview.facts.push_back({"This part", count_of(std::llround(*size), "cell")});
    }
}

void add_spread(const Workspace& state, const SearchAnswer& answer, const Theme& colors, Preview& preview) {
    const Algorithm algorithm = answer.question.setup.algorithm;
    const bool is_flat = searches_one_layer(state);
    std::vector<Site> route = answer.path;
    if (algorithm == Algorithm::path && answer.is_finished) {
        preview.facts.push_back({"Cost", answer.cost ? format_cost(*answer.cost) + ", in " +
                                                           count_of(std::ssize(route) - 1, "step")
                                                     : "there is no path"});
        preview.cells = route;
    } else if (const std::optional<Site> site = state.hover().site;
               site && answer.read && answer.is_finished) {
        const std::optional<double> cost = answer.read(*site).cost;
        preview.facts.push_back({"Hovered", cost ? "costs " + format_cost(*cost) : "not reached"});
        for (auto at = cost ? site : std::nullopt; at; at = answer.read(*at).predecessor) {
            route.push_back(*at);
        }
    }
    add_route(route, colors.text, preview.marks);
    if (answer.current) {
        preview.marks.marks.push_back({{*answer.current}, MarkShape::outline, colors.text, 3, 0.8});
        preview.facts.push_back({"Visiting", site_name(state, *answer.current)});
    }
    preview.facts.push_back(
        {"Visited", count_of(answer.visited, "cell") + (is_flat ? "" : ", in all layers")});
    preview.facts.push_back({"Frontier", count_of(answer.frontier, "cell")});
    const bool has_costs = algorithm != Algorithm::flood;
    preview.marks.legend = {
        {ramp_color(0), has_costs ? "visited, at cost 0" : "filled first"},
        {ramp_color(1), has_costs ? "visited, at cost " + format_cost(answer.dearest) : "filled last"}};
    if (!answer.is_finished) {
        preview.marks.legend.push_back({SearchAnswer::frontier_color, "frontier"});
    }
}

} // namespace

Preview search_preview(const Workspace& state) {
    const Theme& colors = theme(state.display().light_theme);
    const workspace::Explorer& explorer = state.explorer();
    const Algorithm algorithm = explorer.setup().algorithm;
    Preview preview;
    preview.code = search_code(state);
    if (const SearchAnswer* answer = explorer.answer(); answer != nullptr && !answer->problem.empty()) {
        preview.problem = answer->problem;
    } else if (answer != nullptr && answer->question.setup.algorithm == algorithm) {
        // The previous tool's answer may arrive after the tool has changed, and is passed over.
        if (algorithm == Algorithm::sight) {
            add_sight(state, *answer, colors, preview);
        } else if (algorithm == Algorithm::components) {
            add_components(state, *answer, preview);
        } else {
            add_spread(state, *answer, colors, preview);
        }
        preview.facts.push_back({"Time", fmt::format("{:.2f} ms", answer->milliseconds)});
    }
    const auto add_end = [&](Site site, Color color) {
        preview.marks.marks.push_back({{site}, MarkShape::outline, color, 3, 0.9});
    };
    if (algorithm == Algorithm::path) {
        add_end(explorer.start(), colors.selection);
        add_end(explorer.end(), colors.ghost);
        preview.facts.insert(preview.facts.begin(),
                             {"Between", site_name(state, explorer.start())
                                             << explain::muted("  →  ") << site_name(state, explorer.end())});
    } else if (algorithm != Algorithm::components) {
        add_end(explorer.end(), colors.selection);
        for (const Site source : explorer.more_sources()) {
            add_end(source, colors.selection);
        }
    }
    return preview;
}

} // namespace hexscope::scene
