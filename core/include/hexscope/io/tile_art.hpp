#pragma once

#include <hexscope/edit/terrain_brush.hpp>
#include <hexscope/io/image.hpp>
#include <hexscope/map/document.hpp>

#include <functional>

// The pictures of a Tiled map or a Godot scene, placed as there. Lengths are in the map's pixels, with y
// down.

namespace hexscope::io {

/// The factors on x and y that take regular hexagons to the proportions of the cells in the map's file. The
/// one along its rows (pointy) or columns (flat) is 1, and both are if the file gives none. O(1).
Point tile_stretch(const Document& document);

/// True if the map's file has a picture for some of the channel's values. O(tilesets).
bool has_tile_pictures(const Document& document, const Channel& channel);

/// The pixels between neighbours in one row (pointy) or column (flat). Empty unless a visible channel has
/// pictures, or the file has objects or images to show. O(channels × tilesets).
std::optional<double> tile_spacing(const Document& document);

/// A rectangle of an image, which lasts as long as the document's `source` does.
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

/// A value's picture, for a cell centred on the origin. Empty if it has none. O(log tiles).
std::optional<TileSprite> tile_sprite(const Document& document, const Channel& channel, Value value);

/// The terrain sets that the map's file has for the channel's tiles, for `paint_terrain`. O(tiles).
std::vector<TileRules> tile_rules(const Document& document, const Channel& channel);

/// A line of one of Tiled's text objects.
struct SceneryText {
    std::string text;
    Point at;          ///< Half way up the line.
    double height = 0; ///< Of the line.
    double align = 0;  ///< `at` is the line's left end at 0 and its right end at 1.
    Color color;
};

/// Measured from the centre of `anchor`. O(their length).
std::vector<SceneryText> scenery_texts(const Document& document, Site anchor);

/// The cells at two opposite corners of a box around the objects and images; none if there are none. One that
/// is far from the sites of `hull` is left out, so that a stray object does not dwarf the map. O(objects +
/// hull).
std::vector<Site> scenery_corners(const Document& document, std::span<const Site> hull);

/// A rectangle in one layer, measured from the centre of `anchor`.
struct TileWindow {
    Site anchor;
    Point low;
    Point high;
};

/// Visits what the visible channels, objects and images show in the window, from back to front. A value
/// without an image is a plain hexagon in its colour. Requires a `tile_spacing`. O(cells in the window ×
/// channels + objects).
void for_each_sprite(const Document& document, const TileWindow& window,
                     const std::function<void(const TileSprite&)>& visit);

/// Multiplies the two colours, component by component. O(1).
constexpr Color tinted(Color color, Color tint) {
    const auto part = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    return {part(color.red, tint.red), part(color.green, tint.green), part(color.blue, tint.blue),
            part(color.alpha, tint.alpha)};
}

} // namespace hexscope::io
