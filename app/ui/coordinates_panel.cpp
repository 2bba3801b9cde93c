#include "ui/coordinates_panel.hpp"

#include "explain/coordinates.hpp"
#include "workspace/destination.hpp"

#include <hexscope/notation/cell_text.hpp>

namespace hexscope::ui {
namespace {

void notation_cell(const char* column, const std::optional<Site>& site, const Convention& form,
                   Controls& ui) {
    ImGui::TableNextColumn();
    if (!site) {
        ui.text(explain::muted("–"));
        return;
    }
    // A long number shrinks to fit rather than break in two.
    const explain::RichText text = explain::inked(*site, form);
    double points = scene::body_text;
    for (const explain::Span& number : text.spans()) {
        points = std::min(points, scene::size_to_fit(number.text + ",,", line_width()) / ui.pen().scale);
    }
    ui.value(std::string(column) + ' ' + std::string(form.name), text, format_cell(*site, form),
             explain::worked_sum(*site, form), points);
}

void notation_table(const workspace::Workspace& state, bool engines, Controls& ui) {
    if (!ImGui::BeginTable(engines ? "engines" : "notations", 3,
                           ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX)) {
        return;
    }
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, ui.px(engines ? 158 : 104));
    ImGui::TableNextColumn();
    for (const char* title :
         {state.hover().site || !state.last_hovered() ? "Hovered" : "Last hovered", "Picked"}) {
        ImGui::TableNextColumn();
        ui.heading(title, false);
    }
    for (const Convention& form : conventions()) {
        if ((form.group == ConventionGroup::engine) != engines ||
            (form.needs_fcc && !state.stacking().is_fcc())) {
            continue;
        }
        ImGui::TableNextColumn();
        ui.text(explain::Span{std::string(form.name), &form == state.display().convention
                                                          ? explain::Ink::accent
                                                          : explain::Ink::muted});
        ui.tooltip(explain::axis_names(form) << "   " << form.summary);
        notation_cell("Hovered", state.last_hovered(), form, ui);
        notation_cell("Picked", state.selection().picked(), form, ui);
    }
    ImGui::EndTable();
}

void sums_section(const workspace::Workspace& state, Controls& ui) {
    const std::optional<Site> picked = state.selection().picked();
    const std::optional<Site> site = state.hover().site || !picked ? state.last_hovered() : picked;
    if (!site) {
        ui.note("Point at a cell in either view, or click one to keep it here.");
        return;
    }
    std::vector<scene::Fact> facts{{"q + r + s", explain::worked_sum(*site, convention("cube"))},
                                   {"R + S", explain::worked_sum(*site, convention("triplex"))}};
    if (state.stacking().is_fcc()) {
        facts.push_back({"a + b + c + d", explain::worked_sum(*site, convention("fcc"))});
    }
    ui.heading(site == picked ? "Sums for the picked cell" : "Sums for the hovered cell");
    ui.facts(facts);
}

void distance_section(const workspace::Workspace& state, Controls& ui) {
    ui.heading("Distance");
    if (const auto pair = scene::measured_pair(state)) {
        ui.facts(scene::pair_facts(state, pair->first, pair->second));
    } else {
        ui.note("Pick a cell, then point at another or shift-click it.");
    }
}

} // namespace

void CoordinatesPanel::go_to_field(const workspace::Workspace& state, Controls& ui) {
    const Convention* form = typed_convention_ != nullptr ? typed_convention_ : state.display().convention;
    ImGui::SetNextItemWidth(std::max(line_width() - ui.px(136), 1.0F));
    const bool entered =
        ui.text_field("Go to", ("Go to a cell: " + format_cell({3, -1, 0}, *form)).c_str(), typed_);
    if (typed_.empty()) {
        ui.tooltip("Type or paste a cell and press Enter. A name in front, as in \"odd-q 3,-1\", sets the "
                   "notation.");
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(line_width());
    if (ui.convention_choice("Go to notation", form, state.stacking())) {
        typed_convention_ = form;
    }
    if (entered) {
        const Result<Site> site = workspace::parse_destination(state, typed_, *form);
        problem_ = site ? "" : site.error().message();
        if (site) {
            ui.send(workspace::GoTo{*site});
        }
    }
    if (!problem_.empty()) {
        ui.note(problem_, ui.theme().error);
    }
}

void CoordinatesPanel::show(const workspace::Workspace& state, Controls& ui) {
    go_to_field(state, ui);
    notation_table(state, false, ui);
    if (ui.fold("Engines", "Godot, Unity and Wesnoth")) {
        notation_table(state, true, ui);
    }
    sums_section(state, ui);
    distance_section(state, ui);
    if (const std::optional<Site> picked = state.selection().picked()) {
        if (const std::vector<scene::Fact> values = scene::values_at(state, *picked); !values.empty()) {
            ui.heading("In the picked cell");
            ui.facts(values);
        }
    }
}

} // namespace hexscope::ui
