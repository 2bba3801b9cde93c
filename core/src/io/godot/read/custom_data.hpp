#pragma once

#include "godot/syntax/text_file.hpp"
#include "godot/tile_set.hpp"

namespace hexscope::io::godot {

/// One tile's own keys, such as `modulate` and `custom_data_0`.
using TileProperties = std::map<std::string_view, std::string_view>;

/// Empty if it is absent.
std::string_view value_in(const TileProperties& properties, std::string_view key);

/// What a tile set's custom data and terrains say of its tiles. Each layer's use goes by its name and type.
class CustomData {
public:
    explicit CustomData(const Section& tile_set);

    /// Gives the tile what it has of a name, a colour, a cost, sight and a number.
    void describe(const TileProperties& properties, Tile& tile) const;

private:
    void add_layer(const std::string& key, const std::string& name, int type);

    // Each is the key of a tile's property, or empty.
    std::string name_;
    std::string cost_;
    std::string color_;
    std::string number_;
    std::string passable_;
    std::string impassable_;
    std::string blocks_sight_;
    int name_rank_ = 0;
    bool has_cost_of_moving_ = false;
    std::map<std::string_view, std::string_view> terrain_names_;
};

} // namespace hexscope::io::godot
