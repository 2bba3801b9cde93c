#pragma once

#include "godot/tile_set.hpp"
#include "project.hpp"

namespace hexscope::io::godot {

/// What a TileSet says of its cells.
struct TileShape {
    const Convention* convention = nullptr; ///< Null for square and isometric tiles.
    std::string_view name;                  ///< Such as "square".
    Point size;
    bool is_hexagon = true; ///< Otherwise a half-offset square, which has the same neighbours.
};

TileShape shape_of(const Section& tile_set);

/// The tiles of all of its sources. A texture that cannot be read adds a warning, without a place.
Result<Tiles> read_tiles(Written tile_set, Project& project, ImageStore& images,
                         std::vector<Error>& warnings);

} // namespace hexscope::io::godot
