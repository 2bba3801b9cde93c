#pragma once

#include <hexscope/map/site_colors.hpp>

#include <filesystem>

// Both formats hold the sites of the visible channels, in units of one sphere diameter.

namespace hexscope::io {

inline constexpr Coord max_exported_faces = 4'000'000;
inline constexpr Coord max_exported_sites = 8'000'000;
inline constexpr Coord max_glb_reach = 100'000;

/// Binary glTF: the Voronoi faces between a site and empty space, with vertex colours. Y is up. Refuses more
/// than `max_exported_faces`, and a map that reaches further than `max_glb_reach`. O(sites).
Result<std::string> to_glb(const SiteColors& colors);

/// Extended XYZ: a line per site with its position, q, r, layer, colour and a column per visible channel. Z
/// is up, and y falls as r grows. Refuses more than `max_exported_sites`. O(sites × channels).
Result<std::string> to_xyz(const SiteColors& colors);

} // namespace hexscope::io
