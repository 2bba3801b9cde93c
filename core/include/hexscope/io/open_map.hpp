#pragma once

#include <hexscope/map/document.hpp>

#include <filesystem>

namespace hexscope::io {

struct OpenedMap {
    Document document;
    std::vector<std::string> warnings; ///< Each names its place.
};

/// The endings that file browsers should offer. `open_map` goes by content.
inline constexpr std::array<std::string_view, 3> map_endings{".tmx", ".tmj", ".json"};

/// Reads a hexagonal Tiled map. An error names the file, the line and the cause.
Result<OpenedMap> open_map(const std::filesystem::path& path);

} // namespace hexscope::io
