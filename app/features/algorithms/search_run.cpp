#include "features/algorithms/algorithm_tools.hpp"

#include <hexscope/edit/fill.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/search.hpp>

#include <chrono>

namespace hexscope::app::algorithms {
namespace {

using KeepGoing = std::function<bool(double)>;
using Clock = std::chrono::steady_clock;

constexpr Value ramp_shades = 48;
constexpr Value frontier_shade = ramp_shades + 1;

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// Shared by all searches, so that only the chunks that differ between two of them are drawn again.
std::shared_ptr<const Palette> ramp_palette() {
    static const auto palette = [] {
        Palette shades{{frontier_shade, {"", SearchResult::frontier_color}}};
        for (Value shade = 1; shade <= ramp_shades; ++shade) {
            shades[shade] = {"", ramp_color((shade - 1.0) / (ramp_shades - 1))};
        }
        return std::make_shared<const Palette>(shades);
    }();
    return palette;
}

Value shade_of(double amount, double most) {
    return 1 + static_cast<Value>(std::lround((ramp_shades - 1) * (most > 0 ? amount / most : 0)));
}

SearchPlan<Site> plan_for(const SearchRequest& request, const Terrain& terrain) {
    const AlgorithmSetup& setup = request.setup;
    SearchPlan<Site> plan{.sources = request.sources, .toward_sources = setup.algorithm == Algorithm::flow};
    if (setup.algorithm == Algorithm::path) {
        plan.goal = request.goal;
        plan.least_cost = setup.uses_heuristic ? terrain.least_cost() : 0;
    } else if (setup.algorithm == Algorithm::movement) {
        plan.budget = static_cast<double>(setup.budget);
    }
    return plan;
}

void spread_costs(const Stacked& grid, const Terrain& terrain, double cells, const KeepGoing& report,
                  SearchResult& result) {
    const Clock::time_point start = Clock::now();
    Search search(grid, terrain, plan_for(result.request, terrain));
    const Coord last_step = result.request.step.value_or(std::numeric_limits<Coord>::max());
    while (search.state() == SearchState::running && search.field().size() < last_step) {
        search.run(std::min<Coord>(last_step - search.field().size(), 20'000));
        if (!report(static_cast<double>(search.field().size()) / cells)) {
            return;
        }
    }
    if (search.state() == SearchState::refused) {
        result.problem = search.error().message();
        return;
    }
    result.is_finished = search.state() != SearchState::running;
    if (auto path = search.path()) {
        result.cost = path->cost;
        result.path = std::move(path->cells);
    } else if (!result.is_finished && search.current()) {
        result.current = search.current();
        result.path = search.field().path_to(*result.current);
    }
    result.milliseconds = milliseconds_since(start);

    const auto field = std::make_shared<const CostField<Stacked, double>>(std::move(search).field());
    result.visited = field->size();
    double& most = result.max_cost;
    field->for_each(CellState::visited, [&](Site, double cost) { most = std::max(most, cost); });
    ValueGrid::Writer writer(result.tint.channel.values);
    field->for_each(CellState::visited,
                    [&](Site site, double cost) { writer.set(site, shade_of(cost, most)); });
    field->for_each(CellState::frontier, [&](Site site, double) {
        if (!result.is_finished) {
            writer.set(site, frontier_shade);
        }
        ++result.frontier;
    });
    result.read = [field](Site site) {
        return CellReading{field->cost(site), field->predecessor(site),
                           field->state(site) == CellState::frontier};
    };
}

void flood(const Document& document, const KeepGoing& report, SearchResult& result) {
    const Site start = result.request.sources.front();
    const std::optional<std::uint32_t> id = result.request.setup.cost_channel;
    const Channel* channel = id ? document.channel_with_id(*id) : document.top_channel(start);
    if (channel == nullptr || channel->values.get(start) == no_value) {
        result.problem = "point at a cell that has a value";
        return;
    }
    const Clock::time_point began = Clock::now();
    const auto region = matching_region(document, channel - document.channels.data(), start, std::nullopt,
                                        [&] { return report(-1); });
    result.milliseconds = milliseconds_since(began);
    if (!region) {
        result.problem = region.error().message();
        return;
    }
    result.visited = std::min<Coord>(result.request.step.value_or(std::ssize(*region)), std::ssize(*region));
    result.is_finished = result.visited == std::ssize(*region);
    ValueGrid::Writer writer(result.tint.channel.values);
    for (Coord i = 0; i < result.visited; ++i) {
        writer.set((*region)[i], shade_of(static_cast<double>(i), static_cast<double>(region->size())));
    }
    if (result.is_finished || result.visited == 0) {
        return;
    }
    // The region is in the order of the queue, so the frontier is the run of cells that touch visited ones.
    result.current = (*region)[result.visited - 1];
    const auto is_visited = [&](Site site) {
        const Value shade = result.tint.channel.values.get(site);
        return shade != no_value && shade != frontier_shade;
    };
    for (Coord i = result.visited; i < std::ssize(*region); ++i, ++result.frontier) {
        if (std::ranges::none_of(document.stacking.neighbors((*region)[i]), is_visited)) {
            break;
        }
        writer.set((*region)[i], frontier_shade);
    }
}

void split(const Document& document, const Stacked& grid, const Terrain& terrain, const KeepGoing& report,
           SearchResult& result) {
    std::vector<Site> open;
    for_each_filled(document, [&](Site site) {
        if (terrain.cost(site)) {
            open.push_back(site);
        }
    });
    const Clock::time_point start = Clock::now();
    const auto parts =
        components(grid, open, [&](Site a, Site b) { return terrain.cost(a, b) && report(-1); });
    result.milliseconds = milliseconds_since(start);
    result.visited = std::ssize(open);
    result.parts = std::ssize(parts);
    result.tint.channel.palette = nullptr;
    std::vector<double> sizes;
    ValueGrid::Writer writer(result.tint.channel.values);
    for (const std::vector<Site>& part : parts) {
        sizes.push_back(static_cast<double>(part.size()));
        for (const Site site : part) {
            writer.set(site, static_cast<Value>(sizes.size()));
        }
    }
    result.read = [sizes, numbers = result.tint.channel.values](Site site) {
        const Value number = numbers.get(site);
        return number == no_value ? CellReading{} : CellReading{sizes[number - 1]};
    };
}

void look_around(const Terrain& terrain, SearchResult& result) {
    constexpr Value lit = 1;
    constexpr Value dark = 2;
    static const auto palette = std::make_shared<const Palette>(
        Palette{{lit, {"", SearchResult::light_color}}, {dark, {"", SearchResult::shadow_color}}});
    const Site viewer = result.request.sources.front();
    const Coord radius = result.request.setup.sight_radius;
    const Clock::time_point start = Clock::now();
    const std::vector<Hex> seen = field_of_view(
        viewer.cell(), radius, [&](Hex cell) { return terrain.blocks_sight(in_layer(cell, viewer.layer)); });
    result.milliseconds = milliseconds_since(start);
    result.tint = {{.name = "", .palette = palette}, 0.55};
    ValueGrid::Writer writer(result.tint.channel.values);
    for (const Hex cell : hexagon(viewer.cell(), radius)) {
        writer.set(in_layer(cell, viewer.layer), dark);
    }
    for (const Hex cell : seen) {
        // A wall that is seen keeps its own colour.
        const Site site = in_layer(cell, viewer.layer);
        writer.set(site, terrain.blocks_sight(site) && site != viewer ? no_value : lit);
        result.visited += terrain.contains(site) ? 1 : 0;
    }
}

} // namespace

SearchResult run_search(const Document& document, const Terrain& terrain, const SearchRequest& request,
                        const KeepGoing& report) {
    SearchResult result{request, {{.name = "", .palette = ramp_palette()}, 0.85, 0.7}};
    const Algorithm algorithm = request.setup.algorithm;
    const Stacked grid = terrain.is_flat() ? Stacked::flat() : Stacked(document.stacking);
    const Status usable = algorithm == Algorithm::sight ? terrain.check_walls() : terrain.check_costs();
    if (algorithm == Algorithm::flood) {
        flood(document, report, result);
    } else if (!usable) {
        result.problem = usable.error().message();
    } else if (algorithm == Algorithm::sight) {
        look_around(terrain, result);
    } else if (algorithm == Algorithm::components) {
        split(document, grid, terrain, report, result);
    } else {
        Coord cells = 1;
        for (const Channel& channel : document.channels) {
            cells = std::max(cells, channel.values.size());
        }
        spread_costs(grid, terrain, static_cast<double>(cells), report, result);
    }
    return result;
}

} // namespace hexscope::app::algorithms
