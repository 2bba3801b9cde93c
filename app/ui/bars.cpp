#include "ui/bars.hpp"

#include "ui/commands.hpp"

#include <hexscope/text.hpp>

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
            ui.send(command.action(state));
        }
        ui.name_item(name + " > " + command.label);
    }
    ImGui::EndMenu();
}

void help_menu(Controls& ui) {
    if (!begin_menu("Help", ui)) {
        return;
    }
    constexpr std::array<std::pair<const char*, const char*>, 9> uses{
        {{"Pick a cell", "Click"},
         {"Add to the selection", "Shift-click"},
         {"Place the pivot", "Right-click"},
         {"Pan in 2D, orbit in 3D", "Drag"},
         {"Pan", "Right or middle drag"},
         {"Zoom about the cursor", "Wheel"},
         {"Copy the hovered or picked cell", "Ctrl+C"},
         {"Copy a number in a panel", "Click it"},
         {"Open a Tiled map", "Drop it on the window"}}};
    for (const auto& [what, how] : uses) {
        ImGui::MenuItem(what, how);
    }
    ImGui::EndMenu();
}

void view_choices(const Workspace& state, Controls& ui) {
    workspace::Display display = state.display();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - ui.px(560)));
    ImGui::TextDisabled("Coordinates");
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui.px(7), ui.px(4)});
    ImGui::SetCursorPosY(ui.px(4));
    ImGui::BeginChild("View choices", {ui.px(466), ImGui::GetFrameHeight()});
    ImGui::SetNextItemWidth(ui.px(186));
    ui.convention_choice("Convention", display.convention, state.stacking());
    ImGui::SameLine(0, ui.px(14));
    const auto top_now = static_cast<std::size_t>(display.orientation);
    display.orientation = static_cast<Orientation>(
        ui.segments("Top", {"Pointy", "Flat"}, top_now, {}, ui.px(112)).value_or(top_now));
    ImGui::SameLine(0, ui.px(14));
    const std::size_t shown =
        display.show_plane == display.show_lattice ? 2 : static_cast<std::size_t>(display.show_lattice);
    if (const auto view = ui.segments(
            "View", {"2D", "3D", "Both"}, shown,
            {with_shortcut("2D alone"), with_shortcut("3D alone"), with_shortcut("2D and 3D")}, ui.px(136))) {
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
    for (const char* name : {"File", "Edit", "View", "Camera"}) {
        command_menu(name, state, ui);
    }
    help_menu(ui);
    ImGui::PopStyleVar();
    view_choices(state, ui);
}

void status_bar(const Workspace& state, const std::string& hint, Controls& ui) {
    explain::RichText summary = scene::hover_summary(state);
    if (summary.spans().empty()) {
        const Coord count = std::ssize(state.selection().sites);
        summary << state.title()
                << explain::muted(count > 0 ? "  ·  " + count_of(count, "cell") + " selected" : "");
    }
    const Font font = ui.font(scene::small_text);
    const float room = line_width() - font.width(summary.plain()) - ui.px(24);
    const float hint_start = ImGui::GetCursorPosX() + line_width() - font.width(hint) - ui.px(2);
    ui.text(summary, scene::small_text);
    if (font.width(hint) < room) {
        ImGui::SameLine(hint_start);
        ui.note(hint);
    }
}

void notice_box(const Workspace& state, Rect area, Controls& ui) {
    if (!state.notice()) {
        return;
    }
    constexpr std::size_t most_details = 4;
    const workspace::Notice& notice = *state.notice();
    const Color color = std::array{ui.theme().accent, ui.theme().warning,
                                   ui.theme().error}[static_cast<std::size_t>(notice.kind)];
    const float width = std::clamp(static_cast<float>(area.size.x) - ui.px(24), ui.px(200), ui.px(560));
    ImGui::SetNextWindowPos(to_imgui(glm::dvec2{area.center().x, area.low.y + ui.px(58)}), ImGuiCond_Always,
                            {0.5F, 0});
    ImGui::SetNextWindowSize({width, 0});
    ImGui::PushStyleColor(ImGuiCol_Border, to_imgui(color));
    ImGui::Begin("Notice", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor();
    ui.heading(notice.heading);
    for (std::size_t i = 0; i < std::min(notice.details.size(), most_details); ++i) {
        ui.value("Detail " + std::to_string(i), notice.details[i], "", {}, scene::small_text);
    }
    if (notice.details.size() > most_details) {
        ui.note("And " + std::to_string(notice.details.size() - most_details) +
                " more; hexscope info lists them all.");
    }
    if (ui.button("Dismiss")) {
        ui.send(workspace::DismissNotice{});
    }
    ImGui::End();
}

} // namespace hexscope::ui
