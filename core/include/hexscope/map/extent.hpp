#pragma once

#include <hexscope/map/document.hpp>

namespace hexscope {

/// Sites that span the convex hull of the visible values: any measure that is linear in a site's position
/// has its extremes among them. Exact, and a handful per layer for most maps. O(chunks) when they are dense.
/// With a box, which must be whole chunks in q and r, only the values in it count.
std::vector<Site> hull_sites(const Document& document, const std::optional<SiteBox>& box = {});

/// `hull_sites(after, box)`, given that of `before`. It looks only at the changed chunks, and at the
/// layers in which the edit took away one of the hull's own sites.
std::vector<Site> updated_hull(std::span<const Site> hull, const Document& before, const Document& after,
                               const std::optional<SiteBox>& box = {});

/// The least box around the sites; empty if there are none. O(sites).
std::optional<SiteBox> bounding_box(std::span<const Site> sites);

} // namespace hexscope
