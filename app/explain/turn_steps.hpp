#pragma once

#include "explain/rich_text.hpp"

#include <hexscope/hex/cell.hpp>
#include <hexscope/lattice/turn.hpp>

namespace hexscope::explain {

struct Step {
    std::string title;
    std::vector<RichText> lines;
};

/// The five steps of a turn in wobble coordinates and triplex numbers, with the actual numbers.
std::vector<Step> turn_steps(Hex cell, Coord turns, Hex pivot);

/// A turn of an FCC site as a rearrangement of its four coordinates. Requires a turn that is a symmetry.
std::vector<Step> fcc_turn_steps(Site site, Turn turn, Site pivot);

/// Why `turn_site` found no site.
std::string why_turn_fails(const Stacking& stacking, Site site, Turn turn, Site pivot);

} // namespace hexscope::explain
