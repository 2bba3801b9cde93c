#pragma once

#include <hexscope/lattice/stacking.hpp>

namespace hexscope {

/// Computed figures by which to choose a lattice.
struct LatticeFacts {
    /// Sites 1, 2, 3 and 4 steps from one in layer 0; the first is the neighbour count.
    std::array<Coord, 4> shells{};

    /// Steps divided by straight distance, far from the start: in the worst direction and over all of them.
    double worst_stretch = 0;
    double mean_stretch = 0;

    /// The share of space that touching spheres fill.
    double density = 0;
};

/// Works out the figures for any stacking. Takes about a millisecond.
LatticeFacts measure_lattice(const Stacking& stacking);

/// The same figures for cubes that step through their six faces, to compare with. O(1).
LatticeFacts measure_cubes();

} // namespace hexscope
