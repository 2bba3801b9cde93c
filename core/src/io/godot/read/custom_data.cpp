#include "custom_data.hpp"

#include "godot/syntax/values.hpp"

#include <hexscope/map/terrain.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace hexscope::io::godot {
namespace {

// Godot's Variant.Type.
constexpr int bool_type = 1;
constexpr int int_type = 2;
constexpr int float_type = 3;
constexpr int string_type = 4;
constexpr int color_type = 20;
constexpr int string_name_type = 21;

bool mentions(const std::string& name, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

} // namespace

std::string_view value_in(const TileProperties& properties, std::string_view key) {
    const auto found = properties.find(key);
    return found != properties.end() && !key.empty() ? found->second : std::string_view();
}

CustomData::CustomData(const Section& tile_set) {
    constexpr std::string_view prefix = "custom_data_layer_";
    std::map<Coord, TileProperties> layers;
    for (const auto& [key, value] : tile_set.properties) {
        if (const std::size_t slash = key.find('/'); key.starts_with(prefix) && slash != key.npos) {
            layers[parse_whole(key.substr(prefix.size(), slash - prefix.size())).value_or(0)]
                  [key.substr(slash + 1)] = value;
        }
    }
    for (const auto& [number, layer] : layers) {
        add_layer(fmt::format("custom_data_{}", number), fold_name(text_of(value_in(layer, "name"))),
                  static_cast<int>(std::clamp(number_of(value_in(layer, "type"), 0), 0.0, 99.0)));
    }
}

void CustomData::Use::offer(const std::string& other, int other_fit) {
    if (other_fit > fit) {
        *this = {other, other_fit};
    }
}

void CustomData::add_layer(const std::string& key, const std::string& name, int type) {
    const auto fit = [&](std::initializer_list<std::string_view> words) {
        return mentions(name, words) ? 1 : 0;
    };
    if (type == string_type || type == string_name_type) {
        name_.offer(key, 1 + 2 * fit({"name"}) + fit({"type", "terrain", "biome", "kind"}));
        symbol_.offer(key, name == "symbol" ? 1 : 0);
    } else if (type == int_type || type == float_type) {
        // Of several, the one about moving; a price of building is another.
        cost_.offer(key, fit({"cost", "weight"}) * (1 + fit({"mov", "walk", "path", "travel"})));
        number_.offer(key, name == "value" ? 1 : 0);
    } else if (type == bool_type && name == "water") {
        water_.offer(key, 1);
    } else if (type == color_type) {
        color_.offer(key, fit({"color", "colour"}));
    } else if (type == bool_type && mentions(name, {"sight", "vision", "view", "-los", "opaque"})) {
        blocks_sight_.offer(key, fit({"block", "obstruct", "opaque"}));
    } else if (type == bool_type && wall_hint_of(name) != WallHint::none) {
        (wall_hint_of(name) == WallHint::open ? passable_ : impassable_).offer(key, 1);
    }
}

void CustomData::describe(const TileProperties& properties, Tile& tile) const {
    Swatch& swatch = tile.swatch;
    if (const std::string name = text_of(value_in(properties, name_.key)); !name.empty()) {
        swatch.name = name;
    }
    // Godot saves no 0, black or false. Hexscope gives each tile all of them, but in any other tile set one
    // that was given no cost is not meant to be free.
    const bool is_ours =
        !number_.key.empty() && !color_.key.empty() && !blocks_sight_.key.empty() && !cost_.key.empty();
    swatch.color = color_of(value_in(properties, color_.key), is_ours ? rgb(0x000000) : swatch.color);
    const double cost = number_of(value_in(properties, cost_.key), is_ours ? 0 : 1);
    const bool is_impassable = cost < 0 || value_in(properties, cost_.key) == "inf" ||
                               flag_of(value_in(properties, impassable_.key), false) ||
                               !flag_of(value_in(properties, passable_.key), passable_.key.empty());
    swatch.cost = is_impassable ? std::nullopt : std::optional(cost);
    swatch.blocks_sight = flag_of(value_in(properties, blocks_sight_.key), false);
    if (is_ours) {
        tile.number = number_of(value_in(properties, number_.key), 0);
        swatch.symbol = text_of(value_in(properties, symbol_.key));
        swatch.is_water = flag_of(value_in(properties, water_.key), false);
    }
}

} // namespace hexscope::io::godot
