#pragma once

#include "image_store.hpp"
#include "tile_grid.hpp"

#include <hexscope/io/json_writer.hpp>
#include <hexscope/io/losses.hpp>
#include <hexscope/io/tile_art.hpp>

namespace hexscope {

/// Each format that keeps something of its file derives from it.
struct SourceFile {
    /// How a channel's pictures are drawn.
    struct LayerStyle {
        Point offset{};
        Color tint = rgb(0xFFFFFF); ///< Its alpha includes the opacity.
    };

    /// A layer of things that belong to no cell, in the map's pixels.
    struct Scenery {
        std::vector<std::uint32_t> channels_under{}; ///< By id.
        std::vector<io::TileSprite> sprites{};
        std::vector<io::SceneryText> texts{};
        Point repeat{}; ///< How far apart its copies are on each axis; 0 where it has none.
    };

    std::optional<io::TileGrid> grid{};
    std::map<std::uint32_t, LayerStyle> styles{}; ///< By channel id.
    std::vector<Scenery> scenery{};
    std::vector<Point> scenery_offsets{}; ///< Of every such layer, shown or not.
    io::ImageStore images{};
    double overhang = 0; ///< The farthest that a tile's picture reaches from its cell's centre.

    SourceFile() = default;
    SourceFile(const SourceFile&) = delete;
    SourceFile& operator=(const SourceFile&) = delete;
    virtual ~SourceFile() = default;

    [[nodiscard]] virtual bool has_pictures(const Channel& /*channel*/) const { return false; }

    /// For a cell centred on the origin. Empty if the value has no picture.
    [[nodiscard]] virtual std::optional<io::TileSprite> sprite(const Channel& /*channel*/,
                                                               Value /*value*/) const {
        return std::nullopt;
    }

    [[nodiscard]] virtual std::vector<TileRules> tile_rules(const Channel& /*channel*/) const { return {}; }

    /// What any other format loses of it.
    [[nodiscard]] virtual std::vector<io::Loss> extras() const = 0;

    /// The extension of the format whose `read_source` reads what `write` writes.
    [[nodiscard]] virtual std::string_view format() const = 0;

    /// One value of a .hexmap in `folder`. Channels are counted from 1 there, as their ids will be.
    virtual void write(io::json::Writer& out, const Document& document,
                       const std::filesystem::path& folder) const = 0;
};

namespace io {

/// Null unless the map came from that kind of file.
template <typename Kind>
const Kind* source_as(const Document& document) {
    return dynamic_cast<const Kind*>(document.source.get());
}

inline std::vector<Loss> extras_of(const Document& document) {
    return document.source ? document.source->extras() : std::vector<Loss>();
}

/// Null if the map's file has none, or if the map has been given the other top since.
const TileGrid* grid_in_use(const Document& document);

} // namespace io
} // namespace hexscope
