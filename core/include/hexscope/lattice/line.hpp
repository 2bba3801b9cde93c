#pragma once

#include <hexscope/lattice/stacking.hpp>

namespace hexscope {

/// A shortest chain of touching sites, ends included, that keeps as near to the straight line as each step
/// allows. It has the same sites in both directions, and within one layer it is the plane's `line`. Exact;
/// O(distance). Requires sites in range.
std::vector<Site> line(const Stacking& stacking, Site from, Site to);

} // namespace hexscope
