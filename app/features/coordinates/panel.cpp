#include "drawing/cell_formulas.hpp"
#include "drawing/views/readouts.hpp"
#include "features/coordinates/readouts.hpp"
#include "widgets/feature_widgets.hpp"

#include <hexscope/notation/cell_text.hpp>

namespace hexscope::app::coordinates {
namespace {

void notation_cell(const char* column, const std::optional<Site>& site, const Convention& convention,
                   Controls& ui) {
    ImGui::TableNextColumn();
    if (!site) {
        ui.text(muted("–"));
        return;
    }
    // A long number shrinks to fit rather than break in two.
    const RichText text = colored(*site, convention);
    double points = body_text;
    for (const Span& number : text.spans()) {
        points = std::min(points, size_to_fit(number.text + ",,", line_width()) / ui.pen().scale);
    }
    ui.value(std::string(column) + ' ' + std::string(convention.name), text, format_cell(*site, convention),
             worked_sum(*site, convention), points);
}

void notation_table(const Workspace& state, bool engines, Controls& ui) {
    if (!ImGui::BeginTable(engines ? "engines" : "notations", 3,
                           ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX)) {
        return;
    }
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, ui.px(engines ? 158 : 104));
    ImGui::TableNextColumn();
    for (const char* title :
         {state.hover().site || !state.picking().last_hovered() ? "Hovered" : "Last hovered", "Picked"}) {
        ImGui::TableNextColumn();
        ui.heading(title, false);
    }
    for (const Convention& convention : conventions()) {
        if ((convention.group == ConventionGroup::engine) != engines ||
            (convention.needs_fcc && !state.stacking().is_fcc())) {
            continue;
        }
        ImGui::TableNextColumn();
        ui.text(Span{std::string(convention.name),
                     &convention == state.display().convention ? TextRole::accent : TextRole::muted});
        ui.tooltip(axis_names(convention) << "   " << convention.summary);
        notation_cell("Hovered", state.picking().last_hovered(), convention, ui);
        notation_cell("Picked", state.selection().picked(), convention, ui);
    }
    ImGui::EndTable();
}

void sums_section(const Workspace& state, Controls& ui) {
    const std::optional<Site> picked = state.selection().picked();
    const std::optional<Site> site = state.hover().site || !picked ? state.picking().last_hovered() : picked;
    if (!site) {
        ui.note("Point at a cell in either view, or click one to keep it here.");
        return;
    }
    std::vector<Fact> facts{{"q + r + s", worked_sum(*site, convention("cube"))},
                            {"R + S", worked_sum(*site, convention("triplex"))}};
    if (state.stacking().is_fcc()) {
        facts.push_back({"a + b + c + d", worked_sum(*site, convention("fcc"))});
    }
    ui.heading(site == picked ? "Sums for the picked cell" : "Sums for the hovered cell");
    ui.facts(facts);
}

struct GoToField {
    std::string typed;
    std::string problem;
    const Convention* convention = nullptr; ///< Null follows the labels.
};

void go_to_field(GoToField& field, const Workspace& state, Controls& ui) {
    const Convention* convention =
        field.convention != nullptr ? field.convention : state.display().convention;
    ImGui::SetNextItemWidth(std::max(line_width() - ui.px(136), 1.0F));
    const std::string hint = "Go to a cell: " + format_cell({3, -1, 0}, *convention);
    const bool entered = ui.text_field("Go to", hint.c_str(), field.typed);
    if (field.typed.empty()) {
        ui.tooltip("Type or paste a cell and press Enter. A name in front, as in \"odd-q 3,-1\", sets the "
                   "notation.");
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(line_width());
    if (ui.convention_choice("Go to notation", convention, state.stacking())) {
        field.convention = convention;
    }
    if (entered) {
        const Result<Site> site = parse_cell_to_go_to(state, field.typed, *convention);
        field.problem = site ? "" : site.error().message();
        if (site) {
            ui.send(GoTo{*site});
        }
    }
    if (!field.problem.empty()) {
        ui.note(field.problem, ui.theme().error);
    }
}

void show_panel(GoToField& field, const Workspace& state, Controls& ui) {
    go_to_field(field, state, ui);
    notation_table(state, false, ui);
    if (ui.fold("Engines", "Godot, Unity, Wesnoth and HexJSON")) {
        notation_table(state, true, ui);
    }
    sums_section(state, ui);
    ui.heading("Distance");
    if (const std::vector<Fact> facts = distance_facts(state); !facts.empty()) {
        ui.facts(facts);
    } else {
        ui.note("Pick a cell, then point at another or shift-click it.");
    }
    const std::optional<Site> picked = state.selection().picked();
    if (const auto values = picked ? values_at(state, *picked) : std::vector<Fact>(); !values.empty()) {
        ui.heading("In the picked cell");
        ui.facts(values);
    }
}

} // namespace

void add_widgets(FeatureWidgets& widgets) {
    widgets.panels[&coordinates_panel] = std::bind_front(show_panel, GoToField());
}

} // namespace hexscope::app::coordinates
