#include "workspace/commands.hpp"

#include "workspace/view_settings.hpp"

namespace hexscope::app {

void CommandList::start_group(std::string menu, int place, Command::Test enabled) {
    next_ = {std::move(menu), place, "", "", {}, std::move(enabled)};
}

Command& CommandList::add(const std::string& label, const std::string& shortcut,
                          std::function<Action(const Workspace&)> make) {
    return commands_.emplace_back(
        Command{next_.menu, next_.place, label, shortcut, std::move(make), next_.enabled});
}

Command& CommandList::add(const std::string& label, const std::string& shortcut, const Action& action) {
    return add(label, shortcut, [action](const Workspace&) { return action; });
}

Command& CommandList::add_panel(const std::string& label, const std::string& shortcut, const Panel& panel) {
    return add(label, shortcut, ShowPanel{&panel});
}

const Command* CommandList::named(const Workspace& state, std::string_view label) const {
    const Command* found = nullptr;
    for (const Command& command : commands_) {
        found = command.label == label && (found == nullptr || command.is_enabled(state)) ? &command : found;
    }
    return found;
}

const Command* CommandList::for_key(const Workspace& state, std::string_view key) const {
    const auto found = std::find_if(commands_.rbegin(), commands_.rend(), [&](const Command& command) {
        return (command.shortcut == key || command.other_shortcut == key) && command.is_enabled(state);
    });
    return found != commands_.rend() ? &*found : nullptr;
}

std::vector<const Command*> CommandList::in_menu(const Workspace& state, std::string_view menu) const {
    std::vector<const Command*> items;
    for (const Command& command : commands_) {
        const auto twin = std::ranges::find(items, command.label, &Command::label);
        if (command.menu == menu && twin == items.end()) {
            items.push_back(&command);
        } else if (command.menu == menu && command.is_enabled(state)) {
            *twin = &command;
        }
    }
    std::ranges::stable_sort(items, {}, &Command::place);
    return items;
}

} // namespace hexscope::app
