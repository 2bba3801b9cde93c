#pragma once

#include <hexscope/map/channel.hpp>

#include <span>

namespace hexscope {

/// Which tiles fit together: a Godot terrain set, or a Tiled one.
struct TileRules {
    static constexpr int no_terrain = -1;

    struct TerrainName {
        std::string name;
        Color color;
    };

    struct Tile {
        Value value;
        std::vector<int> terrains; ///< At each of the `points`.
        int middle = no_terrain;   ///< Godot's tiles have one, and Tiled's none.
        double weight = 1;         ///< How often it is chosen among tiles that fit as well.
    };

    std::string name;
    std::vector<TerrainName> terrains{};

    /// Where on its rim a tile has a terrain: six times the step from its centre. Tiles that meet at a point
    /// must agree there.
    std::vector<Hex> points{};

    std::vector<Tile> tiles{};
};

/// Gives each site the tile of that terrain that best fits its neighbours, and then mends the tiles around
/// that no longer fit, up to four steps out. Where the set has no tile that fits, it takes the nearest. Sites
/// out of range are skipped. Requires a terrain of the rules. O(sites × tiles × points).
void paint_terrain(ValueGrid& tiles, const TileRules& rules, int terrain, std::span<const Site> sites);

} // namespace hexscope
