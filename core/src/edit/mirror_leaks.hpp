#pragma once

#include <hexscope/map/site_set.hpp>

namespace hexscope {

/// An inexact mirror shifts layers against each other, so two open sites with a wall between them may become
/// neighbours. `visit` gets one of each such pair, and a site of that wall. `image_of` must move each layer
/// as a whole, and undo itself to within a step. O(the sites' surface).
void for_each_leak(const Stacking& stacking, const SiteSet& sites, const std::function<Site(Site)>& image_of,
                   const std::function<void(Site open, Site wall)>& visit);

} // namespace hexscope
