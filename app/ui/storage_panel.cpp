#include "ui/storage_panel.hpp"

#include "explain/index_formula.hpp"
#include "scene/charts.hpp"
#include "scene/storage_diagram.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <bit>

namespace hexscope::ui {
namespace {

using workspace::StorageSetup;

template <typename Kind, std::size_t Count>
void layout_choice(const std::array<Kind, Count>& kinds, Kind& chosen, Controls& ui) {
    std::vector<std::string> names;
    std::vector<std::string> tips;
    for (const Kind kind : kinds) {
        names.emplace_back(name(kind));
        tips.emplace_back(summary(kind));
    }
    ui.segments_of("Layout", names, chosen, tips);
}

void setup_section(const workspace::Workspace& state, Controls& ui) {
    StorageSetup setup = state.storage();
    const std::optional<Site> picked = state.selection().picked();
    if (const auto kind = ui.segments("Storage", {"2D board", "3D solid"}, setup.in_3d ? 1 : 0, {},
                                      line_width() - ui.px(130))) {
        setup.in_3d = kind == 1;
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(!picked || setup.in_3d);
    if (ui.button("Centre on picked", line_width())) {
        setup.center = picked->cell();
    }
    ImGui::EndDisabled();
    ui.tooltip("Move the board on the map");
    if (setup.in_3d) {
        layout_choice(packings, setup.solid.packing, ui);
        ui.caption("Size N", 92);
        ui.stepper("Size", setup.solid.size, 1, StorageSetup::max_solid_size);
    } else {
        layout_choice(layouts, setup.board.layout, ui);
        ui.caption("Radius N", 92);
        ui.stepper("Radius", setup.board.radius, 0, StorageSetup::max_radius);
    }
    ui.caption("Bytes a slot", 92);
    const auto doublings =
        static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(setup.slot_bytes)));
    setup.slot_bytes =
        Coord{1} << ui.segments("Bytes", {"1", "2", "4", "8", "16", "32"}, doublings).value_or(doublings);
    if (setup.in_3d && !state.stacking().is_fcc()) {
        ui.note("The cubic and square layouts need the fcc stacking.");
    }
    ui.send_change(state.storage(), setup);
}

void formula_section(const workspace::Workspace& state, Controls& ui) {
    const StorageSetup& setup = state.storage();
    ui.heading("Index");
    // A fixed height keeps the rest of the panel still while the mouse moves.
    const float end = ImGui::GetCursorPosY() + ui.px(80);
    ui.value("Formula", setup.in_3d ? explain::index_formula(setup.solid.packing)
                                    : explain::index_formula(setup.board.layout));
    const std::optional<Coord> slot = scene::focused_slot(state);
    if (const std::optional<Site> site = slot ? setup.site_at(*slot, 0) : std::nullopt) {
        const auto lines = setup.in_3d ? explain::worked_index(setup.solid, *site)
                                       : explain::worked_index(setup.board, site->cell() - setup.center);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            ui.value("Index line " + std::to_string(i), lines[i]);
        }
        ui.note("It and its neighbours touch " +
                count_of(std::ssize(scene::touched_lines(state, *slot)), "cache line") + '.');
    } else if (slot) {
        ui.note(fmt::format("Slot {} is wasted: no {} maps to it.", *slot,
                            setup.in_3d ? "site" : "cell of the board"));
    } else {
        ui.note("Point at a cell of the board, or at a slot of its memory, to fill the formula in.");
    }
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), end));
}

} // namespace

void StoragePanel::comparison(const workspace::Workspace& state, Controls& ui) {
    const StorageSetup& setup = state.storage();
    if (costed_ != std::pair(setup, state.stacking())) {
        costed_ = {setup, state.stacking()};
        costs_ = scene::layout_costs(setup, state.stacking());
    }
    if (!ImGui::BeginTable("costs", 5,
                           ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX |
                               ImGuiTableFlags_SizingStretchSame)) {
        return;
    }
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthFixed, ui.px(96));
    for (const char* title : {"Layout", "Cells", "Bytes", "Lines", "At worst"}) {
        ImGui::TableNextColumn();
        ui.note(title);
        ui.tooltip(
            "Lines is the mean number of 64-byte cache lines touched in visiting a cell and its neighbours");
    }
    const std::string_view chosen = setup.in_3d ? name(setup.solid.packing) : name(setup.board.layout);
    for (const scene::LayoutCost& cost : costs_) {
        ImGui::TableNextColumn();
        ui.text(explain::Span{cost.name, cost.name == chosen ? explain::Ink::accent : explain::Ink::muted});
        ImGui::TableNextColumn();
        ui.value(cost.name + " cells", with_commas(cost.cells), std::to_string(cost.cells));
        ImGui::TableNextColumn();
        ui.value(cost.name + " bytes", with_commas(cost.bytes), std::to_string(cost.bytes));
        ImGui::TableNextColumn();
        ui.value(cost.name + " mean", fmt::format("{:.2f}", cost.mean_lines));
        ImGui::TableNextColumn();
        ui.value(cost.name + " worst", std::to_string(cost.worst_lines));
    }
    ImGui::EndTable();
}

void StoragePanel::show(const workspace::Workspace& state, Controls& ui) {
    setup_section(state, ui);
    ui.facts(scene::storage_facts(state.storage()));
    formula_section(state, ui);
    ui.heading(state.storage().in_3d ? "Waste against size" : "Waste against radius");
    const glm::dvec2 plot{line_width(), ui.px(88)};
    ui.picture(scene::waste_plot(state.storage(), plot, ui.pen()), plot);
    ui.heading("Bytes and cache lines");
    comparison(state, ui);
}

} // namespace hexscope::ui
