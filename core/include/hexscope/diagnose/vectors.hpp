#pragma once

#include <hexscope/lattice/stacking.hpp>
#include <hexscope/notation/convention.hpp>

#include <string>

namespace hexscope::diagnose {

/// Right answers in the log's format, always the same, for every op that the convention has. They dwell on
/// negative rows, corners and far cells. None hangs on a tie-break, though sets may come in any order.
/// `stacking` must be FCC if `form` needs it.
std::string test_vectors(const Convention& form, const Stacking& stacking);

} // namespace hexscope::diagnose
