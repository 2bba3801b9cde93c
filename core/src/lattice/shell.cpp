#include <hexscope/lattice/shell.hpp>

#include <hexscope/hex/interval.hpp>

namespace hexscope {
namespace {

/// The q of the cells of row r whose cube coordinates, in thirds from `center`, all lie within `reach`.
Interval row_within(Stacking::Reach reach, Hex center, Coord r) {
    const Coord across = 3 * r - center.r;
    if (across < reach.low || across > reach.high) {
        return {};
    }
    return {ceil_div(center.q + std::max(reach.low, -reach.high - across), 3),
            floor_div(center.q + std::min(reach.high, -reach.low - across), 3)};
}

} // namespace

std::vector<Site> shell(const Stacking& stacking, Site center, Coord radius) {
    assert(radius >= 0);
    std::vector<Site> sites;
    for (Coord layer = center.layer - radius; layer <= center.layer + radius; ++layer) {
        const Coord spare = radius - magnitude(layer - center.layer);
        const auto [low, high] = stacking.reach(center.layer, layer);
        const Stacking::Reach outer{low - 3 * spare, high + 3 * spare};
        const Stacking::Reach inner{outer.low + 3, outer.high - 3};
        const Hex middle = stacking.thirds(center) - stacking.thirds({0, 0, layer});
        for (Coord r = ceil_div(middle.r + outer.low, 3); 3 * r <= middle.r + outer.high; ++r) {
            const Interval row = row_within(outer, middle, r);
            const Interval nearer = spare == 0 ? Interval{} : row_within(inner, middle, r);
            for (Coord q = row.first; q <= row.last; ++q) {
                if (nearer.contains(q)) {
                    q = nearer.last;
                } else {
                    sites.push_back({q, r, layer});
                }
            }
        }
    }
    return sites;
}

} // namespace hexscope
