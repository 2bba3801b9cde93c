#pragma once

#include "support/process.hpp"

#include <hexscope/io/image.hpp>
#include <hexscope/io/open_map.hpp>

#include <map>

// Writes Tiled files, sharing no code with the reader.

namespace hexscope::test {

/// Tile values by the file's own x and y.
using TilesByPlace = std::map<std::pair<Coord, Coord>, Value>;

struct TileBlock {
    Coord x = 0;
    Coord y = 0;
    Coord width = 0;
    std::vector<Value> tiles;
};

/// A map of one layer.
struct MapRecipe {
    bool json = false;
    std::string stagger = "odd-r";
    std::string encoding = "csv"; ///< elements, csv (an array in JSON), raw, gzip, zlib or zstd.
    bool infinite = false;
    std::vector<TileBlock> blocks{}; ///< One at 0,0, unless the map is infinite.

    [[nodiscard]] std::string file_name() const { return json ? "map.tmj" : "map.tmx"; }
    [[nodiscard]] std::string text() const;
    [[nodiscard]] TilesByPlace tiles() const;
};

/// Every format, stagger and encoding, finite and infinite, with flag bits and gaps.
std::vector<MapRecipe> assorted_recipes();

std::string to_base64(std::string_view bytes);

/// Little-endian bytes, compressed as `encoding` says.
std::string pack_tiles(const std::vector<Value>& tiles, const std::string& encoding);

/// An odd-r map of 2 × 2 cells, whose `body` starts on line 2.
std::string small_tmx(const std::string& body);
std::string small_tmj(const std::string& members);

std::string csv_layer(const std::string& attributes, const std::string& tiles);

/// Opens `text` from a file named map.tmx, whatever its format.
Result<io::OpenedMap> open_text(const std::string& text);

TilesByPlace tiles_of(const Document& document, std::size_t channel = 0);

/// Runs `tiled` or `tmxrasterizer` without a display, and with no settings of the user's.
Finished run_tiled_program(std::vector<std::string> command);

/// Tiled's own JSON for a map, written as exported.tmj in `folder`.
std::filesystem::path exported_by_tiled(const std::filesystem::path& map, const ScratchFolder& folder);

/// As `tmxrasterizer` draws it at its true size. Empty if that fails.
io::Image drawn_by_tiled(const std::filesystem::path& map);

/// Of the pixels that either picture fills, the share that differ by more than `tolerance` in some part.
/// It is 1 if their sizes differ or both are blank.
double share_unlike(const io::Image& a, const io::Image& b, int tolerance = 0);

/// Where Debian's `tiled` package keeps its examples.
inline constexpr const char* tiled_examples = "/usr/share/doc/tiled/examples";

} // namespace hexscope::test
