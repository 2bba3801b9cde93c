#pragma once

#include "godot/syntax/text_file.hpp"
#include "source_file.hpp"
#include "tile_set.hpp"

#include <hexscope/io/map_format.hpp>

namespace hexscope::io::godot {

/// A scene as it was read, and where each channel's cells are in it.
struct Scene final : SourceFile {
    struct Layer {
        const Section* node = nullptr;
        std::string path;
        std::string data_key;
        std::string data_of_instance; ///< The cells that it has from another scene, if its own file has none.
        std::shared_ptr<const Legend> legend;
        std::uint32_t channel = 0; ///< An id that no channel has means that it was deleted.
        std::string channel_name;  ///< As it was read.
    };

    TextFile file;
    bool has_byte_order_mark = false;
    std::filesystem::path project; ///< The folder of `project.godot`, or empty.
    const Convention* convention = nullptr;
    std::string tilemap; ///< The path of a layer that gave the grid, or empty if none did.
    std::vector<Layer> layers;

    /// Reads a text of the same scene, with the same grid open.
    [[nodiscard]] Result<ReadMap> read_again(std::string text, const FileReader& read_file) const;

    [[nodiscard]] bool has_pictures(const Channel& channel) const override;
    [[nodiscard]] std::optional<TileSprite> sprite(const Channel& channel, Value value) const override;
    [[nodiscard]] std::vector<TileRules> tile_rules(const Channel& channel) const override;
    [[nodiscard]] std::vector<Loss> extras() const override;
    [[nodiscard]] std::string_view format() const override { return ".tscn"; }
    void write(json::Writer& out, const Document& document,
               const std::filesystem::path& folder) const override;

private:
    [[nodiscard]] const Legend* legend_of(const Channel& channel) const;
};

/// Fills in the scene, and makes its map, which has no `source` yet.
Result<ReadMap> read_scene(const MapText& file, Scene& scene);

} // namespace hexscope::io::godot
