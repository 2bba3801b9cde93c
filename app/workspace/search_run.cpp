#include "workspace/search_run.hpp"

#include <hexscope/edit/fill.hpp>
#include <hexscope/hex/shapes.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/search.hpp>

#include <chrono>

namespace hexscope::workspace {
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
        Palette shades{{frontier_shade, {"", SearchAnswer::frontier_color}}};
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

SearchPlan<Site> plan_for(const SearchQuestion& question, const Terrain& terrain) {
    const AlgorithmSetup& setup = question.setup;
    SearchPlan<Site> plan{.sources = question.sources, .toward_sources = setup.algorithm == Algorithm::flow};
    if (setup.algorithm == Algorithm::path) {
        plan.goal = question.goal;
        plan.least_cost = setup.uses_heuristic ? terrain.least_cost() : 0;
    } else if (setup.algorithm == Algorithm::movement) {
        plan.budget = static_cast<double>(setup.budget);
    }
    return plan;
}

void spread_costs(const Stacked& grid, const Terrain& terrain, double cells, const KeepGoing& report,
                  SearchAnswer& answer) {
    const Clock::time_point start = Clock::now();
    Search search(grid, terrain, plan_for(answer.question, terrain));
    const Coord last_step = answer.question.step.value_or(std::numeric_limits<Coord>::max());
    while (search.state() == SearchState::running && search.field().size() < last_step) {
        search.run(std::min<Coord>(last_step - search.field().size(), 20'000));
        if (!report(static_cast<double>(search.field().size()) / cells)) {
            return;
        }
    }
    if (search.state() == SearchState::refused) {
        answer.problem = search.error().message();
        return;
    }
    answer.is_finished = search.state() != SearchState::running;
    if (auto path = search.path()) {
        answer.cost = path->cost;
        answer.path = std::move(path->cells);
    } else if (!answer.is_finished && search.current()) {
        answer.current = search.current();
        answer.path = search.field().path_to(*answer.current);
    }
    answer.milliseconds = milliseconds_since(start);

    const auto field = std::make_shared<const CostField<Stacked, double>>(std::move(search).field());
    answer.visited = field->size();
    field->for_each(CellState::visited,
                    [&](Site, double cost) { answer.dearest = std::max(answer.dearest, cost); });
    ValueGrid::Writer writer(answer.wash.channel.values);
    field->for_each(CellState::visited,
                    [&](Site site, double cost) { writer.set(site, shade_of(cost, answer.dearest)); });
    field->for_each(CellState::frontier, [&](Site site, double) {
        if (!answer.is_finished) {
            writer.set(site, frontier_shade);
        }
        ++answer.frontier;
    });
    answer.read = [field](Site site) {
        return CellReading{field->cost(site), field->predecessor(site),
                           field->state(site) == CellState::frontier};
    };
}

void flood(const Document& document, const KeepGoing& report, SearchAnswer& answer) {
    const Site start = answer.question.sources.front();
    const std::optional<std::uint32_t> id = answer.question.setup.cost_channel;
    const Channel* channel = id ? document.channel_with_id(*id) : document.top_channel(start);
    if (channel == nullptr || channel->values.get(start) == no_value) {
        answer.problem = "point at a cell that has a value";
        return;
    }
    const Clock::time_point began = Clock::now();
    const auto region = matching_region(document, channel - document.channels.data(), start, std::nullopt,
                                        [&] { return report(-1); });
    answer.milliseconds = milliseconds_since(began);
    if (!region) {
        answer.problem = region.error().message();
        return;
    }
    answer.visited = std::min<Coord>(answer.question.step.value_or(std::ssize(*region)), std::ssize(*region));
    answer.is_finished = answer.visited == std::ssize(*region);
    ValueGrid::Writer writer(answer.wash.channel.values);
    for (Coord i = 0; i < answer.visited; ++i) {
        writer.set((*region)[i], shade_of(static_cast<double>(i), static_cast<double>(region->size())));
    }
    if (answer.is_finished || answer.visited == 0) {
        return;
    }
    // The region is in the order of the queue, so the frontier is the run of cells that touch visited ones.
    answer.current = (*region)[answer.visited - 1];
    const auto is_visited = [&](Site site) {
        const Value shade = answer.wash.channel.values.get(site);
        return shade != no_value && shade != frontier_shade;
    };
    for (Coord i = answer.visited; i < std::ssize(*region); ++i, ++answer.frontier) {
        const Neighbors around = document.stacking.neighbors((*region)[i]);
        if (std::none_of(around.begin(), around.end(), is_visited)) {
            break;
        }
        writer.set((*region)[i], frontier_shade);
    }
}

void split(const Document& document, const Stacked& grid, const Terrain& terrain, const KeepGoing& report,
           SearchAnswer& answer) {
    std::vector<Site> open;
    for_each_filled(document, [&](Site site) {
        if (terrain.cost(site)) {
            open.push_back(site);
        }
    });
    const Clock::time_point start = Clock::now();
    const auto parts = components(grid, open, [&](Site, Site) { return report(-1); });
    answer.milliseconds = milliseconds_since(start);
    answer.visited = std::ssize(open);
    answer.parts = std::ssize(parts);
    answer.wash.channel.palette = nullptr;
    std::vector<double> sizes;
    ValueGrid::Writer writer(answer.wash.channel.values);
    for (const std::vector<Site>& part : parts) {
        sizes.push_back(static_cast<double>(part.size()));
        for (const Site site : part) {
            writer.set(site, static_cast<Value>(sizes.size()));
        }
    }
    answer.read = [sizes, numbers = answer.wash.channel.values](Site site) {
        const Value number = numbers.get(site);
        return number == no_value ? CellReading{} : CellReading{sizes[number - 1]};
    };
}

void look_around(const Terrain& terrain, SearchAnswer& answer) {
    constexpr Value lit = 1;
    constexpr Value dark = 2;
    static const auto palette = std::make_shared<const Palette>(
        Palette{{lit, {"", SearchAnswer::light_color}}, {dark, {"", SearchAnswer::shadow_color}}});
    const Site viewer = answer.question.sources.front();
    const Coord radius = answer.question.setup.sight_radius;
    const Clock::time_point start = Clock::now();
    const std::vector<Hex> seen = field_of_view(
        viewer.cell(), radius, [&](Hex cell) { return terrain.blocks_sight(in_layer(cell, viewer.layer)); });
    answer.milliseconds = milliseconds_since(start);
    answer.wash = {{.name = "", .palette = palette}, 0.55};
    ValueGrid::Writer writer(answer.wash.channel.values);
    for (const Hex cell : hexagon(viewer.cell(), radius)) {
        writer.set(in_layer(cell, viewer.layer), dark);
    }
    for (const Hex cell : seen) {
        // A wall that is seen keeps its own colour.
        const Site site = in_layer(cell, viewer.layer);
        writer.set(site, terrain.blocks_sight(site) && site != viewer ? no_value : lit);
        answer.visited += terrain.contains(site) ? 1 : 0;
    }
}

} // namespace

SearchAnswer run_search(const Document& document, const Terrain& terrain, const SearchQuestion& question,
                        const KeepGoing& report) {
    SearchAnswer answer{question, {{.name = "", .palette = ramp_palette()}, 0.85, 0.7}};
    const Algorithm algorithm = question.setup.algorithm;
    const Stacked grid = terrain.is_flat() ? Stacked::flat() : Stacked(document.stacking);
    if (const Status walls = terrain.check_walls(); algorithm == Algorithm::sight && !walls) {
        answer.problem = walls.error().message();
    } else if (algorithm == Algorithm::sight) {
        look_around(terrain, answer);
    } else if (algorithm == Algorithm::flood) {
        flood(document, report, answer);
    } else if (const Status costs = terrain.check_costs(); !costs) {
        answer.problem = costs.error().message();
    } else if (algorithm == Algorithm::components) {
        split(document, grid, terrain, report, answer);
    } else {
        Coord cells = 1;
        for (const Channel& channel : document.channels) {
            cells = std::max(cells, channel.values.size());
        }
        spread_costs(grid, terrain, static_cast<double>(cells), report, answer);
    }
    return answer;
}

} // namespace hexscope::workspace
