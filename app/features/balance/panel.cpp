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

void holding_row(const Balance& balance, std::size_t at, bool is_lit, Controls& ui) {
    const Balance::Holding& holding = balance.holdings[at];
    ImGui::TableNextColumn();
    if (ui.row("Holding: " + holding.label, holding.label, {}, is_lit)) {
        ui.send(LightHolding{is_lit ? "" : holding.label});
    }
    ui.tooltip("Outline the cells of " + holding.label);
    for (const Balance::Side& side : balance.sides) {
        ImGui::TableNextColumn();
        const auto is_ahead_of = [&](const Balance::Side& other) {
            return side.counts[at] > other.counts[at] * (1 + 1e-9);
        };
        const bool is_ahead =
            std::ranges::any_of(balance.sides, is_ahead_of) &&
            side.counts[at] >= std::ranges::max(balance.sides, {}, [&](const Balance::Side& each) {
                                   return each.counts[at];
                               }).counts[at];
        const std::string nearest = side.nearest[at] ? format_cost(*side.nearest[at]) : "–";
        ui.value(fmt::format("Holds {} {}", side.name, holding.label),
                 RichText(Span{format_cost(side.counts[at]), is_ahead ? TextRole::accent : TextRole::plain})
                     << muted(" (" + nearest + ')'),
                 "", {}, small_text);
    }
}

void start_rows(const Balance& balance, Controls& ui) {
    for (std::size_t to = 0; to < balance.sides.size(); ++to) {
        ImGui::TableNextColumn();
        ui.text(muted("To start " + shortened(balance.sides[to].name, 4)));
        for (const Balance::Side& side : balance.sides) {
            ImGui::TableNextColumn();
            if (&balance.sides[to] != &side) {
                ui.value(fmt::format("Cost {} {}", side.name, to + 1),
                         side.costs[to] ? format_cost(*side.costs[to]) : "no path", "", {}, small_text);
            }
        }
    }
}

void balance_table(const Balance& balance, const Balance::Holding* lit, Controls& ui) {
    const int sides = static_cast<int>(balance.sides.size());
    const bool scrolls = sides > 4;
    const auto rows = static_cast<double>(balance.holdings.size() + balance.sides.size());
    const int flags =
        ImGuiTableFlags_RowBg | (scrolls ? ImGuiTableFlags_ScrollX : ImGuiTableFlags_SizingStretchSame);
    if (!ImGui::BeginTable("balance", sides + 1, flags, {0, scrolls ? ui.px(20 * rows + 60) : 0})) {
        return;
    }
    ImGui::TableSetupScrollFreeze(1, 0);
    ImGui::TableSetupColumn("what", ImGuiTableColumnFlags_WidthFixed, ui.px(sides > 3 ? 98 : 120));
    for (int side = 0; side < sides && scrolls; ++side) {
        ImGui::TableSetupColumn("side", ImGuiTableColumnFlags_WidthFixed, ui.px(58));
    }
    ImGui::TableNextColumn();
    for (const Balance::Side& side : balance.sides) {
        ImGui::TableNextColumn();
        side_badge(side, ui);
    }
    ImGui::TableNextColumn();
    ui.text(muted("Territory"));
    for (const Balance::Side& side : balance.sides) {
        ImGui::TableNextColumn();
        ui.value("Territory " + side.name, with_commas(side.territory), std::to_string(side.territory));
    }
    for (const bool is_prize : {true, false}) {
        for (std::size_t at = 0; at < balance.holdings.size(); ++at) {
            if (balance.holdings[at].is_prize == is_prize) {
                holding_row(balance, at, &balance.holdings[at] == lit, ui);
            }
        }
    }
    start_rows(balance, ui);
    ImGui::EndTable();
    ui.note(
        "Each side's territory is the cells that it reaches most cheaply. Click a row to outline its cells.");

    ui.facts({{"Contested", count_of(balance.contested, "cell")},
              {"Unreachable", count_of(balance.unreachable, "cell")}});
}

void marker_list(const Workspace& state, Controls& ui) {
    const std::vector<Marker>& markers = state.document().markers;
    if (!markers.empty()) {
        ui.heading("Starts, notes and names");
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
    const auto& check = state.feature<BalanceCheck>();
    const auto& balance = check.balance();
    if (!balance) {
        const bool is_running = state.jobs().is_running(BalanceCheck::measuring);
        ui.note(is_running ? "Measuring…" : "Cancelled. The next edit measures it again.");
    } else if (!*balance) {
        ui.note((*balance).error().message(), ui.theme().error);
    } else if ((*balance)->sides.empty()) {
        ui.note("Place a start for each side. This panel then compares what they hold, and the paths between "
                "them.");
    } else {
        for (const Balance::Side& side : (*balance)->sides) {
            if (side.is_stranded) {
                ui.note("Start " + side.name + " is on an impassable or empty cell, so no path leads to it.",
                        ui.theme().warning);
            }
        }
        ui.value("Verdict", check.verdict().sentence);
        ui.note("How much each side holds (its cost to the nearest)");
        balance_table(**balance, check.lit(), ui);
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
