#pragma once

#include "project.hpp"
#include "source_file.hpp"

namespace hexscope::io::godot {

/// A TileMapLayer, or one layer of a TileMap, with what it takes from its parents and from the scene that it
/// is an instance of.
struct SceneLayer {
    const Section* node = nullptr; ///< In the scene's own file.
    std::string path{};            ///< Of the node. The root goes by its name.
    std::string data_key{};        ///< `tile_map_data`, or such as `layer_2/tile_data`.
    std::string name{};
    std::string group{};
    Setting data{};
    Setting tile_set{};
    bool is_visible = true;
    double z_index = 0;
    SourceFile::LayerStyle style{};
};

struct SceneLayers {
    std::vector<SceneLayer> layers; ///< From the bottom up.

    /// The paths of instanced scenes that have cells which are not among the layers.
    std::vector<std::string> scenes_with_cells;
};

Result<SceneLayers> find_layers(const TextFile& scene, Project& project);

} // namespace hexscope::io::godot
