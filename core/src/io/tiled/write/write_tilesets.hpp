#pragma once

#include "tiled/tile_shape.hpp"

#include <hexscope/io/save_map.hpp>

namespace hexscope::io::tiled {

/// Puts changes to tiles' swatches into their tilesets. One in a file of its own is copied into the map, so
/// that other maps do not change.
void keep_swatches(Element& map, const Document& document, Notes& notes);

/// Adds a tileset for each channel that has none, and turns its values into those tiles. `stem` is the map's
/// whole path without its extension. Returns the tilesets' images.
Result<std::vector<FileContent>> generate_tilesets(Element& map, Document& document, const TileShape& shape,
                                                   const std::filesystem::path& stem, const Artist* artist,
                                                   Notes& notes);

} // namespace hexscope::io::tiled
