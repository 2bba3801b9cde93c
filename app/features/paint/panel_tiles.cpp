#include "features/paint/panel.hpp"
#include "widgets/imgui_compat.hpp"

#include <hexscope/io/tile_art.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace hexscope::app::paint {
namespace {

constexpr int thumbnail_side = 32;
constexpr int thumbnails_across = 32;
constexpr int most_thumbnails = thumbnails_across * thumbnails_across;
constexpr int sheet_side = thumbnail_side * thumbnails_across;

/// `at` runs from -0.5 to 0.5 across the picture's longer side.
Color sample(const std::optional<io::TileSprite>& picture, Color fallback, glm::dvec2 at) {
    if (!picture) {
        return glm::length(at) < 0.4 ? fallback : Color{};
    }
    const glm::dvec2 point = at * 2.0 * std::max(picture->reach().x, picture->reach().y);
    const auto along = [&](Point side, int pixels) {
        return static_cast<int>(std::floor(
            (1 + (point.x * side.x + point.y * side.y) / (side.x * side.x + side.y * side.y)) * pixels / 2));
    };
    const io::TileFace& face = picture->face;
    const glm::ivec2 pixel(along(picture->across, face.width), along(picture->down, face.height));
    const bool is_inside = pixel.x >= 0 && pixel.y >= 0 && pixel.x < face.width && pixel.y < face.height;
    return is_inside ? io::tinted(face.at(pixel.x, pixel.y), picture->tint) : Color{};
}

/// Where the tile at that place in the palette lies in the sheet, in thumbnails.
glm::dvec2 thumbnail_corner(int place) {
    return glm::ivec2(place % thumbnails_across, place / thumbnails_across);
}

/// Small pictures of a palette's first tiles in one image. A tile with no picture is a disc of its colour.
io::Image tile_sheet(const Document& document, const Channel& channel) {
    const Palette& palette = *channel.palette;
    io::Image sheet{sheet_side, sheet_side, std::vector<Color>(std::size_t{sheet_side} * sheet_side)};
    auto entry = palette.begin();
    for (int place = 0; place < most_thumbnails && entry != palette.end(); ++place, ++entry) {
        const auto& [tile, swatch] = *entry;
        const glm::ivec2 corner = thumbnail_corner(place) * double{thumbnail_side};
        const std::optional<io::TileSprite> picture = io::tile_sprite(document, channel, tile);
        for (int y = 0; y < thumbnail_side; ++y) {
            for (int x = 0; x < thumbnail_side; ++x) {
                sheet.pixels[(corner.y + y) * sheet_side + corner.x + x] =
                    sample(picture, swatch.color, (glm::dvec2(x, y) + 0.5) / double{thumbnail_side} - 0.5);
            }
        }
    }
    return sheet;
}

std::optional<Value> tile_grid(const Palette& palette, unsigned sheet, Value chosen, Controls& ui) {
    const glm::dvec2 size(ui.px(36));
    const int columns = std::max(static_cast<int>(line_width() / (size.x + ui.px(2))), 1);
    std::optional<Value> clicked;
    int place = 0;
    for (const auto& [value, swatch] : palette) {
        if (place % columns != 0) {
            ImGui::SameLine(0, ui.px(2));
        }
        const std::string name = "Tile " + std::to_string(value);
        const glm::dvec2 corner = to_glm(ImGui::GetCursorScreenPos());
        clicked = ImGui::InvisibleButton(name.c_str(), to_imgui(size)) ? value : clicked;
        ui.name_item(name);
        ui.tooltip(swatch.name.empty() ? name : swatch.name);
        if (ImGui::IsItemVisible()) {
            const Color face = value == tile_id(chosen) ? ui.theme().accent : ui.theme().control;
            ui.paint({Box{{0, 0}, size, face, ui.px(3)}}, corner);
            if (place < most_thumbnails) {
                const glm::dvec2 part = thumbnail_corner(place) / double{thumbnails_across};
                const double inset = ui.px(2);
                ImGui::GetWindowDrawList()->AddImage(compat::texture_id(sheet), to_imgui(corner + inset),
                                                     to_imgui(corner + size - inset), to_imgui(part),
                                                     to_imgui(part + 1.0 / thumbnails_across));
            } else {
                ui.paint({Circle{size / 2.0, 0.35 * size.x, swatch.color}}, corner);
            }
        }
        ++place;
    }
    return clicked;
}

} // namespace

std::optional<Value> TileList::show(const Workspace& state, const Channel& channel, Value chosen,
                                    Controls& ui) {
    if (std::exchange(pictured, channel.palette) != channel.palette) {
        thumbnails = ui.memory().upload("Tiles", tile_sheet(state.document(), channel));
    }
    return tile_grid(*channel.palette, thumbnails, chosen, ui);
}

} // namespace hexscope::app::paint
