#pragma once

#include "custom_data.hpp"

namespace hexscope::io::godot {

/// What a tile set says of which tiles fit together.
class TerrainSets {
public:
    TerrainSets(const Section& tile_set, Orientation top);

    /// Gives the tile its terrains, and its middle one's name.
    void describe(const TileProperties& properties, Tile& tile) const;

private:
    std::map<Coord, std::shared_ptr<TerrainSet>> sets_;
};

} // namespace hexscope::io::godot
