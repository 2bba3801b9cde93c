#include "ui/dialogs.hpp"

#include "ui/commands.hpp"

#include <hexscope/text.hpp>

#include <iterator>
#include <sstream>

namespace hexscope::ui {
namespace {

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

} // namespace

void CommandPalette::show(const workspace::Workspace& state, std::span<const std::string> keys,
                          Controls& ui) {
    constexpr std::size_t most_shown = 14;
    const bool is_open = state.display().sheet == workspace::Sheet::commands;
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
                ui.send(workspace::ShowSheet{workspace::Sheet::none});
                run_command(command, state, ui);
            }
        }
        if (found.empty()) {
            ui.note("No command that applies now has those words.");
        }
    });
}

} // namespace hexscope::ui
