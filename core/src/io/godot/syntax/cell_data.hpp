#pragma once

#include <hexscope/notation/convention.hpp>

#include <functional>
#include <span>
#include <vector>

namespace hexscope::io::godot {

/// Which tile a cell has, with the flips in the top bits of `alternative`.
struct TileKey {
    static constexpr std::uint16_t flips_horizontally = 1U << 12U;
    static constexpr std::uint16_t flips_vertically = 1U << 13U;
    static constexpr std::uint16_t transposes = 1U << 14U;

    static constexpr std::uint16_t none = 0xFFFF;

    std::uint16_t source = 0;
    std::uint16_t y = 0; ///< In the atlas. It comes before x so that keys sort in reading order.
    std::uint16_t x = 0;
    std::uint16_t alternative = 0;

    /// Godot takes -1 in any part for an empty cell.
    [[nodiscard]] bool erases() const {
        return source == none || (x == none && y == none) || alternative == none;
    }
    [[nodiscard]] bool has(std::uint16_t flag) const { return (alternative & flag) != 0; }
    [[nodiscard]] TileKey unflipped() const {
        return {source, y, x, static_cast<std::uint16_t>(alternative % flips_horizontally)};
    }

    friend auto operator<=>(const TileKey&, const TileKey&) = default;
};

struct TileCell {
    std::int16_t x = 0;
    std::int16_t y = 0;
    TileKey tile;

    /// Refuses a site whose numbers pass 16 bits.
    static Result<TileCell> at(Site site, const Convention& convention, TileKey tile);

    friend bool operator==(const TileCell&, const TileCell&) = default;
};

enum class Spelling {
    base64,        ///< `PackedByteArray("…")`
    decimal_bytes, ///< `PackedByteArray(0, 0, …)`
    integers,      ///< `PackedInt32Array(…)`, in a TileMap.
};

Spelling spelling_of(std::string_view value);

/// From its length and its commas alone.
Coord count_cells(std::string_view value);

/// Gives the cells in the file's order, some thousands at a time.
Status read_cells(std::string_view value, const std::function<Status(std::span<const TileCell>)>& take);

std::string write_cells(std::span<const TileCell> cells, Spelling spelling);

} // namespace hexscope::io::godot
