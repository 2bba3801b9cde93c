#pragma once

#include <hexscope/hex/pixel.hpp>

// Tempting shortcuts that give wrong answers, as the lessons show them.

namespace hexscope::diagnose {

/// The cell that rounding q and r separately gives, for a point `within` that cell's.
Hex rounded_separately(Hex cell, Point within);

/// True where `fract(position / ring) < 0.1`, in doubles, takes a cell for a corner that is none.
bool is_false_corner(Hex cell);

} // namespace hexscope::diagnose
