#pragma once

#include "workspace/action.hpp"
#include "workspace/settings.hpp"

namespace hexscope::app {

/// Something that a menu, a key or a button asks for. Menus, shortcuts and tooltips all read the one list.
struct Command {
    using Test = std::function<bool(const Workspace&)>;

    std::string menu; ///< Only some are in the menu bar; the command palette has them all.
    int place;        ///< Orders the menu. A line parts each ten from the next.
    std::string label;
    std::string shortcut; ///< As a key press is named: "Ctrl+O", "Shift+R", "Page Up". May be empty.
    std::function<Action(const Workspace&)> action;
    Test enabled{};
    Test checked{};
    std::string other_shortcut{};
    bool works_while_typing = false; ///< The field then takes its text first.

    [[nodiscard]] bool is_enabled(const Workspace& state) const { return !enabled || enabled(state); }
};

/// Of the commands that share a key or a label, the last one added that applies now is meant.
class CommandList {
public:
    /// For the commands that follow.
    void start_group(std::string menu, int place = 0, Command::Test enabled = {});

    Command& add(const std::string& label, const std::string& shortcut, const Action& action);
    Command& add(const std::string& label, const std::string& shortcut,
                 std::function<Action(const Workspace&)> make);
    Command& add_panel(const std::string& label, const std::string& shortcut, const Panel& panel);

    /// Sends a changed copy of the settings that `read` gives.
    template <typename Read, typename Change>
    Command& add_change(const std::string& label, const std::string& shortcut, Read read, Change change) {
        return add(label, shortcut, [=](const Workspace& state) {
            auto settings = std::invoke(read, state);
            change(settings);
            return settings;
        });
    }

    [[nodiscard]] const std::vector<Command>& all() const { return commands_; }
    [[nodiscard]] std::vector<Command>& all() { return commands_; }

    /// Null if none has that label.
    [[nodiscard]] const Command* named(const Workspace& state, std::string_view label) const;

    /// Null if none that applies has that key.
    [[nodiscard]] const Command* for_key(const Workspace& state, std::string_view key) const;

    /// By place, with each label once.
    [[nodiscard]] std::vector<const Command*> in_menu(const Workspace& state, std::string_view menu) const;

    std::vector<std::string> bar_menus{"File", "Edit", "View", "Camera"}; ///< Help follows these.

private:
    std::vector<Command> commands_;
    Command next_{};
};

void add_shared_commands(CommandList& list);
bool has_selection(const Workspace& state);

} // namespace hexscope::app
