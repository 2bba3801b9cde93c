#pragma once

#include "workspace/workspace.hpp"

#include <functional>

namespace hexscope::ui {

/// Something that a menu, a key or a button asks for. Menus, shortcuts and tooltips all read this one table.
struct Command {
    std::string menu;
    std::string label;
    std::string shortcut; ///< As a key press is named: "Ctrl+O", "Shift+R", "Page Up". May be empty.
    std::function<workspace::Action(const workspace::Workspace&)> action;
    std::function<bool(const workspace::Workspace&)> checked{};
    std::function<bool(const workspace::Workspace&)> enabled{};
    bool starts_group = false;

    [[nodiscard]] bool is_enabled(const workspace::Workspace& state) const {
        return !enabled || enabled(state);
    }
};

const std::vector<Command>& commands();

/// "Turn clockwise (R)". Requires a command with that label.
std::string with_shortcut(std::string_view label);

} // namespace hexscope::ui
