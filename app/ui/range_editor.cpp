#include "ui/panels.hpp"

#include "scene/charts.hpp"

namespace hexscope::ui {

void range_editor(const workspace::Workspace& state, const Channel& channel, Controls& ui) {
    const std::vector<Channel>& channels = state.document().channels;
    const auto index =
        static_cast<std::size_t>(state.document().channel_with_id(channel.id) - channels.data());
    const glm::dvec2 size{line_width(), ui.px(12)};
    ui.picture(scene::ramp_bar(size), size);
    NumberRange range = channel.range;
    ImGui::SetNextItemWidth(shared_width(3));
    range.low = ui.number_field("The low end", range.low).value_or(range.low);
    ImGui::SameLine();
    if (ui.button("Fit range", shared_width(2))) {
        range = channel.number_extent();
    }
    ui.tooltip("Run the colours from the least number to the greatest");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(line_width());
    range.high = ui.number_field("The high end", range.high).value_or(range.high);
    if (range != channel.range) {
        ui.send(workspace::SetRange{index, range});
    }
}

} // namespace hexscope::ui
