#pragma once

#include <hexscope/hex/isometry.hpp>
#include <hexscope/hex/pixel.hpp>
#include <hexscope/map/document.hpp>

#include <array>
#include <span>

namespace hexscope {

enum class SymmetryKind {
    none,
    two_turns,
    three_turns,
    six_turns,
    mirror,
    two_mirrors, ///< At right angles. A hex grid has no quarter turn, so this is what serves four players.
};

/// How many mirror lines it has: 0, 1 or 2. O(1).
constexpr Coord mirror_count(SymmetryKind kind) {
    switch (kind) {
    case SymmetryKind::mirror: return 1;
    case SymmetryKind::two_mirrors: return 2;
    default: return 0;
    }
}

/// A way in which a map repeats itself.
struct Symmetry {
    SymmetryKind kind = SymmetryKind::none;
    Hex sixths{}; ///< Six times its centre, so that it can be a cell's centre, an edge's middle or a corner.
    Coord axis = 0; ///< The first mirror's, as for `reflect`.

    /// True if it maps cells to cells: six turns need a cell's centre, and two do not fit a corner. O(1).
    [[nodiscard]] bool fits_grid() const;

    /// Its motions in a layer, the identity first. The centre lies straight above the one in layer 0 if that
    /// suits the layer's shift, and otherwise at the same q and r. Requires `fits_grid`. O(1).
    [[nodiscard]] ShortList<Isometry, 6> motions(const Stacking& stacking = Stacking::prism(),
                                                 Coord layer = 0) const;

    /// The same, moved to the nearest centre that fits. `offset` is in q and r from the centre of `cell`.
    /// Requires a cell in range. O(1).
    [[nodiscard]] Symmetry centered_near(Hex cell, Point offset = {}) const;

    friend bool operator==(const Symmetry&, const Symmetry&) = default;
};

struct SymmetryCheck {
    Coord playable = 0; ///< Cells that can be entered, or that break the symmetry.
    Coord broken = 0;
    Coord lone = 0;             ///< Of those, the ones that have an image off the map.
    std::vector<Site> breaks{}; ///< The first `max_listed` of them.

    static constexpr std::size_t max_listed = 20'000;
};

/// Finds the cells that differ from one of their images in a link, or in a visible channel other than
/// regions. A tile's flips and turns are ignored, and a cell that nothing may enter equals an empty one, so a
/// map's border does not count. Requires `fits_grid`. O(filled sites × channels).
SymmetryCheck check_symmetry(const Document& document, const Symmetry& symmetry);

/// Erases the cells that `check_symmetry` counts as lone, which gives the map's outline the symmetry.
/// Requires `fits_grid`. O(filled sites × channels).
void erase_lone_cells(Document& document, const Symmetry& symmetry);

/// The same kind of symmetry, with the centre and axis near the map's middle that the fewest cells break. Of
/// equally good ones it keeps the axis. It tries each on a sample of 12 chunks, after one pass over the
/// filled sites.
Symmetry best_fit(const Document& document, Symmetry symmetry);

} // namespace hexscope
