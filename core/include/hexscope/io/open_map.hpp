#pragma once

#include <hexscope/map/document.hpp>

#include <filesystem>

namespace hexscope::io {

struct OpenedMap {
    Document document;
    std::vector<std::string> warnings; ///< Each names its place.
};

inline constexpr Coord max_channel_cells = Coord{1} << 28U; ///< In a rectangle, empty ones included.
inline constexpr Coord max_map_chunks = Coord{1} << 19U;    ///< 2 GiB of memory.
inline constexpr Coord max_map_channels = 1000;

/// The endings that file browsers should offer. `open_map` goes by content.
inline constexpr std::array<std::string_view, 6> map_endings{".hexmap", ".tmx", ".tmj",
                                                             ".json",   ".map", ".mask"};

/// Reads a .hexmap, a hexagonal Tiled map, or a Wesnoth map or mask. An error names the file, the line and
/// the cause.
Result<OpenedMap> open_map(const std::filesystem::path& path);

/// True if the file is for `open_map`, by its ending or by 64 KiB from each end of it. Tables and logs are
/// not, and neither is a pipe, which is left unread.
bool is_map_file(const std::filesystem::path& path);

} // namespace hexscope::io
