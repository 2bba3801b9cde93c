#pragma once

#include <hexscope/lattice/stacking.hpp>

namespace hexscope {

/// The sites exactly `radius` steps from `center`, by layer, then r, then q. About 10·radius² of them.
/// O(sites), without a search. Requires `radius >= 0`.
std::vector<Site> shell(const Stacking& stacking, Site center, Coord radius);

} // namespace hexscope
