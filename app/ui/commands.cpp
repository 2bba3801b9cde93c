#include "ui/commands.hpp"

#include <cctype>

namespace hexscope::ui {
namespace {

const Command& command_named(std::string_view label) {
    const auto found = std::find_if(commands().begin(), commands().end(),
                                    [&](const Command& c) { return c.label == label; });
    assert(found != commands().end());
    return *found;
}

} // namespace

void run_command(const Command& command, const workspace::Workspace& state, Controls& ui) {
    workspace::Action action = command.action(state);
    if (auto* paste = action.get_if<workspace::PasteText>()) {
        const char* text = ImGui::GetClipboardText();
        paste->text = text != nullptr ? text : "";
    }
    ui.send(std::move(action));
}

void command_buttons(const workspace::Workspace& state,
                     const std::vector<std::pair<std::string, std::string>>& buttons, int columns,
                     Controls& ui) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(2), ui.px(2)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const float width = shared_width(columns);
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        if (i % columns != 0) {
            ImGui::SameLine();
        }
        const Command& command = command_named(buttons[i].second);
        ImGui::BeginDisabled(!command.is_enabled(state));
        if (ui.button(buttons[i].first, width)) {
            run_command(command, state, ui);
        }
        ImGui::EndDisabled();
        ui.tooltip(with_shortcut(command.label));
    }
    ImGui::PopStyleVar(2);
    ImGui::Dummy({0, 0});
}

std::string with_shortcut(std::string_view label) {
    const Command& command = command_named(label);
    return command.shortcut.empty() ? command.label : command.label + " (" + command.shortcut + ')';
}

} // namespace hexscope::ui
