#pragma once

#include "object.hpp"

namespace hexscope::io::unity {

/// A Tilemap, with what its game object and those above it say.
struct Tilemap {
    const Object* component = nullptr;
    const Object* grid = nullptr; ///< Null in a prefab that leaves it to the scene.
    std::string name{};
    std::string group{}; ///< The names of the objects between it and its Grid.
    std::string path{};  ///< The names from the top of the scene.
    bool is_visible = true;
    std::pair<Coord, Coord> sorting{};
};

/// From the bottom up.
std::vector<Tilemap> find_tilemaps(const Objects& objects);

} // namespace hexscope::io::unity
