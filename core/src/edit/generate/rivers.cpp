#include "world.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <set>

namespace hexscope::generate {
namespace {

/// Three times the corner's height; empty at the map's rim.
std::optional<int> level_of(const World& world, Corner corner) {
    int sum = 0;
    for (const Hex cell : cells_of(corner)) {
        if (world.at(cell) == nullptr || world.at(cell)->is_lone) {
            return std::nullopt;
        }
        sum += world.at(cell)->height;
    }
    return sum;
}

bool is_on_shore(const World& world, Corner corner) {
    return std::ranges::any_of(cells_of(corner), [&](Hex cell) { return world.at(cell)->is_water; });
}

/// The corners down to water, or to one that has a river. Empty if the way ends in a hollow.
std::vector<Corner> course_from(const World& world, Corner spring, const std::set<Corner>& wet) {
    std::vector<Corner> course{spring};
    while (!is_on_shore(world, course.back()) && !wet.contains(course.back())) {
        const Corner here = course.back();
        std::optional<std::pair<double, Corner>> best;
        for (const Corner next : adjacent_corners(here)) {
            // Any way down will do, so that rivers wander.
            const int drop = *level_of(world, here) - level_of(world, next).value_or(INT_MAX / 2);
            const double appeal =
                drop * (0.3 + world.chance(cells_of(next)[0], 11)) * (wet.contains(next) ? 9 : 1);
            best = drop > 0 ? std::max(best, std::optional(std::pair(appeal, next))) : best;
        }
        if (!best) {
            return {};
        }
        course.push_back(best->second);
    }
    return course;
}

} // namespace

void run_rivers(World& world) {
    std::vector<std::pair<double, Hex>> springs;
    for (const Plot& plot : world.plots) {
        if (!plot.is_water) {
            springs.emplace_back(std::sqrt(plot.height) * (0.4 + world.chance(plot.cell, 10)), plot.cell);
        }
    }
    std::ranges::sort(springs, std::greater{});
    const double wanted = 0.42 * world.plan.rivers * static_cast<double>(springs.size());
    std::set<Corner> wet;
    std::set<Hex> banks;
    for (std::size_t i = 0; i < springs.size() && static_cast<double>(wet.size()) < wanted; ++i) {
        const Corner spring = Corner::of(springs[i].second, static_cast<Coord>(i));
        const bool has_room = std::ranges::none_of(neighbors(springs[i].second),
                                                   [&](Hex cell) { return banks.contains(cell); });
        const std::vector<Corner> course =
            has_room && level_of(world, spring) ? course_from(world, spring, wet) : std::vector<Corner>();
        for (std::size_t at = 0; course.size() > 4 && at < course.size(); ++at) {
            if (at > 0) {
                world.add_with_images(
                    world.rivers, *edge_between(course[at - 1].thirds, course[at].thirds, LinkRun::along));
            }
            for (const Isometry& motion : world.motions) {
                const std::array<Hex, 3> cells = cells_of(*wet.insert(moved(course[at], motion)).first);
                banks.insert(cells.begin(), cells.end());
            }
        }
    }
}

} // namespace hexscope::generate
