#include "drawing/views/readouts.hpp"
#include "features/balance/balance_check.hpp"
#include "widgets/feature_widgets.hpp"

#include <fmt/format.h>

namespace hexscope::app::balance {
namespace {

void side_badge(const Balance::Side& side, Controls& ui) {
    const glm::dvec2 size(ui.px(20));
    Drawing drawing;
    add_sign(drawing, size / 2.0, 0, {{}, MarkShape::badge, side.color, 1, 0, shortened(side.name, 2)},
             ui.pen());
    ui.picture(drawing, size);
    ui.tooltip(side.name);
}

void cost_table(const Balance& balance, Controls& ui) {
    const int sides = static_cast<int>(balance.sides.size());
    const bool scrolls = sides > 6;
    const int flags = ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX |
                      (scrolls ? ImGuiTableFlags_ScrollX : ImGuiTableFlags_SizingStretchSame);
    if (!ImGui::BeginTable("balance", sides + 2, flags, {0, scrolls ? ui.px(23 * sides + 40) : 0})) {
        return;
    }
    ImGui::TableSetupColumn("side", ImGuiTableColumnFlags_WidthFixed, ui.px(32));
    ImGui::TableSetupColumn("territory", ImGuiTableColumnFlags_WidthFixed, ui.px(74));
    for (int side = 0; side < sides && scrolls; ++side) {
        ImGui::TableSetupColumn("cost", ImGuiTableColumnFlags_WidthFixed, ui.px(44));
    }
    ImGui::TableNextColumn();
    ImGui::TableNextColumn();
    ui.text(muted("Territory"));
    for (const Balance::Side& side : balance.sides) {
        ImGui::TableNextColumn();
        side_badge(side, ui);
    }
    for (const Balance::Side& side : balance.sides) {
        ImGui::PushID(&side);
        ImGui::TableNextColumn();
        side_badge(side, ui);
        ImGui::TableNextColumn();
        ui.value("Territory " + side.name, with_commas(side.territory), std::to_string(side.territory));
        for (std::size_t i = 0; i < side.costs.size(); ++i) {
            ImGui::TableNextColumn();
            if (&balance.sides[i] != &side) {
                ui.value(fmt::format("Cost {} {}", side.name, i + 1),
                         side.costs[i] ? format_cost(*side.costs[i]) : "none");
            }
        }
        ImGui::PopID();
    }
    ImGui::EndTable();
}

void balance_summary(const Balance& balance, Controls& ui) {
    const auto [least, most] = std::ranges::minmax_element(balance.sides, {}, &Balance::Side::territory);
    const std::string lead = fmt::format("side {} has {} more than side {}", most->name,
                                         count_of(most->territory - least->territory, "cell"), least->name);
    ui.facts({{"Territories", least->territory == most->territory ? "all equal" : lead},
              {"Contested", count_of(balance.contested, "cell")},
              {"Unreachable", count_of(balance.unreachable, "cell")}});
    ui.note("Each row is a side: the cells that it reaches most cheaply, then its path cost to each other "
            "start.");
}

void marker_list(const Workspace& state, Controls& ui) {
    const std::vector<Marker>& markers = state.document().markers;
    if (!markers.empty()) {
        ui.heading("Starts and notes");
    }
    for (std::size_t i = 0; i < markers.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::SmallButton("×")) {
            ui.send(RemoveMarker{i});
        }
        ui.name_item("Remove marker " + std::to_string(i));
        ui.tooltip("Remove it");
        ImGui::SameLine();
        const Marker& marker = markers[i];
        if (ui.row("Marker " + std::to_string(i),
                   (marker.kind == Marker::Kind::start ? "Start " : "") + shortened(marker.text, 60),
                   site_name(state, marker.site), marker.site == state.selection().picked())) {
            ui.send(GoTo{marker.site});
        }
        ui.tooltip(marker.text);
        ImGui::PopID();
    }
}

void show_panel(const Workspace& state, Controls& ui) {
    const auto& balance = state.feature<BalanceCheck>().balance();
    if (!balance) {
        const bool is_running = state.jobs().is_running(BalanceCheck::measuring);
        ui.note(is_running ? "Measuring…" : "Cancelled. The next edit measures it again.");
    } else if (!*balance) {
        ui.note((*balance).error().message(), ui.theme().error);
    } else if ((*balance)->sides.empty()) {
        ui.note("Place a start for each side. This panel then compares their territories and the paths "
                "between them.");
    } else {
        for (const Balance::Side& side : (*balance)->sides) {
            if (side.is_stranded) {
                ui.note("Start " + side.name + " is on an impassable or empty cell, so no path leads to it.",
                        ui.theme().warning);
            }
        }
        cost_table(**balance, ui);
        balance_summary(**balance, ui);
    }
    if (const Command* place = state.catalog().commands.named(state, "Place starts");
        place != nullptr && ui.button("Place or remove starts", line_width(), place->checked(state))) {
        ui.send(place->action(state));
    }
    marker_list(state, ui);
}

} // namespace

void add_widgets(FeatureWidgets& widgets) { widgets.panels[&balance_panel] = show_panel; }

} // namespace hexscope::app::balance
