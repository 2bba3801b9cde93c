// Coasts, heights and climate.

#include "world.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

namespace hexscope::generate {
namespace {

enum Purpose : std::uint64_t { coasts, ridges, heat, rain, crags, bays };

double side_of(const World& world) { return std::sqrt(static_cast<double>(world.plots.size())); }

/// For each plot that counts, the share of those whose figure is lower; for the others, 0. Images tie, and so
/// stay alike.
std::vector<double> ranks_of(const World& world,
                             const std::function<std::optional<double>(const Plot&)>& figure) {
    std::vector<std::optional<double>> figures(world.plots.size());
    std::ranges::transform(world.plots, figures.begin(), figure);
    std::vector<double> sorted;
    for (const std::optional<double>& each : figures) {
        sorted.insert(sorted.end(), each ? 1 : 0, each.value_or(0));
    }
    std::ranges::sort(sorted);
    std::vector<double> ranks(figures.size());
    std::ranges::transform(figures, ranks.begin(), [&](const std::optional<double>& each) {
        return each ? static_cast<double>(std::ranges::lower_bound(sorted, *each) - sorted.begin()) /
                          static_cast<double>(sorted.size())
                    : 0;
    });
    return ranks;
}

void flood_lowlands(World& world) {
    const std::vector<int> inland = world.steps_from([&](const Plot& plot) {
        return std::ranges::any_of(neighbors(plot.cell), [&](Hex cell) {
            return world.at(cell) == nullptr || world.at(cell)->is_lone;
        });
    });
    const Landform form = world.plan.landform;
    const double size = std::max(side_of(world) / (form == Landform::continents ? 3.2 : 8.5), 3.0);
    const double shelf = 1.5 + side_of(world) / (form == Landform::continents ? 7 : 16);
    const std::vector<double> ranks = ranks_of(world, [&](const Plot& plot) -> std::optional<double> {
        // The shelf's width varies, or the coast would follow the map's outline.
        const double reach = shelf * (1.25 + 1.1 * world.field(plot.cell, bays, size / 1.5));
        const double offshore = form == Landform::lakes
                                    ? 0
                                    : std::max(1 - inland[world.place_of(plot)] / std::max(reach, 1.5), 0.0);
        const double ground = world.field(plot.cell, coasts, size) +
                              0.5 * world.field(plot.cell, coasts, std::max(size / 2.3, 2.5)) +
                              0.25 * world.field(plot.cell, crags, 2.5);
        return plot.is_lone ? std::nullopt : std::optional(ground - 1.9 * offshore * offshore);
    });
    for (Plot& plot : world.plots) {
        plot.is_water = plot.is_lone || ranks[world.place_of(plot)] < 1 - world.plan.land;
    }
}

/// Raises each hollow until water can leave it.
void fill_hollows(World& world) {
    using Waiting = std::pair<int, Hex>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
    std::vector<bool> is_drained(world.plots.size());
    for (const Plot& plot : world.plots) {
        if (plot.is_water && !plot.is_lone) {
            waiting.emplace(0, plot.cell);
        }
    }
    while (!waiting.empty()) {
        const auto [height, cell] = waiting.top();
        waiting.pop();
        for (const Hex next : neighbors(cell)) {
            if (Plot* plot = world.at(next);
                plot != nullptr && !plot->is_water && !is_drained[world.place_of(*plot)]) {
                is_drained[world.place_of(*plot)] = true;
                plot->height = std::max(plot->height, height + 12);
                waiting.emplace(plot->height, next);
            }
        }
    }
}

struct Climate {
    double altitude; ///< The share of the land that is lower.
    double warmth;
    double wetness;
};

std::string_view lowland_name(Climate climate) {
    if (climate.warmth < -0.75) {
        return "snow";
    }
    if (climate.wetness > 0.42 && climate.altitude < 0.22) {
        return "marsh";
    }
    if (climate.wetness > 0.17) {
        return climate.warmth < -0.25 ? "pines" : climate.warmth > 0.6 ? "jungle" : "forest";
    }
    if (climate.wetness < -0.42) {
        return climate.warmth > 0.2 ? "sand" : "scrub";
    }
    return "grass";
}

std::string_view land_name(Climate climate, double mountains) {
    if (const double from_top = 1 - climate.altitude; from_top < 2.3 * mountains) {
        return from_top < 0.22 * mountains ? "peaks"
               : from_top < mountains      ? "mountain"
               : climate.wetness > 0.2     ? "wooded hills"
                                           : "hills";
    }
    return lowland_name(climate);
}

} // namespace

void raise_land(World& world) {
    flood_lowlands(world);
    const std::vector<int> from_water = world.steps_from(&Plot::is_water);
    const std::vector<int> from_land = world.steps_from(std::not_fn(&Plot::is_water));
    const double size = std::max(side_of(world) / 3.5, 5.0);
    const std::vector<double> ranks = ranks_of(world, [&](const Plot& plot) -> std::optional<double> {
        // Where a field crosses 0 it draws long winding lines, as ranges are.
        const double ridge = 1 - std::min(2.6 * std::abs(world.field(plot.cell, ridges, size)), 1.0);
        const double inland = 1 - std::exp(-2.2 * from_water[world.place_of(plot)] / size);
        return plot.is_water ? std::nullopt
                             : std::optional(inland * (1 + 0.9 * ridge * ridge) +
                                             0.06 * world.field(plot.cell, crags, 2));
    });
    for (Plot& plot : world.plots) {
        const double rank = ranks[world.place_of(plot)];
        plot.height = plot.is_water ? -40 * std::min(from_land[world.place_of(plot)], 100)
                                    : static_cast<int>(10 + 700 * rank + 2300 * std::pow(rank, 6));
    }
    fill_hollows(world);
}

void choose_terrain(World& world) {
    const std::vector<double> ranks = ranks_of(world, [](const Plot& plot) {
        return plot.is_water ? std::nullopt : std::optional<double>(plot.height);
    });
    const double size = std::max(side_of(world) / 6.5, 3.5);
    for (Plot& plot : world.plots) {
        const double altitude = ranks[world.place_of(plot)];
        const Climate climate{altitude,
                              world.plan.warmth + 0.75 * world.field(plot.cell, heat, 3 * size) + 0.15 -
                                  0.3 * altitude,
                              0.7 * world.plan.wetness + world.field(plot.cell, rain, size)};
        plot.terrain = world.terrain(!plot.is_water      ? land_name(climate, world.plan.mountains)
                                     : plot.height < -40 ? "deep water"
                                                         : "water");
    }
}

} // namespace hexscope::generate
