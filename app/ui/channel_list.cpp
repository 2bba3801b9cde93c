#include "ui/panels.hpp"

#include <hexscope/text.hpp>

namespace hexscope::ui {
namespace {

void add_channel_menu(const workspace::Workspace& state, Controls& ui) {
    if (ui.button("Add", shared_width(2) - ui.px(34))) {
        ImGui::OpenPopup("Add channel");
    }
    if (!ImGui::BeginPopup("Add channel")) {
        return;
    }
    for (const ChannelKind kind :
         {ChannelKind::category, ChannelKind::number, ChannelKind::text, ChannelKind::tile}) {
        if (kind == ChannelKind::tile && !state.document().tiled) {
            continue;
        }
        const std::string label = "A channel of " + std::string(name(kind));
        if (ImGui::Selectable(label.c_str())) {
            ui.send(workspace::AddChannel{kind});
        }
        ui.name_item(label);
    }
    ImGui::EndPopup();
}

void channel_buttons(const workspace::Workspace& state, Controls& ui) {
    const Channel* active = state.editor().channel();
    const std::vector<Channel>& own = state.draft().shown().channels;
    const std::size_t index = active != nullptr ? active - own.data() : 0;
    ImGui::PushID("channel");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(2), ImGui::GetStyle().ItemSpacing.y});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    add_channel_menu(state, ui);
    ImGui::SameLine();
    ui.action_button("↑", workspace::MoveChannel{index, true}, ui.px(28), index + 1 < own.size());
    ui.tooltip("Raise the channel");
    ImGui::SameLine();
    ui.action_button("↓", workspace::MoveChannel{index, false}, ui.px(28), index > 0);
    ui.tooltip("Lower the channel");
    ImGui::SameLine();
    ui.action_button("Remove", workspace::RemoveChannel{index}, line_width(), active != nullptr);
    ImGui::PopStyleVar(2);
    if (active != nullptr) {
        ImGui::PushID(static_cast<int>(active->id));
        ui.caption("Name", 52);
        if (const auto name = ui.settled_field("Channel name", "", active->name)) {
            ui.send(workspace::RenameChannel{index, *name});
        }
        ImGui::PopID();
    }
    ImGui::PopID();
}

} // namespace

void channel_list(const workspace::Workspace& state, Controls& ui) {
    const bool edits = state.mode() == workspace::Mode::design;
    const std::vector<Channel>& channels = state.document().channels;
    ui.heading("Channels");
    if (channels.empty()) {
        ui.note("There are none.");
    }
    for (std::size_t i = channels.size(); i-- > 0;) {
        const Channel& channel = channels[i];
        if (bool visible = channel.visible; ui.checkbox("##channel " + std::to_string(i), visible)) {
            ui.send(workspace::ShowChannel{i, visible});
        }
        ImGui::SameLine();
        workspace::PaintSetup setup = state.editor().setup();
        const bool is_own = channel.id < workspace::Inspector::first_id;
        if (ui.row("Channel: " + channel.name, channel.name,
                   explain::muted(with_commas(channel.values.size())),
                   edits && channel.id == setup.channel_id) &&
            is_own) {
            setup.channel_id = channel.id;
            ui.send(setup);
        }
        ui.tooltip(channel.name + ": " + std::string(name(channel.kind)) + (is_own ? "" : ", from the data"));
    }
    if (edits) {
        channel_buttons(state, ui);
    }
}

} // namespace hexscope::ui
