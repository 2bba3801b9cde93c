#pragma once

#include "yaml.hpp"

#include <hexscope/hex/pixel.hpp>

#include <map>

namespace hexscope::io::unity {

inline constexpr Coord max_cells = 10'000'000; ///< In a scene, with those of its prefabs.
inline constexpr Coord max_objects = 1'000'000;

/// Unity's numbers for the classes that matter here.
enum class Class : Coord {
    game_object = 1,
    transform = 4,
    behaviour = 114,
    rect_transform = 224,
    prefab_instance = 1001,
    grid = 156'049'354,
    tilemap_renderer = 483'693'784,
    tilemap = 1'839'735'485,
};

struct Reference {
    Coord file_id = 0;
    std::string guid{}; ///< Empty within the same file.

    void set(std::string_view key, std::string_view value);

    friend auto operator<=>(const Reference&, const Reference&) = default;
};

struct PlacedTile {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;
    std::int32_t tile = 0; ///< This and the next are places in its Tilemap's lists.
    std::int32_t sprite = 0;
};

/// What is needed of an object of any of those classes. Other objects are named by their file ids.
struct Object {
    Class kind = Class::game_object;
    Coord line = 0;
    std::string name{};
    bool is_on = true;
    bool is_removed = false; ///< From an instance of its prefab.
    Coord game_object = 0;
    Coord father = 0;

    Coord cell_layout = 0;
    Coord cell_swizzle = 0;
    Point cell_size{1, 1};
    Point cell_gap{};
    Coord sorting_layer = 0;
    Coord sorting_order = 0;

    Point tile_anchor{};
    std::vector<PlacedTile> cells{};
    std::vector<Reference> tiles{};
    std::vector<Reference> sprites{};

    /// Takes one value, from its file or from an override. Lists grow only in a file, or by their `size`.
    Status set(std::span<const Step> path, std::string_view value, bool is_override);

    [[nodiscard]] Coord list_items() const {
        return std::ssize(cells) + std::ssize(tiles) + std::ssize(sprites);
    }
};

using Objects = std::map<Coord, Object>;

Error too_many_cells();

} // namespace hexscope::io::unity
