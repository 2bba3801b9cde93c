#pragma once

#include <hexscope/map/document.hpp>

#include <functional>

namespace hexscope {

/// Sites that span the convex hull of the visible values: any measure that is linear in a site's position
/// has its extremes among them. Exact, and a handful per layer for most maps. O(chunks) when they are dense.
std::vector<Site> hull_sites(const Document& document);

/// Empty if there are no sites.
std::optional<SiteBox> bounding_box(std::span<const Site> sites);

/// Visits values by layer, then by row and column of the offset coordinates that suit `convention`.
/// It holds only a few rows at a time.
void for_each_in_reading_order(const ValueGrid& grid, const Convention& convention,
                               const std::function<void(Site, Value)>& visit);

} // namespace hexscope
