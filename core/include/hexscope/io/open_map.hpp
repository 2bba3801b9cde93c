#pragma once

#include <hexscope/io/file.hpp>
#include <hexscope/io/read_options.hpp>
#include <hexscope/map/document.hpp>

#include <filesystem>

namespace hexscope::io {

/// One of the grids that a file has, or may have.
struct GridChoice {
    std::string label;
    std::string tilemap{}; ///< This and the next are the `ReadOptions` that choose it.
    const Convention* read_as = nullptr;
    bool is_open = false;
};

struct OpenedMap {
    Document document;
    std::vector<std::string> warnings; ///< Each names its place.

    /// The warnings about parts of the file that the document does not keep. Saving over it would lose them.
    std::vector<std::string> left_out{};

    std::string_view format{};            ///< The extension that would write it in the same format.
    std::string guessed_encoding{};       ///< Empty for Unicode, and if it was given.
    std::size_t fingerprint = 0;          ///< Of its bytes.
    std::vector<GridChoice> grids{};      ///< Empty if there is no choice.
    LabelStyle labels = LabelStyle::none; ///< How the file writes its cells.
};

/// A sentence for each thing that the map's file would lose if it were written again, apart from `Loss`es.
/// `format` is an extension. O(warnings).
std::vector<std::string> lost_by_rewriting(const OpenedMap& map, std::string_view format);

/// True if the file can be written again in the format that it has, as a Tiled map named level.json can.
/// O(formats).
bool can_save_in_place(const OpenedMap& map, const std::filesystem::path& path);

inline constexpr Coord max_channel_cells = Coord{1} << 28U; ///< In a rectangle, empty ones included.
inline constexpr Coord max_map_chunks = Coord{1} << 19U;    ///< 2 GiB of memory.
inline constexpr Coord max_map_channels = 1000;

/// The extensions that file browsers should offer. `open_map` goes by content.
extern const std::vector<std::string_view> map_extensions;

/// Reads any of the `map_formats` that can be read. An error names the file, the line and the cause. Refuses
/// a map past the limits above. O(bytes + cells).
Result<OpenedMap> open_map(const std::filesystem::path& path, const ReadOptions& options = {});

/// The same, for bytes that came from `path`. The files that they refer to come from `read_file`, and
/// those that Unity knows by a guid are looked for with `find`. O(bytes + cells).
Result<OpenedMap> read_map(std::string bytes, const std::filesystem::path& path, const FileReader& read_file,
                           const ReadOptions& options = {}, const FileFinder& find = {});

/// True if the file is for `open_map`, by its extension or its content. Tables and logs are not, and neither
/// is a pipe, which is left unread. Reads the first 64 KiB, and the rest only of JSON that they leave
/// undecided.
bool is_map_file(const std::filesystem::path& path, const ReadOptions& options = {});

/// True for a tile set or another file that is only a part of a map. Reads the first 64 KiB.
bool is_map_part(const std::filesystem::path& path);

} // namespace hexscope::io
