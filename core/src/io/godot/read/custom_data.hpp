#pragma once

#include "godot/syntax/text_file.hpp"
#include "godot/tile_set.hpp"

namespace hexscope::io::godot {

/// One tile's own keys, such as `modulate` and `custom_data_0`.
using TileProperties = std::map<std::string_view, std::string_view>;

/// Empty if it is absent, or if the key is.
std::string_view value_in(const TileProperties& properties, std::string_view key);

/// What a tile set's custom data say of its tiles. Each layer's use goes by its name and type.
class CustomData {
public:
    explicit CustomData(const Section& tile_set);

    /// Gives the tile what it has of a name, a colour, a cost, sight and a number.
    void describe(const TileProperties& properties, Tile& tile) const;

private:
    /// The layer that best fits some use.
    struct Use {
        std::string key{}; ///< Of a tile's property; empty if none fits.
        int fit = 0;

        void offer(const std::string& other, int other_fit);
    };

    void add_layer(const std::string& key, const std::string& name, int type);

    Use name_;
    Use cost_;
    Use color_;
    Use number_;
    Use passable_;
    Use impassable_;
    Use blocks_sight_;
    Use symbol_;
    Use water_;
};

} // namespace hexscope::io::godot
