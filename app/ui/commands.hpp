#pragma once

#include "ui/controls.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/text.hpp>

#include <functional>

namespace hexscope::ui {

/// Something that a menu, a key or a button asks for. Menus, shortcuts and tooltips all read this one table.
struct Command {
    std::string menu; ///< Only some are in the menu bar; the command palette has them all.
    std::string label;
    std::string shortcut; ///< As a key press is named: "Ctrl+O", "Shift+R", "Page Up". May be empty.
    std::function<workspace::Action(const workspace::Workspace&)> action;
    std::function<bool(const workspace::Workspace&)> checked{};
    std::function<bool(const workspace::Workspace&)> enabled{};
    bool starts_group = false;
    std::string other_shortcut{};
    bool works_while_typing = false; ///< The field then takes its text first.

    [[nodiscard]] bool is_enabled(const workspace::Workspace& state) const {
        return !enabled || enabled(state);
    }
};

/// In command_table.cpp.
const std::vector<Command>& commands();

void run_command(const Command& command, const workspace::Workspace& state, Controls& ui);

/// Rows of buttons: each is its text, and the label of its command.
void command_buttons(const workspace::Workspace& state,
                     const std::vector<std::pair<std::string, std::string>>& buttons, int columns,
                     Controls& ui);

/// "Turn clockwise (R)". Requires a command with that label.
std::string with_shortcut(std::string_view label);

} // namespace hexscope::ui
