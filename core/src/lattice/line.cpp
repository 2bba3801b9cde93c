#include <hexscope/lattice/line.hpp>

#include <optional>

namespace hexscope {
namespace {

/// A vector in thirds of a cell and whole layers.
struct Thirds {
    Hex flat;
    Coord up;
};

Thirds between(const Stacking& stacking, Site from, Site to) {
    return {stacking.thirds(to) - stacking.thirds(from), to.layer - from.layer};
}

/// 18 times the dot product in space.
Coord scaled_dot(const Stacking& stacking, Thirds a, Thirds b) {
    return a.flat.q * b.flat.q + a.flat.r * b.flat.r + a.flat.s() * b.flat.s() +
           (stacking.is_prism() ? 18 : 12) * a.up * b.up;
}

std::vector<Site> walk(const Stacking& stacking, Site from, Site to) {
    const Coord steps = stacking.distance(from, to);
    const Thirds whole = between(stacking, from, to);
    std::vector<Site> sites{from};
    sites.reserve(steps + 1);
    Thirds lag{}; // From the last site to the next point on the line, times `steps`.
    for (Coord left = steps - 1; left >= 0; --left) {
        lag = {lag.flat + whole.flat, lag.up + whole.up};
        // All steps are equally long, so the one most along the lag ends nearest to the point.
        std::optional<std::pair<Coord, Site>> best;
        for (const Site next : stacking.neighbors(sites.back())) {
            const std::pair ranked{scaled_dot(stacking, lag, between(stacking, sites.back(), next)), next};
            if ((!best || ranked > *best) && stacking.distance(next, to) == left) {
                best = ranked;
            }
        }
        const Thirds taken = between(stacking, sites.back(), best->second);
        lag = {lag.flat - taken.flat * steps, lag.up - taken.up * steps};
        sites.push_back(best->second);
    }
    return sites;
}

} // namespace

std::vector<Site> line(const Stacking& stacking, Site from, Site to) {
    std::vector<Site> sites = walk(stacking, std::min(from, to), std::max(from, to));
    if (to < from) {
        std::reverse(sites.begin(), sites.end());
    }
    return sites;
}

} // namespace hexscope
