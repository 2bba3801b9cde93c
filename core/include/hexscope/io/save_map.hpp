#pragma once

#include <hexscope/map/site_colors.hpp>

#include <filesystem>

namespace hexscope::io {

struct SaveFormat {
    std::string_view ending;
    std::string_view summary;
    bool reopens; ///< `open_map` reads it.
};

inline constexpr std::array<SaveFormat, 9> save_formats{{
    {".hexmap", "Hexscope's own; it loses nothing", true},
    {".tmx", "Tiled, as XML", true},
    {".tmj", "Tiled, as JSON", true},
    {".map", "Battle for Wesnoth", true},
    {".csv", "A row per cell", false},
    {".json", "A record per cell, with engine settings", false},
    {".png", "A picture", false},
    {".glb", "A 3D model", false},
    {".xyz", "A line per site, for ASE and OVITO", false},
}};

inline constexpr auto save_endings = [] {
    std::array<std::string_view, save_formats.size()> endings;
    for (std::size_t i = 0; i < endings.size(); ++i) {
        endings[i] = save_formats[i].ending;
    }
    return endings;
}();

inline constexpr int max_picture_width = 32'768;

struct SaveOptions {
    const Convention* coords = nullptr; ///< For CSV, JSON and Tiled's stagger. Null means the document's.
    int width = 1600;                   ///< Of a PNG, from 1 to `max_picture_width`.
    Coloring coloring{};                ///< For PNG, GLB and XYZ.
};

/// A sentence for each thing that a format could not hold, or holds in another form.
using Notes = std::vector<std::string>;

/// Writes the format that the ending names. A failure leaves an existing file whole, and its place is the
/// path. Safe on any thread, given a snapshot.
Result<Notes> save_map(const Document& document, const std::filesystem::path& path,
                       const SaveOptions& options = {});

/// A value as one CSV field: a number as it is, and any other text as `csv_field` guards it.
std::string csv_value(const Channel& channel, Value value);

/// The same map always gives the same bytes, however it was made. Tilesets and images are named relative to
/// `folder`, or by their whole paths if it is empty.
Result<std::string> to_hexmap(const Document& document, const std::filesystem::path& folder = {});

} // namespace hexscope::io
