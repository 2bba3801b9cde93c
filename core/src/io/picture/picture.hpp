#pragma once

#include <hexscope/io/tile_art.hpp>
#include <hexscope/map/site_colors.hpp>

// The two ways to draw a map without a display.

namespace hexscope::io {

/// Where a picture lies over the map. Lengths are in steps between neighbours, from the centre of `anchor`.
struct PictureView {
    Hex anchor{};
    Point low{};     ///< The picture's top left corner.
    double zoom = 1; ///< Pixels per step.
    int width = 1;
    int height = 1;
};

/// From the centre of one cell to that of another, in steps, stretched as the document's tiles are.
Point plane_offset(const Document& document, Point stretch, double q, double r);

/// Hexagons in colours. Layers are seen from above, and grow darker with depth.
Image paint_cells(const SiteColors& colors, const PictureView& view);

/// Requires a `tile_spacing`, and nothing outside layer 0.
Image paint_tiles(const Document& document, const PictureView& view);

/// One sprite at its true size, with the origin in the middle.
Image paint_sprite(const TileSprite& sprite, int width, int height);

/// Adds colours up, each weighted by its opacity.
struct ColorSum {
    std::array<std::uint32_t, 4> parts{};

    void add(Color color) {
        const std::uint32_t alpha = color.alpha;
        parts = {parts[0] + color.red * alpha, parts[1] + color.green * alpha, parts[2] + color.blue * alpha,
                 parts[3] + alpha};
    }

    /// Of up to 65,536 colours.
    [[nodiscard]] Color mean(std::uint32_t count) const {
        if (parts[3] == 0) {
            return {};
        }
        const double share = 1.0 / parts[3];
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and lround is a slow call
        const auto part = [&](std::uint32_t sum) { return static_cast<std::uint8_t>(sum * share + 0.5); };
        return {part(parts[0]), part(parts[1]), part(parts[2]),
                static_cast<std::uint8_t>(parts[3] == 255 * count ? 255 : (parts[3] + count / 2) / count)};
    }
};

} // namespace hexscope::io
