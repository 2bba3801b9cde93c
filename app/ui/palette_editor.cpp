#include "ui/panels.hpp"

#include "scene/tile_sheet.hpp"
#include "ui/imgui_compat.hpp"

#include <hexscope/text.hpp>

namespace hexscope::ui {
namespace {

std::optional<Value> terrain_rows(const Palette& palette, Value chosen, Controls& ui) {
    std::optional<Value> clicked;
    for (const auto& [value, swatch] : palette) {
        const std::string traits = (swatch.blocks_sight ? "blocks sight, " : "") +
                                   (swatch.cost ? "cost " + format_number(*swatch.cost) : "impassable");
        if (ui.row("Swatch: " + swatch.name, swatch.name, explain::muted(traits), value == chosen,
                   swatch.color)) {
            clicked = value;
        }
    }
    return clicked;
}

std::optional<Value> tile_grid(const Palette& palette, Value chosen, Controls& ui) {
    const glm::dvec2 size(ui.px(36));
    const auto columns =
        std::max<std::size_t>(static_cast<std::size_t>(line_width() / (size.x + ui.px(2))), 1);
    std::optional<Value> clicked;
    std::size_t place = 0;
    for (const auto& [value, swatch] : palette) {
        if (place % columns != 0) {
            ImGui::SameLine(0, ui.px(2));
        }
        const std::string name = "Tile " + std::to_string(value);
        const glm::dvec2 corner = to_glm(ImGui::GetCursorScreenPos());
        clicked = ImGui::InvisibleButton(name.c_str(), to_imgui(size)) ? value : clicked;
        ui.name_item(name);
        ui.tooltip(name);
        if (ImGui::IsItemVisible()) {
            ui.paint({scene::Box{{0, 0},
                                 size,
                                 value == tile_id(chosen) ? ui.theme().accent : ui.theme().control,
                                 ui.px(3)}},
                     corner);
            if (const auto part = scene::tile_sheet_part(place)) {
                ImGui::GetWindowDrawList()->AddImage(compat::texture_id(ui.memory().tile_sheet),
                                                     to_imgui(corner + double{ui.px(2)}),
                                                     to_imgui(corner + size - double{ui.px(2)}),
                                                     to_imgui(part->first), to_imgui(part->second));
            } else {
                ui.paint({scene::Circle{size / 2.0, 0.35 * size.x, swatch.color}}, corner);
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
        ui.action_button("New", workspace::AddSwatch{}, shared_width(2));
        ui.tooltip("Add a terrain to the palette");
        ImGui::SameLine();
        ui.action_button("Delete", workspace::RemoveSwatch{value}, line_width());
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
        ui.send(workspace::EditSwatch{value, swatch});
    }
}

} // namespace

void palette_editor(const workspace::Workspace& state, const Channel& channel, Controls& ui) {
    workspace::PaintSetup setup = state.editor().setup();
    ui.heading("Palette of " + scene::shortened(channel.name, 28));
    if (!channel.palette || channel.palette->empty()) {
        ui.note("It is empty.");
        ui.action_button("Add a terrain", workspace::AddSwatch{}, line_width(),
                         channel.kind == ChannelKind::category);
        return;
    }
    const bool has_tiles = channel.kind == ChannelKind::tile;
    const auto entries = static_cast<float>(channel.palette->size());
    const float wanted =
        has_tiles ? std::ceil(entries / 8) * ui.px(41) : entries * (ui.font().size + ui.px(6));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(ui.theme().canvas));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(6), ui.px(6)});
    compat::begin_padded_child("palette", {0, std::min(wanted, ui.px(200)) + ui.px(8)});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    const std::optional<Value> clicked =
        (has_tiles ? tile_grid : terrain_rows)(*channel.palette, setup.value, ui);
    ImGui::EndChild();
    swatch_fields(channel, setup.value, ui);
    if (clicked) {
        using workspace::EditTool;
        const bool paints =
            setup.tool >= EditTool::brush && setup.tool <= EditTool::fill && setup.tool != EditTool::eraser;
        setup.value = *clicked;
        setup.tool = paints ? setup.tool : EditTool::brush;
        ui.send(setup);
    }
}

} // namespace hexscope::ui
