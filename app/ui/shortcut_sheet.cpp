#include "ui/dialogs.hpp"

#include "ui/commands.hpp"

namespace hexscope::ui {
namespace {

void sheet_group(const std::string& title, const std::vector<std::pair<std::string, std::string>>& rows,
                 Controls& ui) {
    ui.heading(title);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const auto& [what, keys] : rows) {
        ui.row("Shortcut: " + what, what, explain::Span{keys, explain::Ink::accent}, false);
    }
    ImGui::PopStyleVar();
}

void menu_shortcuts(const std::string& menu, Controls& ui) {
    std::vector<std::pair<std::string, std::string>> rows;
    for (const Command& command : commands()) {
        if (command.menu == menu && !command.shortcut.empty()) {
            const bool is_arrow_too = command.shortcut.starts_with("Page ");
            rows.emplace_back(command.label, is_arrow_too
                                                 ? (command.shortcut == "Page Up" ? "↑, PgUp" : "↓, PgDn")
                                                 : command.shortcut);
        }
    }
    sheet_group(menu, rows, ui);
}

} // namespace

void shortcut_sheet(const workspace::Workspace& state, Controls& ui) {
    modal("Shortcuts", state.display().sheet == workspace::Sheet::shortcuts, {1160, 0}, ui, [&] {
        if (ImGui::BeginTable("sheet", 4,
                              ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_BordersInnerV |
                                  ImGuiTableFlags_PadOuterX)) {
            ImGui::TableNextColumn();
            sheet_group("Mouse",
                        {{"Pick a cell, or use the tool", "Click"},
                         {"Add to the selection", "Shift-click"},
                         {"Pivot, start or eyedropper", "Right-click"},
                         {"Pan in 2D, orbit in 3D", "Drag"},
                         {"Pan with any tool", "Right drag"},
                         {"Zoom about the cursor", "Wheel"},
                         {"Copy a number in a panel", "Click it"},
                         {"Open a file", "Drop it"}},
                        ui);
            for (const auto& column : std::vector<std::vector<std::string>>{
                     {"File", "Help"}, {"Edit"}, {"Tools", "Run", "Game"}, {"View", "Camera", "Lessons"}}) {
                for (const std::string& menu : column) {
                    menu_shortcuts(menu, ui);
                }
                ImGui::TableNextColumn();
            }
            ImGui::EndTable();
        }
        ui.action_button("Close", workspace::ShowSheet{workspace::Sheet::none}, ui.px(90));
    });
}

} // namespace hexscope::ui
