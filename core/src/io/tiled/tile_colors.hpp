#pragma once

#include "element.hpp"

#include <hexscope/map/channel.hpp>

#include <set>

namespace hexscope::io::tiled {

/// The average colour of each used tile's image. A tileset or image that cannot be read adds a warning and
/// leaves its tiles out of the palette. `folder` is the map's.
Palette read_tile_colors(const Element& map, const std::filesystem::path& folder, const std::set<Value>& used,
                         std::vector<Error>& warnings);

} // namespace hexscope::io::tiled
