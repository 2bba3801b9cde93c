#pragma once

#include <hexscope/io/image.hpp>
#include <hexscope/map/document.hpp>

#include <functional>

// The pictures of a Tiled map, placed as Tiled places them. Lengths are in the map's pixels, with y down.

namespace hexscope::io {

/// The factors on x and y that take regular hexagons to the proportions of the document's Tiled map. The one
/// along its rows (pointy) or columns (flat) is 1, and both are for any other map. O(1).
Point tile_stretch(const Document& document);

/// One tile at its true size, without its flips and turns. Empty if its image is missing. O(its pixels).
std::optional<Image> tile_picture(const Document& document, Value tile);

/// The pixels between neighbours in one row (pointy) or column (flat). Empty unless a visible channel has
/// tiles and some tileset has an image. O(channels + tilesets).
std::optional<double> tile_spacing(const Document& document);

/// A rectangle of an image, which lasts as long as the document's `tiled` does.
struct TileFace {
    const Image* image = nullptr;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// A pixel, counted from the face's top left corner. It must be within the face. O(1).
    [[nodiscard]] Color at(int column, int row) const { return image->at(x + column, y + row); }

    friend bool operator==(const TileFace&, const TileFace&) = default;
};

struct TileSprite {
    TileFace face;
    Point center;
    Point across; ///< From the centre to the middle of the face's right edge.
    Point down;   ///< And of its bottom edge.
    Color tint;   ///< Multiplies the face, alpha included.

    /// Half the size of the box around it. O(1).
    [[nodiscard]] Point reach() const;
};

/// A rectangle in one layer, measured from the centre of `anchor`.
struct TileWindow {
    Site anchor;
    Point low;
    Point high;
};

/// Visits what the visible channels show in the window, from back to front. A value without an image is a
/// plain hexagon in its colour. Requires a `tile_spacing`. O(cells in the window × channels).
void for_each_sprite(const Document& document, const TileWindow& window,
                     const std::function<void(const TileSprite&)>& visit);

/// Multiplies the two colours, component by component. O(1).
constexpr Color tinted(Color color, Color tint) {
    const auto part = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    return {part(color.red, tint.red), part(color.green, tint.green), part(color.blue, tint.blue),
            part(color.alpha, tint.alpha)};
}

} // namespace hexscope::io
