#pragma once

#include <hexscope/lattice/stacking.hpp>
#include <hexscope/notation/convention.hpp>

#include <string>

namespace hexscope::diagnose {

/// Right answers in the log's format, always the same, for every op that the convention has. Many are about
/// negative rows, corners and far cells. None depends on a tie-break, though sets may come in any order.
/// `stacking` must be FCC if `convention` needs it. Its size and cost are fixed.
std::string test_vectors(const Convention& convention, const Stacking& stacking);

} // namespace hexscope::diagnose
