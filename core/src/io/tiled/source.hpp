#pragma once

#include "tile_shape.hpp"
#include "tileset.hpp"

#include <hexscope/io/losses.hpp>

namespace hexscope {

struct TiledSource {
    /// How a tile layer is drawn, with its groups taken into account.
    struct LayerStyle {
        Point offset{};
        Color tint = rgb(0xFFFFFF); ///< Its alpha includes the opacity.
    };

    /// The whole map with whole paths, and without tile data. The rest follows from it.
    io::tiled::Element map;

    io::tiled::Tilesets tilesets{};
    std::optional<io::tiled::TileShape> shape{};
    std::map<std::uint32_t, LayerStyle> styles{}; ///< By channel id.
    std::vector<std::string>
        other_layers{}; ///< The names of the object and image layers, but for one of markers.
};

} // namespace hexscope

namespace hexscope::io::tiled {

/// Attributes of our own on a tile layer: its channel's id, and the name that the channel got if the layer's
/// own was taken.
inline const std::string channel_key = "hexscope-channel";
inline const std::string given_name_key = "hexscope-name";

/// Ties a layer to the channel that holds its tiles, and drops its copy of them.
void link_layer(Element& layer, const Channel& channel);

/// 0 if there is none.
std::uint32_t linked_channel(const Element& layer);

/// The ids in the document's tile channels, up to 65,536 of them.
std::set<Value> used_tiles(const Document& document);

/// Reads the tilesets of a map whose layers are linked, and whose paths are relative to its folder.
std::shared_ptr<TiledSource> make_source(Element map, const FileContext& around, const std::set<Value>& used,
                                         std::vector<Error>& warnings);

/// What any other format loses of the document's Tiled map, beginning with its `other_layers`.
std::vector<Loss> extras_of(const Document& document);

/// The source as XML for a .hexmap. Links count the channels from 1, and deleted ones' layers are gone.
std::string source_text(const Document& document, const std::filesystem::path& folder);

} // namespace hexscope::io::tiled
