#pragma once

#include <hexscope/hex/ring.hpp>
#include <hexscope/short_list.hpp>

// Neighbours in an array of rings, found from ring and position alone. All integers: testing for a corner
// with `fract(p / k) < 0.1` goes wrong from ring 10 on.

namespace hexscope {

/// True for the six cells at which a ring bends. Requires `ring >= 1`. O(1).
constexpr bool is_corner(RingPosition place) { return place.position % place.ring == 0; }

/// The neighbour that lies straight out from the start of the cell's side. Requires `ring >= 1`. O(1).
constexpr RingPosition outward_step(RingPosition place) {
    return {place.ring + 1, place.position + place.position / place.ring};
}

/// Each list runs clockwise.
struct RingNeighbors {
    ShortList<RingPosition, 2> inner; ///< One for a corner, else two. None for the centre.
    ShortList<RingPosition, 2> along; ///< The positions before and after. None for the centre.
    ShortList<RingPosition, 6> outer; ///< Three for a corner, else two. Six for the centre.
};

/// A cell's six neighbours, by ring and position. Requires `0 <= position < ring_size(ring)`. O(1).
constexpr RingNeighbors ring_neighbors(RingPosition place) {
    const auto [k, p] = place;
    assert(k >= 0 && p >= 0 && p < ring_size(k));
    if (k == 0) {
        return {{}, {}, {{1, 0}, {1, 1}, {1, 2}, {1, 3}, {1, 4}, {1, 5}}};
    }
    const auto at = [](Coord radius, Coord position) {
        return RingPosition{radius, floor_mod(position, ring_size(radius))};
    };
    const Coord inward = p - p / k;
    const Coord outward = outward_step(place).position;
    if (is_corner(place)) {
        return {{at(k - 1, inward)},
                {at(k, p - 1), at(k, p + 1)},
                {at(k + 1, outward - 1), at(k + 1, outward), at(k + 1, outward + 1)}};
    }
    return {{at(k - 1, inward - 1), at(k - 1, inward)},
            {at(k, p - 1), at(k, p + 1)},
            {at(k + 1, outward), at(k + 1, outward + 1)}};
}

} // namespace hexscope
