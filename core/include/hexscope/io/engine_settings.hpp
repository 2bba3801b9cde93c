#pragma once

#include <hexscope/notation/convention.hpp>

#include <string>
#include <vector>

namespace hexscope::io {

/// How to set up an engine's tile map so that it takes a convention's numbers as they are.
struct EngineSettings {
    std::string_view key;    ///< "godot" or "unity".
    std::string_view object; ///< What to set up: "Godot 4 TileSet" or "Unity Grid".
    std::vector<std::pair<std::string, std::string>> values; ///< As the engine's scripts spell them.
};

/// The settings of each engine that numbers cells as `convention` does; there may be none. `top` counts only
/// for conventions that suit both. O(conventions).
std::vector<EngineSettings> engine_settings(const Convention& convention, Orientation top);

/// A sentence for each engine that matches, or one that names conventions which would. O(conventions).
std::vector<std::string> describe_engine_settings(const Convention& convention, Orientation top);

} // namespace hexscope::io
