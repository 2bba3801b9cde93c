#include "terrain_sets.hpp"

#include "godot/syntax/values.hpp"

#include <hexscope/hex/edges.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <fmt/format.h>

namespace hexscope::io::godot {
namespace {

// Godot's TerrainMode.
constexpr double corners_only = 1;
constexpr double sides_only = 2;

void add_peering_points(TerrainSet& set, double mode, Orientation top) {
    // In the order of `direction` and of `diagonal`.
    constexpr std::array level{"right", "bottom_right", "bottom_left", "left", "top_left", "top_right"};
    constexpr std::array upright{"bottom_right", "bottom", "bottom_left", "top_left", "top", "top_right"};
    const bool is_pointy = top == Orientation::pointy;
    for (Coord i = 0; i < 6; ++i) {
        if (mode != corners_only) {
            set.points.push_back(direction(i) * 3);
            set.keys.push_back(
                fmt::format("terrains_peering_bit/{}_side", is_pointy ? level[i] : upright[i]));
        }
        if (mode != sides_only) {
            set.points.push_back(diagonal(i) * 2);
            set.keys.push_back(
                fmt::format("terrains_peering_bit/{}_corner", is_pointy ? upright[i] : level[(i + 1) % 6]));
        }
    }
}

} // namespace

TerrainSets::TerrainSets(const Section& tile_set, Orientation top) {
    constexpr std::string_view prefix = "terrain_set_";
    std::map<Coord, TileProperties> properties;
    for (const auto& [key, value] : tile_set.properties) {
        if (const std::size_t slash = key.find('/'); key.starts_with(prefix) && slash != key.npos) {
            properties[parse_whole(key.substr(prefix.size(), slash - prefix.size())).value_or(0)]
                      [key.substr(slash + 1)] = value;
        }
    }
    for (const auto& entry : properties) {
        TerrainSet& set = *(sets_[entry.first] = std::make_shared<TerrainSet>(TerrainSet{entry.first}));
        add_peering_points(set, number_of(value_in(entry.second, "mode"), 0), top);
        const auto next = [&](std::string_view key) {
            return value_in(entry.second, fmt::format("terrain_{}/{}", set.terrains.size(), key));
        };
        while (!next("name").empty() || !next("color").empty()) {
            set.terrains.push_back({text_of(next("name")), color_of(next("color"), rgb(0x808080))});
        }
    }
}

void TerrainSets::describe(const TileProperties& properties, Tile& tile) const {
    const auto found = sets_.find(parse_whole(value_in(properties, "terrain_set")).value_or(-1));
    if (found == sets_.end()) {
        return;
    }
    const TerrainSet& set = *(tile.terrain_set = found->second);
    const auto terrain_at = [&](std::string_view key) {
        const Coord number = parse_whole(value_in(properties, key)).value_or(-1);
        return number >= 0 && number < std::ssize(set.terrains) ? static_cast<int>(number)
                                                                : TileRules::no_terrain;
    };
    tile.terrains = {no_value, {}, terrain_at("terrain"), number_of(value_in(properties, "probability"), 1)};
    std::ranges::transform(set.keys, std::back_inserter(tile.terrains.terrains), terrain_at);
    if (const int middle = tile.terrains.middle;
        middle != TileRules::no_terrain && !set.terrains[middle].name.empty()) {
        tile.swatch.name = set.terrains[middle].name;
    }
}

} // namespace hexscope::io::godot
