#pragma once

#include <hexscope/hex/pixel.hpp>

// Tempting shortcuts that give wrong answers, as the lessons show them.

namespace hexscope::diagnose {

/// The cell that rounding q and r separately gives, for the point that is `within.x` in q and `within.y` in r
/// from the centre of `cell`. Requires a finite point. O(1).
Hex rounded_separately(Hex cell, Point within);

/// True where `fract(position / ring) < 0.1`, in doubles, takes a cell for a corner that is none. Requires a
/// cell in range. O(1).
bool is_false_corner(Hex cell);

} // namespace hexscope::diagnose
