#pragma once

#include <hexscope/diagnose/identify.hpp>

namespace hexscope::diagnose {

/// A convention, one way up.
struct Guess {
    const Convention* form = nullptr;
    Orientation orientation = Orientation::pointy;
};

/// The guess's layout, if it puts every pair near enough to its pixel. Requires a pair.
std::optional<Match> fit_pairs(Guess guess, std::span<const Pair> pairs);

/// The pair that agrees least with the others under the guess. Requires a pair.
std::size_t worst_pair(Guess guess, std::span<const Pair> pairs);

/// A cell's centre, in widths and heights of its box, with y down.
Point in_boxes(Hex cell, Orientation orientation);

} // namespace hexscope::diagnose
