#include "ui/dialogs.hpp"

#include "ui/commands.hpp"

#include <hexscope/text.hpp>

#include <sstream>

namespace hexscope::ui {
namespace {

using workspace::Sheet;

/// Those whose menu and label hold every typed word; first the ones whose label begins as typed.
std::vector<const Command*> matching_commands(const workspace::Workspace& state, const std::string& typed) {
    std::vector<const Command*> found;
    for (const Command& command : commands()) {
        const std::string text = fold_name(command.menu + ' ' + command.label);
        std::istringstream words(fold_name(typed));
        if (command.is_enabled(state) &&
            std::all_of(std::istream_iterator<std::string>(words), {},
                        [&](const std::string& word) { return text.find(word) != std::string::npos; })) {
            found.push_back(&command);
        }
    }
    std::stable_partition(found.begin(), found.end(), [&](const Command* command) {
        return fold_name(command->label).starts_with(fold_name(typed));
    });
    return found;
}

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

void modal(const char* id, bool is_open, glm::dvec2 points, Controls& ui,
           const std::function<void()>& contents) {
    if (is_open && !ImGui::IsPopupOpen(id)) {
        ImGui::OpenPopup(id);
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(ui.px(points.x), display.x), std::min(ui.px(points.y), display.y)});
    if (ImGui::BeginPopupModal(
            id, nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
        is_open ? contents() : ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
}

void question_dialog(const workspace::Workspace& state, Controls& ui) {
    modal("Question", state.question().has_value(), {440, 0}, ui, [&] {
        using workspace::Answer;
        using workspace::Reply;
        const bool recovers = state.question()->kind == workspace::Question::Kind::recover;
        const std::string title = scene::shortened(state.question()->title, 60);
        ui.heading(recovers ? "Recover the unsaved work on " + title + '?'
                            : "Save the changes to " + title + '?',
                   false);
        ui.note(recovers ? "Hexscope did not close properly, and kept a copy."
                         : "They are lost if you go on without saving.");
        ImGui::Spacing();
        if (ui.button(recovers ? "Recover" : "Save", shared_width(3), true)) {
            ui.send(Answer{Reply::yes});
        }
        ImGui::SameLine();
        ui.action_button(recovers ? "Delete it" : "Don't save", Answer{Reply::no}, shared_width(2));
        ImGui::SameLine();
        ui.action_button(recovers ? "Ask next time" : "Cancel", Answer{Reply::cancel}, line_width());
    });
}

void shortcut_sheet(const workspace::Workspace& state, Controls& ui) {
    modal("Shortcuts", state.display().sheet == Sheet::shortcuts, {1160, 0}, ui, [&] {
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
        ui.action_button("Close", workspace::ShowSheet{Sheet::none}, ui.px(90));
    });
}

void CommandPalette::show(const workspace::Workspace& state, std::span<const std::string> keys,
                          Controls& ui) {
    constexpr std::size_t most_shown = 14;
    const bool is_open = state.display().sheet == Sheet::commands;
    if (is_open && !was_open_) {
        typed_.clear();
        chosen_ = 0;
    }
    was_open_ = is_open;
    modal("Commands", is_open, {520, 368}, ui, [&] {
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(line_width());
        const std::string before = typed_;
        const bool entered = ui.text_field("Command", "Type a command, a panel, a tool or a lesson", typed_);
        const std::vector<const Command*> found = matching_commands(state, typed_);
        const auto presses = [&](const char* key) { return std::count(keys.begin(), keys.end(), key); };
        const Coord moved =
            static_cast<Coord>(typed_ == before ? chosen_ : 0) + presses("Page Down") - presses("Page Up");
        chosen_ = static_cast<std::size_t>(std::max<Coord>(std::min<Coord>(moved, std::ssize(found) - 1), 0));
        const std::size_t first = chosen_ < most_shown ? 0 : chosen_ + 1 - most_shown;
        for (std::size_t i = first; i < std::min(found.size(), first + most_shown); ++i) {
            const Command& command = *found[i];
            const bool clicked =
                ui.row("Command: " + command.menu + ": " + command.label,
                       explain::RichText(command.label) << explain::muted("   " + command.menu),
                       explain::Span{command.shortcut, explain::Ink::accent}, i == chosen_);
            if (clicked || (entered && i == chosen_)) {
                ui.send(workspace::ShowSheet{Sheet::none});
                run_command(command, state, ui);
            }
        }
        if (found.empty()) {
            ui.note("No command that applies now has those words.");
        }
    });
}

} // namespace hexscope::ui
