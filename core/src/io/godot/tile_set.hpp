#pragma once

#include "godot/syntax/cell_data.hpp"
#include "tile_grid.hpp"

#include <hexscope/io/tile_art.hpp>

#include <map>

namespace hexscope::io::godot {

inline constexpr std::size_t max_tiles = 65'536; ///< In a tile set, and different ones in use from it.

/// One of a tile set's terrain sets.
struct TerrainSet {
    Coord number = 0;
    std::vector<TileRules::TerrainName> terrains{};
    std::vector<Hex> points{};
    std::vector<std::string> keys{}; ///< Of the tiles' properties, for each of the points.
};

struct Tile {
    Swatch swatch{}; ///< Its name may be empty, or another tile's too. Its colour is clear if it has none.
    std::optional<TileSprite> sprite{};
    std::optional<double> number{}; ///< Its custom data `value`.
    bool is_plain_hexagon = false;  ///< Hexscope drew it, so its colour says all.
    std::shared_ptr<const TerrainSet> terrain_set{};
    TileRules::Tile terrains{}; ///< Without its value.
};

/// By their keys without flips.
using Tiles = std::map<TileKey, Tile>;

/// As Godot places the cells of a tile set with that `tile_size`.
TileGrid grid_of(const Convention& convention, Point tile_size, bool is_hexagon = true);

/// The tiles that a channel's values stand for: value 1 is the first.
class Legend {
public:
    /// With `only_source`, it is the palette that Hexscope wrote as that atlas, and holds no other tiles yet.
    Legend(std::shared_ptr<const Tiles> tiles, std::optional<std::uint16_t> only_source);

    /// As a .hexmap kept it.
    [[nodiscard]] Legend with_keys(const std::vector<TileKey>& keys) const;

    /// Adds it if it is new. Empty past `max_tiles`.
    std::optional<Value> value_of(TileKey key);

    [[nodiscard]] const std::vector<TileKey>& keys() const { return keys_; }

    /// Null if the tile set lacks it.
    [[nodiscard]] const Tile* tile(TileKey key) const;

    /// Empty for a value that is no tile. A channel of numbers or of Tiled's tiles goes by the tiles'
    /// numbers.
    [[nodiscard]] std::optional<TileKey> key_of(const Channel& channel, Value value) const;

    [[nodiscard]] bool has_pictures() const { return has_pictures_; }
    [[nodiscard]] std::optional<TileSprite> sprite(TileKey key) const;

    /// Each entry has a name of its own.
    [[nodiscard]] Palette palette() const;

private:
    [[nodiscard]] bool is_drawn(const Tile* tile) const;

    std::shared_ptr<const Tiles> tiles_;
    bool is_ours_;
    bool has_pictures_ = false;
    std::vector<TileKey> keys_;
    std::map<TileKey, Value> values_;
    std::map<double, TileKey> by_number_;
};

} // namespace hexscope::io::godot
