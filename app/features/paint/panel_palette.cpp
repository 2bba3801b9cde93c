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

std::optional<Value> terrain_rows(const Palette& palette, Value chosen, Controls& ui) {
    std::optional<Value> clicked;
    for (const auto& [value, swatch] : palette) {
        const std::string traits = (swatch.blocks_sight ? "blocks sight, " : "") +
                                   (swatch.cost ? "cost " + format_number(*swatch.cost) : "impassable");
        if (ui.row("Swatch: " + swatch.name, swatch.name, muted(traits), value == chosen, swatch.color)) {
            clicked = value;
        }
    }
    return clicked;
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

void swatch_fields(const Channel& channel, Value value, Controls& ui) {
    const Swatch before =
        channel.swatch(value) != nullptr ? *channel.swatch(value) : Swatch{"", channel.color(value)};
    Swatch swatch = before;
    ImGui::PushID(static_cast<int>(value));
    if (channel.kind == ChannelKind::category) {
        swatch.color = ui.color_field("Swatch colour", swatch.color).value_or(swatch.color);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(std::max(line_width() - ui.px(124), 1.0F));
        swatch.name = ui.settled_field("Swatch name", "Name", swatch.name).value_or(swatch.name);
        ImGui::SameLine();
        ui.action_button("New", AddSwatch{}, shared_width(2));
        ui.tooltip("Add a terrain to the palette");
        ImGui::SameLine();
        ui.action_button("Delete", RemoveSwatch{value}, line_width());
        ui.tooltip("Remove this terrain, and erase its cells");
    } else {
        ui.text(channel.describe(value));
    }
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Cost");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ui.px(60));
    ImGui::BeginDisabled(!swatch.cost);
    if (const auto cost = ui.number_field("The cost", swatch.cost.value_or(1))) {
        swatch.cost = cost;
    }
    ImGui::EndDisabled();
    const float line = ImGui::GetItemRectMin().y + ui.px(3);
    const auto next_on_line = [&] {
        ImGui::SameLine(0, ui.px(12));
        ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, line});
    };
    next_on_line();
    if (bool impassable = !swatch.cost; ui.checkbox("Impassable", impassable)) {
        swatch.cost = impassable ? std::nullopt : std::optional(1.0);
    }
    next_on_line();
    ui.checkbox("Blocks sight", swatch.blocks_sight);
    ImGui::PopID();
    if (swatch != before) {
        ui.send(EditSwatch{value, swatch});
    }
}

} // namespace

void PaletteEditor::show(const Workspace& state, const Channel& channel, Controls& ui) {
    PaintSetup setup = editor_of(state).setup();
    ui.heading("Palette of " + shortened(channel.name, 28));
    if (!channel.palette || channel.palette->empty()) {
        ui.note("It is empty.");
        ui.action_button("Add a terrain", AddSwatch{}, line_width(), channel.kind == ChannelKind::category);
        return;
    }
    const bool has_tiles =
        channel.kind == ChannelKind::tile || io::has_tile_pictures(state.document(), channel);
    const auto entries = static_cast<float>(channel.palette->size());
    const float wanted =
        has_tiles ? std::ceil(entries / 8) * ui.px(41) : entries * (ui.font().size + ui.px(6));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(ui.theme().canvas));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(6), ui.px(6)});
    compat::begin_padded_child("palette", {0, std::min(wanted, ui.px(200)) + ui.px(8)});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (has_tiles && std::exchange(pictured, channel.palette) != channel.palette) {
        thumbnails = ui.memory().upload("Tiles", tile_sheet(state.document(), channel));
    }
    const std::optional<Value> clicked = has_tiles ? tile_grid(*channel.palette, thumbnails, setup.value, ui)
                                                   : terrain_rows(*channel.palette, setup.value, ui);
    ImGui::EndChild();
    swatch_fields(channel, setup.value, ui);
    if (clicked) {
        setup.value = *clicked;
        setup.tool = row_of(setup.tool).uses_value ? setup.tool : EditTool::brush;
        ui.send(setup);
    }
}

} // namespace hexscope::app::paint
