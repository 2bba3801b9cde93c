#include "widgets/main_window.hpp"

#include <iterator>
#include <sstream>

namespace hexscope::app {
namespace {

/// Those whose menu and label hold every typed word; first the ones whose label begins as typed.
std::vector<const Command*> matching_commands(const Workspace& state, const std::string& typed) {
    const std::string folded = fold_name(typed);
    std::vector<const Command*> found;
    for (const Command& command : state.catalog().commands.all()) {
        const std::string text = fold_name(command.menu + ' ' + command.label);
        std::istringstream words(folded);
        const auto occurs = [&](const std::string& word) { return text.find(word) != std::string::npos; };
        if (command.is_enabled(state) && std::all_of(std::istream_iterator<std::string>(words), {}, occurs)) {
            found.push_back(&command);
        }
    }
    const auto is_prefixed = [&](const Command* match) {
        return fold_name(match->label).starts_with(folded);
    };
    std::stable_partition(found.begin(), found.end(), is_prefixed);
    return found;
}

using ShortcutRows = std::vector<std::pair<std::string, std::string>>;

void shortcut_group(const std::string& title, const ShortcutRows& rows, Controls& ui) {
    ui.heading(title);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const auto& [what, keys] : rows) {
        ui.row("Shortcut: " + what, what, Span{keys, TextRole::accent}, false);
    }
    ImGui::PopStyleVar();
}

void menu_shortcuts(const Workspace& state, const std::string& menu, Controls& ui) {
    // The arrow keys do the same as these.
    const std::map<std::string, std::string> shown_as{{"Page Up", "↑, PgUp"}, {"Page Down", "↓, PgDn"}};
    ShortcutRows rows;
    for (const Command* command : state.catalog().commands.in_menu(state, menu)) {
        if (const std::string& key = command->shortcut; !key.empty()) {
            rows.emplace_back(command->label, shown_as.contains(key) ? shown_as.at(key) : key);
        }
    }
    if (!rows.empty()) {
        shortcut_group(menu, rows, ui);
    }
}

/// The menus that are not in the bar share the third column.
std::array<std::vector<std::string>, 4> menu_columns(const CommandList& commands) {
    std::array<std::vector<std::string>, 4> columns{{{"File", "Help"}, {"Edit"}}};
    for (const Command& command : commands.all()) {
        const auto lists = [&](const std::vector<std::string>& menus) {
            return std::ranges::count(menus, command.menu) > 0;
        };
        if (std::ranges::none_of(columns, lists)) {
            columns[lists(commands.bar_menus) ? 3 : 2].push_back(command.menu);
        }
    }
    return columns;
}

} // namespace

void CommandPalette::show(const Workspace& state, std::span<const std::string> keys, Controls& ui) {
    constexpr std::size_t most_shown = 14;
    const bool is_open = state.settings().modal() == palette_modal;
    if (!std::exchange(was_open_, is_open) && is_open) {
        typed_.clear();
        chosen_ = 0;
    }
    modal("Commands", is_open, {520, 368}, ui, [&] {
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(line_width());
        const std::string before = typed_;
        const bool entered = ui.text_field("Command", "Type a command, a panel, a tool or a lesson", typed_);
        const std::vector<const Command*> found = matching_commands(state, typed_);
        const auto presses = [&](const char* key) { return std::ranges::count(keys, key); };
        const Coord moved =
            static_cast<Coord>(typed_ == before ? chosen_ : 0) + presses("Page Down") - presses("Page Up");
        chosen_ = static_cast<std::size_t>(std::max<Coord>(std::min<Coord>(moved, std::ssize(found) - 1), 0));
        const std::size_t first = chosen_ < most_shown ? 0 : chosen_ + 1 - most_shown;
        for (std::size_t i = first; i < std::min(found.size(), first + most_shown); ++i) {
            const Command& command = *found[i];
            const bool clicked = ui.row("Command: " + command.menu + ": " + command.label,
                                        RichText(command.label) << muted("   " + command.menu),
                                        Span{command.shortcut, TextRole::accent}, i == chosen_);
            if (clicked || (entered && i == chosen_)) {
                ui.send(ShowModal{});
                ui.send(command.action(state));
            }
        }
        if (found.empty()) {
            ui.note("No command that applies now has those words.");
        }
    });
}

void shortcut_list(const Workspace& state, Controls& ui) {
    const ShortcutRows mouse{
        {"Pick a cell, or use the tool", "Click"},     {"Add to the selection", "Shift-click"},
        {"Pivot, start or eyedropper", "Right-click"}, {"Pan in 2D, orbit in 3D", "Drag"},
        {"Pan with any tool", "Right drag"},           {"Orbit with any tool", "Ctrl+drag"},
        {"Orbit about a site", "Double-click"},        {"Zoom about the cursor", "Wheel"},
        {"Copy a number in a panel", "Click it"},      {"Open a file", "Drop it"}};
    const int flags =
        ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_BordersInnerV | ImGuiTableFlags_PadOuterX;
    modal("Shortcuts", state.settings().modal() == shortcuts_modal, {1160, 0}, ui, [&] {
        if (ImGui::BeginTable("shortcuts", 4, flags)) {
            ImGui::TableNextColumn();
            shortcut_group("Mouse", mouse, ui);
            for (const auto& column : menu_columns(state.catalog().commands)) {
                for (const std::string& menu : column) {
                    menu_shortcuts(state, menu, ui);
                }
                ImGui::TableNextColumn();
            }
            ImGui::EndTable();
        }
        ui.action_button("Close", ShowModal{}, ui.px(90));
    });
}

} // namespace hexscope::app
