#include "ui/main_window.hpp"

#include "ui/bars.hpp"
#include "ui/commands.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/rotation_panel.hpp"
#include "ui/sidebar.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <glm/common.hpp>

namespace hexscope::ui {
namespace {

constexpr int across = 0;
constexpr int down = 1;

/// Cuts `area` in two at `first_size` along an axis, with a handle between them that can be dragged.
struct Split {
    Rect first;
    Rect second;
    double dragged = 0;
};

Split split(const char* name, Rect area, int axis, double first_size, Controls& ui) {
    const double gap = ui.px(4);
    Split parts{area, area};
    parts.first.size[axis] = std::max(std::round(std::min(first_size, area.size[axis] - gap - 1)), 1.0);
    parts.second.low[axis] += parts.first.size[axis] + gap;
    parts.second.size[axis] = std::max(area.size[axis] - parts.first.size[axis] - gap, 1.0);
    Rect handle = parts.second;
    handle.low[axis] -= gap;
    handle.size[axis] = gap;
    ImGui::SetCursorScreenPos(to_imgui(handle.low));
    ImGui::InvisibleButton(name, to_imgui(handle.size));
    ui.name_item(name);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ui.paint({scene::Box{{0, 0}, handle.size, lit ? ui.theme().accent : ui.theme().panel}}, handle.low);
    if (lit) {
        ImGui::SetMouseCursor(axis == across ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    }
    if (ImGui::IsItemActive()) {
        parts.dragged = to_glm(ImGui::GetIO().MousePos)[axis] - handle.center()[axis];
    }
    return parts;
}

template <typename Contents>
void region(const char* name, Rect area, Color background, Contents contents) {
    ImGui::SetCursorScreenPos(to_imgui(area.low));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(background));
    const bool visible = compat::begin_padded_child(name, to_imgui(area.size));
    ImGui::PopStyleColor();
    if (visible) {
        contents();
    }
    ImGui::EndChild();
}

void run_shortcut(const workspace::Workspace& state, const std::string& key, Controls& ui) {
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        if (key == "Escape") {
            ui.send(workspace::CloseBrowser{});
            ImGui::SetNextWindowFocus(); // Menus close when the main window takes the focus.
        }
        return;
    }
    if (ImGui::GetIO().WantTextInput) {
        return;
    }
    if (state.notice() && key == "Escape") {
        ui.send(workspace::DismissNotice{});
        return;
    }
    if (const auto site = state.hover().site ? state.hover().site : state.selection().picked();
        site && key == "Ctrl+C") {
        ui.copy(format_cell(*site, state.label_convention()));
    }
    for (const Command& command : commands()) {
        if (command.shortcut == key && command.is_enabled(state)) {
            ui.send(command.action(state));
        }
    }
}

} // namespace

MouseHint MainWindow::canvases(const workspace::Workspace& state, const FrameInput& input, Rect area,
                               Controls& ui) {
    using workspace::View;
    const workspace::Display& display = state.display();
    MouseHint hint;
    const auto keep = [&](const MouseHint& found) { hint = found ? found : hint; };
    if (display.panel == workspace::Panel::storage) {
        const Split rows = split("Storage splitter", area, down, views_share_ * area.size.y, ui);
        views_share_ = std::clamp(views_share_ + rows.dragged / area.size.y, 0.15, 0.75);
        keep(storage_canvas(state, rows.second, ui));
        area = rows.first;
    }
    Split columns{area, area};
    if (display.show_plane && display.show_lattice) {
        columns = split("View splitter", area, across, plane_share_ * area.size.x, ui);
        plane_share_ = std::clamp(plane_share_ + columns.dragged / area.size.x, 0.15, 0.85);
    }
    if (display.show_plane) {
        keep(view_canvas(state, View::plane, input.plane_texture, columns.first, ui));
    }
    if (display.show_lattice) {
        keep(view_canvas(state, View::lattice, input.lattice_texture, columns.second, ui));
    }
    return hint;
}

void MainWindow::panels(const workspace::Workspace& state, Controls& ui) {
    using workspace::Panel;
    switch (state.display().panel) {
    case Panel::coordinates: coordinates_.show(state, ui); break;
    case Panel::rotation: rotation_panel(state, ui); break;
    case Panel::storage: storage_.show(state, ui); break;
    case Panel::lattices: lattices_.show(state, ui); break;
    }
}

void MainWindow::body(const workspace::Workspace& state, const FrameInput& input, Rect area, Controls& ui) {
    const double status_height = ui.px(24);
    area.size.y = std::max(area.size.y - status_height, 1.0);
    const Split left = split("Sidebar splitter", area, across,
                             std::min<double>(ui.px(sidebar_width_), 0.25 * area.size.x), ui);
    const double panel_pixels = std::min<double>(ui.px(panel_width_), 0.6 * left.second.size.x);
    const Split right = split("Panel splitter", left.second, across, left.second.size.x - panel_pixels, ui);
    if (left.dragged != 0 || right.dragged != 0) {
        sidebar_width_ = std::max((left.first.size.x + left.dragged) / input.scale, 180.0);
        panel_width_ = std::max((panel_pixels - right.dragged) / input.scale, 330.0);
    }
    views_area_ = right.first;

    const MouseHint hint = canvases(state, input, views_area_, ui);
    if (hint) {
        last_copied_ = to_glm(ImGui::GetIO().MouseDelta) == glm::dvec2(0) ? last_copied_ : "";
    } else if (state.hover() != workspace::Hover{}) {
        ui.send(workspace::PointAway{});
    }
    region("Sidebar", left.first, ui.theme().panel, [&] { sidebar(state, ui); });

    const glm::dvec2 tabs{right.second.size.x, ImGui::GetFrameHeight() + ui.px(14)};
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(10), ui.px(7)});
    region("Tabs", {right.second.low, tabs}, ui.theme().panel, [&] {
        workspace::Display display = state.display();
        ui.segments_of("Panel", {"Coordinates", "Rotation", "Storage", "Lattices"}, display.panel);
        ui.send_change(state.display(), display);
    });
    ImGui::PushID(static_cast<int>(state.display().panel));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(10), ui.px(3)});
    region(
        "Panel",
        {right.second.low + glm::dvec2(0, tabs.y), glm::max(right.second.size - glm::dvec2(0, tabs.y), 1.0)},
        ui.theme().panel, [&] { panels(state, ui); });
    ImGui::PopID();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(12), ui.px(4)});
    region(
        "Status", {area.low + glm::dvec2(0, area.size.y), {area.size.x, status_height}}, ui.theme().bar, [&] {
            status_bar(state,
                       last_copied_.empty() ? hint.value_or("Open a Tiled map with Ctrl+O, or drop one here")
                                            : "Copied " + last_copied_,
                       ui);
        });
    ImGui::PopStyleVar(3);
}

FrameOutput MainWindow::show(const workspace::Workspace& state, const FrameInput& input) {
    FrameOutput output;
    const scene::Theme& theme = scene::theme(state.display().light_theme);
    Controls ui(*input.fonts, theme, input.scale, output);
    compat::push_font(ui.font().face, ui.font().size);
    for (const std::string& key : input.shortcuts) {
        run_shortcut(state, key, ui);
    }

    const ImVec2 size = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui.px(7), ui.px(8)});
    const double bar_height = ImGui::GetFrameHeight();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);

    ImGui::Begin("Hexscope", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(3);
    if (ImGui::BeginMenuBar()) {
        menu_bar(state, ui);
        ImGui::EndMenuBar();
    }
    ImGui::PopStyleVar();
    body(state, input, {{0, bar_height}, glm::max(to_glm(size) - glm::dvec2(0, bar_height), 1.0)}, ui);
    file_dialog_.show(state.browser(), ui);
    ImGui::End();
    notice_box(state, views_area_, ui);
    ImGui::PopFont();
    last_copied_ = output.copied.empty() ? last_copied_ : output.copied;
    return output;
}

} // namespace hexscope::ui
