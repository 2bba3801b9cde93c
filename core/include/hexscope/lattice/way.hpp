#pragma once

#include <hexscope/lattice/stacking.hpp>

// Straight lines through any stacking. Each function is O(1), and requires sites and layers in range.

namespace hexscope {

/// The site of `layer` that is straight above or below `site`, or as nearly as the stacking allows.
///
/// Close-packed layers are shifted, so no site rests straight on another. A plumb line therefore has one site
/// in each layer, each a neighbour of the next, and all within a third of a diameter of one vertical line.
/// Every site is on exactly one.
Site plumb(const Stacking& stacking, Site site, Coord layer);

/// Up, down, or one of twelve level ways.
struct Way {
    Coord rise = 1;    ///< +1 or -1; 0 for a level way.
    Coord twelfth = 0; ///< A level way's angle in steps of 30°, from 0 to 11: 2i is `direction(i)`.

    /// The one that a vector is nearest to. Ties go to up and down.
    static Way nearest(Vector toward);

    /// Its unit vector.
    [[nodiscard]] Vector vector() const;

    /// How far one step goes, on average.
    [[nodiscard]] double pace(const Stacking& stacking) const;

    friend constexpr bool operator==(const Way&, const Way&) = default;
};

/// The site so many steps along a way, or back if `steps` is negative. Each step is to a neighbour, the steps
/// add up, and no two sites ever slide onto one. Between two rows it zigzags, as an offset column does.
Site slide(const Stacking& stacking, Site site, Way way, Coord steps);

} // namespace hexscope
