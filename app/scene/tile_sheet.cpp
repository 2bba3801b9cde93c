#include "scene/tile_sheet.hpp"

#include <hexscope/io/tile_art.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace hexscope::scene {
namespace {

constexpr int thumbnail_side = 32;
constexpr int thumbnails_across = 32;
constexpr int sheet_side = thumbnail_side * thumbnails_across;

/// `at` runs from -0.5 to 0.5 across the picture's longer side.
Color sample(const std::optional<io::Image>& picture, Color fallback, glm::dvec2 at) {
    if (!picture) {
        return glm::length(at) < 0.4 ? fallback : Color{};
    }
    const glm::dvec2 size(picture->width, picture->height);
    const glm::ivec2 pixel = glm::floor(at * std::max(size.x, size.y) + size / 2.0);
    const bool is_inside =
        pixel.x >= 0 && pixel.y >= 0 && pixel.x < picture->width && pixel.y < picture->height;
    return is_inside ? picture->at(pixel.x, pixel.y) : Color{};
}

} // namespace

io::Image tile_sheet(const Document& document, const Palette& palette) {
    io::Image sheet{sheet_side, sheet_side, std::vector<Color>(std::size_t{sheet_side} * sheet_side)};
    std::size_t place = 0;
    for (const auto& [tile, swatch] : palette) {
        const auto part = tile_sheet_part(place++);
        if (!part) {
            break;
        }
        const glm::ivec2 corner = part->first * double{sheet_side};
        const std::optional<io::Image> picture = io::tile_picture(document, tile);
        for (int y = 0; y < thumbnail_side; ++y) {
            for (int x = 0; x < thumbnail_side; ++x) {
                sheet.pixels[(corner.y + y) * sheet_side + corner.x + x] =
                    sample(picture, swatch.color, (glm::dvec2(x, y) + 0.5) / double{thumbnail_side} - 0.5);
            }
        }
    }
    return sheet;
}

std::optional<std::pair<glm::dvec2, glm::dvec2>> tile_sheet_part(std::size_t place) {
    const glm::dvec2 corner = glm::ivec2(place % thumbnails_across,
                                         std::min<std::size_t>(place / thumbnails_across, thumbnails_across));
    if (corner.y >= thumbnails_across) {
        return std::nullopt;
    }
    return std::pair{corner / double{thumbnails_across}, (corner + 1.0) / double{thumbnails_across}};
}

} // namespace hexscope::scene
