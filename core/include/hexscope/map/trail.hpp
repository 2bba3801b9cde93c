#pragma once

#include <hexscope/lattice/stacking.hpp>

#include <functional>
#include <span>

namespace hexscope {

struct TrailStep {
    Site site;
    Coord distance = 0;     ///< From the step before; 0 for the first.
    bool is_repeat = false; ///< The trail has been here before.
    bool is_blocked = false;

    /// True if the step before is no neighbour, nor the same site. O(1).
    [[nodiscard]] bool is_jump() const { return distance > 1; }
};

/// Sites in the order in which something visited them, with what looks wrong.
struct Trail {
    std::vector<TrailStep> steps{};
    Coord jumps = 0;
    Coord repeats = 0;
    Coord blocked = 0;
};

/// Finds the jumps, repeats and blocked sites. `is_blocked` may be empty. Requires sites in range.
/// O(sites × log sites).
Trail mark_trail(std::span<const Site> sites, const Stacking& stacking,
                 const std::function<bool(Site)>& is_blocked = {});

} // namespace hexscope
