#include "ui/bars.hpp"

#include "ui/commands.hpp"

namespace hexscope::ui {
namespace {

using workspace::Workspace;

bool begin_menu(const std::string& name, Controls& ui) {
    const bool open = ImGui::BeginMenu(name.c_str());
    if (!open) {
        ui.name_item(name + " menu");
    }
    return open;
}

void recent_menu(const Workspace& state, Controls& ui) {
    const std::vector<std::filesystem::path>& paths = state.recent_files().paths();
    if (!ImGui::BeginMenu("Open recent", !paths.empty())) {
        ui.name_item("Open recent");
        return;
    }
    for (const std::filesystem::path& path : paths) {
        const float start = ImGui::GetCursorPosX();
        ImGui::PushID(&path);
        if (ImGui::Selectable("##recent")) {
            ui.send(workspace::OpenFile{path});
        }
        ImGui::PopID();
        ui.name_item("Recent: " + path.filename().string());
        ImGui::SameLine(start);
        ImGui::TextUnformatted(path.filename().string().c_str());
        ImGui::SameLine();
        ImGui::TextDisabled("%s", scene::shortened(path.parent_path().string(), 60).c_str());
    }
    ImGui::EndMenu();
}

void command_menu(const std::string& name, const Workspace& state, Controls& ui) {
    if (!begin_menu(name, ui)) {
        return;
    }
    for (const Command& command : commands()) {
        if (command.menu != name) {
            continue;
        }
        if (command.starts_group) {
            ImGui::Separator();
        }
        if (ImGui::MenuItem(command.label.c_str(), command.shortcut.c_str(),
                            command.checked && command.checked(state), command.is_enabled(state))) {
            run_command(command, state, ui);
        }
        ui.name_item(name + " > " + command.label);
        if (command.label == "Open…") {
            recent_menu(state, ui);
        }
    }
    ImGui::EndMenu();
}

void mode_choice(const Workspace& state, workspace::Display& display, Controls& ui) {
    if (const auto mode =
            ui.segments("Mode", {"Geometry", "Algorithms", "Design", "Debug", "Learn"},
                        static_cast<std::size_t>(state.mode()),
                        {"Coordinates, rotations, storage and lattices", "Lines, shapes, searches and sight",
                         "Paint a map, and check that it is fair", "See your game's data, and find its bugs",
                         "Lessons, and the ring game"},
                        ui.px(380))) {
        display.panel = workspace::first_panels[*mode];
    }
}

/// As the window narrows, what the View menu also offers goes first.
void view_choices(const Workspace& state, Controls& ui) {
    workspace::Display display = state.display();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui.px(7), ui.px(4)});
    ImGui::SetCursorPos({ImGui::GetCursorPosX() + ui.px(14), ui.px(4)});
    ImGui::BeginChild("View choices", {std::max(line_width() - ui.px(8), 1.0F), ImGui::GetFrameHeight()});
    mode_choice(state, display, ui);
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
        const auto top_now = static_cast<std::size_t>(display.orientation);
        display.orientation = static_cast<Orientation>(
            ui.segments("Top", {"Pointy", "Flat"}, top_now, {}, ui.px(112)).value_or(top_now));
    }
    ImGui::SameLine(0, ui.px(14));
    const std::size_t shown =
        display.show_plane == display.show_lattice ? 2 : static_cast<std::size_t>(display.show_lattice);
    if (const auto view = has_view ? ui.segments("View", {"2D", "3D", "Both"}, shown,
                                                 {with_shortcut("2D alone"), with_shortcut("3D alone"),
                                                  with_shortcut("2D and 3D")},
                                                 ui.px(136))
                                   : std::nullopt) {
        display.show_plane = view != 1;
        display.show_lattice = view != 0;
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ui.send_change(state.display(), display);
}

} // namespace

void menu_bar(const Workspace& state, Controls& ui) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(10), ui.px(6)});
    for (const char* name : {"File", "Edit", "View", "Camera", "Lessons", "Help"}) {
        command_menu(name, state, ui);
    }

    ImGui::PopStyleVar();
    view_choices(state, ui);
}

} // namespace hexscope::ui
