#pragma once

#include "source_file.hpp"
#include "tileset.hpp"

namespace hexscope::io::tiled {

struct TiledSource final : SourceFile {
    /// The whole map with whole paths, and without tile data. The rest follows from it.
    Element map;

    Tilesets tilesets;
    std::optional<TileShape> shape;

    /// The names of the object and image layers, but for one of markers.
    std::vector<std::string> other_layers;

    [[nodiscard]] bool has_pictures(const Channel& channel) const override;
    [[nodiscard]] std::optional<TileSprite> sprite(const Channel& channel, Value value) const override;
    [[nodiscard]] std::vector<TileRules> tile_rules(const Channel& channel) const override;
    [[nodiscard]] std::vector<Loss> extras() const override;
    [[nodiscard]] std::string_view format() const override { return ".tmx"; }

    /// Its XML, as a string. The layers of deleted channels are gone.
    void write(json::Writer& out, const Document& document,
               const std::filesystem::path& folder) const override;
};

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

} // namespace hexscope::io::tiled
