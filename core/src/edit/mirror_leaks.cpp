#include "mirror_leaks.hpp"

#include <hexscope/progress.hpp>

#include <algorithm>

namespace hexscope {
namespace {

/// The first site that bars the way, if no open path of up to three steps joins the two.
std::optional<Site> wall_between(const Stacking& stacking, const SiteSet& sites, Site from, Site to) {
    const auto around_goal = stacking.neighbors(to);
    const auto touches_goal = [&](Site site) { return std::ranges::count(around_goal, site) > 0; };
    const auto leads_on = [&](Site site) { return !sites.contains(site) && touches_goal(site); };
    if (touches_goal(from) || std::ranges::any_of(stacking.neighbors(from), leads_on)) {
        return std::nullopt;
    }
    std::optional<Site> wall;
    for (const Site next : stacking.neighbors(from)) {
        if (sites.contains(next)) {
            wall = !wall || touches_goal(next) ? next : wall;
        } else if (std::ranges::any_of(stacking.neighbors(next), leads_on)) {
            return std::nullopt;
        }
    }
    return wall;
}

} // namespace

void for_each_leak(const Stacking& stacking, const SiteSet& sites, const std::function<Site(Site)>& image_of,
                   const std::function<void(Site open, Site wall)>& visit) {
    const auto source_of = [&](Site image) {
        Site source = image_of(image);
        for (std::size_t i = 0; image_of(source) != image && i < directions.size(); ++i) {
            source = image_of(image) + directions[i];
        }
        return source;
    };
    sites.grown(stacking).for_each([&](Site open) {
        checkpoint();
        if (sites.contains(open)) {
            return;
        }
        for (const Site beside : stacking.neighbors(image_of(open))) {
            const Site other = source_of(beside);
            if (other.layer <= open.layer || sites.contains(other)) {
                continue;
            }
            if (const std::optional<Site> wall = wall_between(stacking, sites, open, other)) {
                visit(open, *wall);
                return;
            }
        }
    });
}

} // namespace hexscope
