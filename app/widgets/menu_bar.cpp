#include "widgets/main_window.hpp"

namespace hexscope::app {
namespace {

void recent_menu(const Workspace& state, Controls& ui) {
    const std::vector<std::filesystem::path>& paths = state.opening().recent_files.paths();
    if (!ImGui::BeginMenu("Open recent", !paths.empty())) {
        ui.name_item("Open recent");
        return;
    }
    for (const std::filesystem::path& path : paths) {
        const float start = ImGui::GetCursorPosX();
        ImGui::PushID(&path);
        if (ImGui::Selectable("##recent")) {
            ui.send(OpenFile{path});
        }
        ImGui::PopID();
        ui.name_item("Recent: " + path.filename().string());
        ui.tooltip(path.string());
        ImGui::SameLine(start);
        ImGui::TextUnformatted(path.filename().string().c_str());
        ImGui::SameLine();
        ImGui::TextDisabled("%s", shortened(path.parent_path().filename().string(), 30).c_str());
    }
    ImGui::EndMenu();
}

void command_menu(const std::string& name, const Workspace& state, Controls& ui) {
    if (!ImGui::BeginMenu(name.c_str())) {
        ui.name_item(name + " menu");
        return;
    }
    const std::vector<const Command*> items = state.catalog().commands.in_menu(state, name);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Command& command = *items[i];
        if (i > 0 && command.place / 10 != items[i - 1]->place / 10) {
            ImGui::Separator();
        }
        if (ImGui::MenuItem(command.label.c_str(), command.shortcut.c_str(),
                            command.checked && command.checked(state), command.is_enabled(state))) {
            ui.send(command.action(state));
        }
        ui.name_item(name + " > " + command.label);
        if (command.label == "Open…") {
            recent_menu(state, ui);
        }
    }
    ImGui::EndMenu();
}

void mode_choice(const Workspace& state, Display& display, float width, Controls& ui) {
    std::vector<const Panel*> firsts;
    Labels names;
    Labels tips;
    for (const Panel* panel : state.catalog().panels) {
        if (std::ranges::count(firsts, panel->mode, &Panel::mode) == 0) {
            firsts.push_back(panel);
            names.emplace_back(panel->mode->name);
            tips.emplace_back(panel->mode->summary);
        }
    }
    const std::size_t current = index_in(firsts, state.mode(), &Panel::mode);
    if (const auto mode = ui.segments("Mode", names, current, tips, width)) {
        display.panel = firsts[*mode];
    }
}

void views_choice(Display& display, Controls& ui) {
    ViewsShown shown = display.views();
    ui.segments_of("View", shown,
                   {{ViewsShown::plane, "2D", ui.with_shortcut("2D alone")},
                    {ViewsShown::lattice, "3D", ui.with_shortcut("3D alone")},
                    {ViewsShown::both, "Both", ui.with_shortcut("2D and 3D")}},
                   ui.px(136));
    display.show(shown);
}

/// As the window narrows, what the View menu also offers goes first.
void view_controls(const Workspace& state, Controls& ui) {
    Display display = state.display();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui.px(7), ui.px(4)});
    ImGui::SetCursorPos({ImGui::GetCursorPosX() + ui.px(14), ui.px(4)});
    ImGui::BeginChild("View choices", {std::max(line_width() - ui.px(8), 1.0F), ImGui::GetFrameHeight()});
    mode_choice(state, display, ui.px(380), ui);
    ImGui::SameLine();
    const bool has_top = line_width() >= ui.px(512);
    const bool has_view = line_width() >= ui.px(280);
    const float others = ui.px((has_top ? 126 : 0) + (has_view ? 150 : 0));
    ImGui::SetCursorPosX(
        std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - others - ui.px(has_top ? 236 : 156)));
    if (has_top) {
        ImGui::AlignTextToFramePadding();
        ImGui::TextDisabled("Coordinates");
        ImGui::SameLine();
    }
    ImGui::SetNextItemWidth(std::max(line_width() - others, ui.px(70)));
    ui.convention_choice("Convention", display.convention, state.stacking());
    if (has_top) {
        ImGui::SameLine(0, ui.px(14));
        ui.segments_of("Top", display.orientation, top_choices, ui.px(112));
    }
    ImGui::SameLine(0, ui.px(14));
    if (has_view) {
        views_choice(display, ui);
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ui.send_change(state.display(), display);
}

} // namespace

void menu_bar(const Workspace& state, Controls& ui) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(ui.is_narrow() ? 7 : 10), ui.px(6)});
    for (const std::string& name : state.catalog().commands.bar_menus) {
        command_menu(name, state, ui);
    }
    command_menu("Help", state, ui);
    ImGui::PopStyleVar();
    if (!ui.has_short_bar()) {
        view_controls(state, ui);
    }
}

Rect narrow_view_controls(const Workspace& state, Rect area, Controls& ui) {
    if (state.guidance().is_active) {
        return area;
    }
    const double height = std::ceil(2 * ImGui::GetFrameHeightWithSpacing() + ui.px(4));
    region("View choices", {area.low, {area.size.x, height}}, {ui.px(8), ui.px(3)}, ui.theme().bar, [&] {
        Display display = state.display();
        mode_choice(state, display, line_width(), ui);
        ImGui::SetNextItemWidth(line_width() - ui.px(142));
        ui.convention_choice("Convention", display.convention, state.stacking());
        ImGui::SameLine();
        views_choice(display, ui);
        ui.send_change(state.display(), display);
    });
    return {area.low + glm::dvec2(0, height), {area.size.x, std::max(area.size.y - height, 1.0)}};
}

} // namespace hexscope::app
