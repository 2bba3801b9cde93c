#include <hexscope/map/trail.hpp>

#include <numeric>

namespace hexscope {

Trail mark_trail(std::span<const Site> sites, const Stacking& stacking,
                 const std::function<bool(Site)>& is_blocked) {
    Trail trail;
    trail.steps.reserve(sites.size());
    for (std::size_t i = 0; i < sites.size(); ++i) {
        const TrailStep step{.site = sites[i],
                             .distance = i > 0 ? stacking.distance(sites[i - 1], sites[i]) : 0,
                             .is_blocked = is_blocked && is_blocked(sites[i])};
        trail.jumps += step.is_jump() ? 1 : 0;
        trail.blocked += step.is_blocked ? 1 : 0;
        trail.steps.push_back(step);
    }
    std::vector<std::size_t> by_site(sites.size());
    std::iota(by_site.begin(), by_site.end(), std::size_t{0});
    std::stable_sort(by_site.begin(), by_site.end(),
                     [&](std::size_t a, std::size_t b) { return sites[a] < sites[b]; });
    for (std::size_t i = 1; i < by_site.size(); ++i) {
        if (sites[by_site[i]] == sites[by_site[i - 1]]) {
            trail.steps[by_site[i]].is_repeat = true;
            ++trail.repeats;
        }
    }
    return trail;
}

} // namespace hexscope
