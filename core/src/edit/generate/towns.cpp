// Starts, towns and the roads between them.

#include "world.hpp"

#include <hexscope/map/balance.hpp>
#include <hexscope/map/palettes.hpp>
#include <hexscope/search/paths.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <cmath>

namespace hexscope::generate {
namespace {

const Swatch* land_feature(std::string_view name) {
    const Palette& features = palette_sets().front().features;
    return &std::ranges::find_if(features, [&](const auto& entry) {
                return entry.second.name == name;
            })->second;
}

bool is_open(const Plot& plot) { return !plot.is_lone && plot.terrain->cost; }

bool is_habitable(const Plot& plot) { return is_open(plot) && !plot.is_water; }

bool is_beside(const World& world, Hex cell, const std::function<bool(const Plot&)>& holds) {
    return std::ranges::any_of(neighbors(cell),
                               [&](Hex next) { return world.at(next) != nullptr && holds(*world.at(next)); });
}

/// The steps to the nearest of `others` or of the cell's own images.
Coord room_around(const World& world, Hex cell, std::span<const Hex> others) {
    Coord room = max_coordinate;
    for (const Isometry& motion : world.motions) {
        room = motion.apply(cell) != cell ? std::min(room, distance(cell, motion.apply(cell))) : room;
    }
    for (const Hex other : others) {
        room = std::min(room, distance(cell, other));
    }
    return room;
}

/// How well a cell suits a town: level ground, by a river or the sea.
double appeal_of(const World& world, const Plot& plot) {
    const bool has_river = std::ranges::any_of(edges_of(plot.cell), [&](Edge edge) {
        return world.rivers.has({edge, world.layer});
    });
    return (has_river ? 0.5 : 0) + (is_beside(world, plot.cell, &Plot::is_water) ? 0.25 : 0) -
           0.2 * *plot.terrain->cost + world.chance(plot.cell, 20);
}

void build(World& world, Hex cell, std::string_view feature, std::vector<Hex>& list) {
    for (const Hex image : world.images(cell)) {
        world.at(image)->feature = land_feature(feature);
        list.push_back(image);
    }
}

void plant_fields(World& world, Hex town) {
    for (const Hex cell : neighbors(town)) {
        if (const Plot* plot = world.at(cell);
            plot != nullptr && plot->terrain == world.terrain("grass") && world.chance(cell, 21) < 0.5) {
            for (const Hex image : world.images(cell)) {
                world.at(image)->terrain = world.terrain("fields");
            }
        }
    }
}

std::string_view landmark_for(const World& world, const Plot& plot) {
    if (is_beside(world, plot.cell,
                  [](const Plot& other) { return !other.is_water && !other.terrain->cost; })) {
        return world.chance(plot.cell, 22) < 0.6 ? "mine" : "cave";
    }
    if (is_beside(world, plot.cell, &Plot::is_water)) {
        return "lighthouse";
    }
    constexpr std::array<std::string_view, 4> others{"ruins", "tower", "temple", "standing stones"};
    return others[static_cast<std::size_t>(4 * world.chance(plot.cell, 22))];
}

/// With `makes_way`, it may cross water and mountains, which become fords and passes.
bool lay_road(World& world, Hex from, Hex to, bool makes_way) {
    const auto cost = [&](Hex a, Hex b) -> std::optional<double> {
        const Plot* plot = world.at(b);
        if (plot == nullptr || plot->is_lone || !(makes_way || is_open(*plot))) {
            return std::nullopt;
        }
        const Link link{{a + b}, world.layer};
        return world.roads.has(link) ? 0.5
                                     : std::clamp(plot->terrain->cost.value_or(14), 1.0, 14.0) +
                                           (world.rivers.has(link) ? 2 : 0) + 0.4 * world.chance(b, 23);
    };
    const auto path = a_star(Plane{}, from, to, cost, 0.5);
    for (std::size_t i = 1; path && i < path->cells.size(); ++i) {
        world.add_with_images(world.roads, {path->cells[i - 1] + path->cells[i]});
        for (const Hex image : world.images(path->cells[i])) {
            Plot& plot = *world.at(image);
            plot.terrain = is_open(plot) ? plot.terrain : world.terrain(plot.is_water ? "shallows" : "hills");
        }
    }
    return path && std::ranges::all_of(path->cells, [&](Hex cell) { return is_open(*world.at(cell)); });
}

/// Prim's tree over each land's towns, as pairs in the order that they join it.
std::vector<std::pair<Hex, Hex>> town_tree(const World& world) {
    const std::vector<std::size_t> lands = world.parts(is_open);
    const auto land_of = [&](Hex town) { return lands[world.place_of(*world.at(town))]; };
    struct Waiting {
        Coord steps;
        Hex town;
        Hex nearest;
    };
    std::vector<Waiting> waiting(world.towns.size());
    std::ranges::transform(world.towns, waiting.begin(), [](Hex town) {
        return Waiting{max_coordinate, town, town};
    });
    std::vector<std::pair<Hex, Hex>> pairs;
    while (!waiting.empty()) {
        const auto next = std::ranges::min_element(waiting, {}, &Waiting::steps);
        const Hex joined = pairs.emplace_back(next->nearest, next->town).second;
        waiting.erase(next);
        for (Waiting& other : waiting) {
            if (const Coord steps = distance(joined, other.town);
                steps < other.steps && land_of(joined) == land_of(other.town)) {
                other = {steps, other.town, joined};
            }
        }
    }
    return pairs;
}

} // namespace

Status place_starts(World& world) {
    const Coord set = std::ssize(world.motions);
    const Coord sets = std::min(ceil_div(world.plan.players, set), Coord{Balance::max_sides} / set);
    const std::vector<int> inland = world.steps_from(std::not_fn(is_habitable));
    const std::vector<std::size_t> lands = world.parts(is_habitable);
    std::map<std::size_t, double> areas;
    std::ranges::for_each(lands, [&](std::size_t land) { ++areas[land]; });
    std::vector<Hex> away_from;
    // With no images to keep away from, a first choice that is then dropped sends the others to the far ends.
    for (Coord round = set == 1 && sets > 1 ? -1 : 0; round < sets; ++round) {
        std::optional<std::pair<double, Hex>> best;
        for (const Plot& plot : world.plots) {
            const Coord room = is_habitable(plot) ? room_around(world, plot.cell, away_from) : 0;
            if (room == 0 || std::ssize(world.images(plot.cell)) < set) {
                continue;
            }
            const std::size_t place = world.place_of(plot);
            const double appeal = static_cast<double>(room) * std::sqrt(std::min(areas[lands[place]], 60.0)) *
                                  (1 + std::min(inland[place], 2)) *
                                  (3 + std::max(appeal_of(world, plot), -2.0));
            best = std::max(best, std::optional(std::pair(appeal, plot.cell)));
        }
        if (!best) {
            return Error::of(ErrorCode::invalid_argument, "there is no room for " +
                                                              count_of(sets * set, "start") +
                                                              "; choose more land or fewer players");
        }
        if (round >= 0) {
            build(world, best->second, "castle", world.starts);
        }
        away_from = round >= 0 ? world.starts : std::vector{best->second};
    }
    world.towns = world.starts;
    return Success{};
}

void found_towns(World& world) {
    std::vector<std::pair<double, Hex>> sites;
    for (const Plot& plot : world.plots) {
        if (is_habitable(plot)) {
            sites.emplace_back(appeal_of(world, plot), plot.cell);
        }
    }
    std::ranges::sort(sites, std::greater{});
    const double wanted =
        std::min(world.plan.towns * static_cast<double>(sites.size()) / 11, 600 * world.plan.towns);
    const auto spacing =
        std::max<Coord>(std::llround(0.6 * std::sqrt(static_cast<double>(sites.size()) / (wanted + 1))), 2);
    std::vector<Hex> taken = world.starts;
    for (const auto& [appeal, cell] : sites) {
        const auto done = static_cast<double>(taken.size() - world.starts.size());
        if (done >= 1.4 * wanted) {
            break;
        }
        if (room_around(world, cell, taken) < (done < wanted ? spacing : std::max<Coord>(spacing - 1, 2))) {
            continue;
        }
        if (done >= wanted) {
            build(world, cell, landmark_for(world, *world.at(cell)), taken);
            continue;
        }
        build(world, cell,
              done < 0.12 * wanted && wanted > 4.0 * static_cast<double>(world.motions.size()) ? "city"
              : done < 0.45 * wanted                                                           ? "town"
                                                                                               : "village",
              world.towns);
        taken = world.towns;
        plant_fields(world, cell);
    }
}

Status lay_roads(World& world, const std::function<bool(double)>& report) {
    // Each start is joined to the nearest of those before it, if no land joins them already.
    for (std::size_t i = 1; i < world.starts.size(); ++i) {
        const Hex start = world.starts[i];
        const Hex other = std::ranges::min(std::span(world.starts).first(i), {},
                                           [&](Hex each) { return distance(each, start); });
        const std::vector<std::size_t> lands = world.parts(is_open);
        if (lands[world.place_of(*world.at(start))] != lands[world.place_of(*world.at(other))] &&
            !lay_road(world, start, other, true)) {
            return Error::of(
                ErrorCode::no_path,
                "the starts cannot be joined: the map is in pieces, or its shallows or hills are impassable");
        }
    }
    const std::vector<std::pair<Hex, Hex>> pairs = town_tree(world);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (!report(static_cast<double>(i) / static_cast<double>(pairs.size()))) {
            return Error::of(ErrorCode::cancelled, "cancelled");
        }
        lay_road(world, pairs[i].first, pairs[i].second, false);
    }
    return Success{};
}

} // namespace hexscope::generate
