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
    return found != properties.end() ? found->second : std::string_view();
}

CustomData::CustomData(const Section& tile_set) {
    constexpr std::string_view prefix = "custom_data_layer_";
    std::map<Coord, TileProperties> layers;
    for (const auto& [key, value] : tile_set.properties) {
        if (const std::size_t slash = key.find('/'); key.starts_with(prefix) && slash != key.npos) {
            layers[parse_whole(key.substr(prefix.size(), slash - prefix.size())).value_or(0)]
                  [key.substr(slash + 1)] = value;
        } else if (key.starts_with("terrain_set_")) {
            terrain_names_[key] = value;
        }
    }
    for (const auto& [number, layer] : layers) {
        add_layer(fmt::format("custom_data_{}", number), fold_name(text_of(value_in(layer, "name"))),
                  static_cast<int>(std::clamp(number_of(value_in(layer, "type"), 0), 0.0, 99.0)));
    }
}

void CustomData::add_layer(const std::string& key, const std::string& name, int type) {
    const auto take_first = [&](std::string& use) { use = use.empty() ? key : use; };
    const bool is_number = type == int_type || type == float_type;
    if (type == string_type || type == string_name_type) {
        const int rank = mentions(name, {"name"})                               ? 3
                         : mentions(name, {"type", "terrain", "biome", "kind"}) ? 2
                                                                                : 1;
        name_ = rank > name_rank_ ? key : name_;
        name_rank_ = std::max(rank, name_rank_);
    } else if (is_number && mentions(name, {"cost", "weight"})) {
        // Of several, the one about moving; a price of building is another.
        cost_ = cost_.empty() || (mentions(name, {"mov", "walk", "path", "travel"}) && !has_cost_of_moving_)
                    ? key
                    : cost_;
        has_cost_of_moving_ = has_cost_of_moving_ || mentions(name, {"mov", "walk", "path", "travel"});
    } else if (is_number && name == "value") {
        number_ = key;
    } else if (type == color_type && mentions(name, {"color", "colour"})) {
        take_first(color_);
    } else if (type == bool_type && mentions(name, {"block", "obstruct", "opaque"}) &&
               mentions(name, {"sight", "vision", "view", "los", "opaque"})) {
        take_first(blocks_sight_);
    } else if (type == bool_type && wall_hint_of(name) != WallHint::none) {
        take_first(wall_hint_of(name) == WallHint::open ? passable_ : impassable_);
    }
}

void CustomData::describe(const TileProperties& properties, Tile& tile) const {
    Swatch& swatch = tile.swatch;
    const auto terrain_key =
        fmt::format("terrain_set_{}/terrain_{}/name", value_in(properties, "terrain_set"),
                    value_in(properties, "terrain"));
    for (const std::string_view name : {value_in(terrain_names_, terrain_key), value_in(properties, name_)}) {
        swatch.name = text_of(name).empty() ? swatch.name : text_of(name);
    }
    swatch.color = color_of(value_in(properties, color_), swatch.color);
    // Godot leaves out 0 and false. A tile that was given no cost is not meant to be free.
    const double cost = number_of(value_in(properties, cost_), 1);
    const bool is_impassable = cost < 0 || value_in(properties, cost_) == "inf" ||
                               flag_of(value_in(properties, impassable_), false) ||
                               !flag_of(value_in(properties, passable_), passable_.empty());
    swatch.cost = is_impassable ? std::nullopt : std::optional(cost);
    swatch.blocks_sight = flag_of(value_in(properties, blocks_sight_), false);
    if (const Result<double> number = parse_real(value_in(properties, number_))) {
        tile.number = *number;
    }
}

} // namespace hexscope::io::godot
