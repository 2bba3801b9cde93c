#pragma once

#include <hexscope/io/image.hpp>
#include <hexscope/map/site_colors.hpp>

namespace hexscope::io {

/// Draws symbols, links and names into the pictures that formats write. The library has none of its own,
/// since that takes a vector renderer and fonts; the `hexscope` program brings one.
struct Artist {
    /// Where a layer's cells lie in an image, in pixels.
    struct Placing {
        Site anchor;
        Point center; ///< Of the anchor.
        Point q_step;
        Point r_step;
    };

    /// Over the middle of a tile, for cells that are `cell_size` pixels apart.
    void (*paint_symbol)(const Swatch& swatch, ChannelKind kind, double cell_size, Image& tile);

    /// Over a picture of the anchor's layer.
    void (*paint_map)(const SiteColors& colors, const Placing& placing, bool has_tile_images, Image& picture);
};

/// A user's picture as a `Swatch::symbol`, shrunk to at most 256 pixels a side. Refused as `decode_image`
/// says. O(pixels).
Result<std::string> symbol_of_image(const std::string& file_bytes);

/// The picture in such a symbol. Refuses any other symbol, and a picture of more than 1,024 pixels a side.
/// O(pixels).
Result<Image> image_of_symbol(std::string_view symbol);

} // namespace hexscope::io
