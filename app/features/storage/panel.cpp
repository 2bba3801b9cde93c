#include "features/storage/storage_diagram.hpp"
#include "widgets/feature_widgets.hpp"

#include <bit>

namespace hexscope::app::storage {
namespace {

/// `describe` gives a kind's name and its summary.
template <typename Kind>
void choose_from(const char* control, const auto& kinds, Kind& chosen, auto describe, Controls& ui) {
    std::vector<std::string> names;
    std::vector<std::string> tips;
    for (const Kind kind : kinds) {
        names.emplace_back(describe(kind).first);
        tips.emplace_back(describe(kind).second);
    }
    const std::size_t current = index_in(kinds, chosen);
    chosen = kinds[ui.segments(control, names, current, tips).value_or(current)];
}

void setup_section(const Workspace& state, Controls& ui) {
    StorageSetup setup = storage_setup(state);
    const std::optional<Site> picked = state.selection().picked();
    const float width = line_width() - ui.px(130);
    if (const auto kind = ui.segments("Storage", {"2D board", "3D solid"}, setup.in_3d ? 1 : 0, {}, width)) {
        setup.in_3d = kind == 1;
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(!picked || setup.in_3d);
    if (ui.button("Centre on picked", line_width())) {
        setup.center = picked->cell();
    }
    ImGui::EndDisabled();
    ui.tooltip("Move the board on the map");
    const auto described = [](auto kind) { return std::pair(name(kind), summary(kind)); };
    if (setup.in_3d) {
        choose_from("Layout", packings, setup.solid.packing, described, ui);
        ui.caption("Size N", 92);
        ui.stepper("Size", setup.solid.size, 1, StorageSetup::max_solid_size);
    } else if (choose_from("Layout", all_layouts, setup.board.layout, described, ui); setup.is_rectangle()) {
        ui.caption("Width W", 92);
        ui.stepper("Width", setup.board.width, 1, StorageSetup::max_radius);
        ui.caption("Height H", 92);
        ui.stepper("Height", setup.board.height, 1, StorageSetup::max_radius);
        ui.caption("Shifted", 92);
        const auto as_convention = [](Stagger each) {
            return std::pair(offset_convention(each).name, offset_convention(each).summary);
        };
        choose_from("Stagger", staggers, setup.board.stagger, as_convention, ui);
    } else {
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
    ui.send_change(storage_setup(state), setup);
}

void formula_section(const Workspace& state, Controls& ui) {
    const StorageSetup& setup = storage_setup(state);
    ui.heading("Index");
    // A fixed height keeps the rest of the panel still while the mouse moves.
    const float end = ImGui::GetCursorPosY() + ui.px(80);
    ui.value("Formula", setup.in_3d ? index_formula(setup.solid.packing) : index_formula(setup.board.layout));
    const std::optional<Coord> slot = focused_slot(state);
    if (const std::optional<Site> site = slot ? setup.site_at(*slot, 0) : std::nullopt) {
        const auto lines = setup.in_3d ? worked_index(setup.solid, *site)
                                       : worked_index(setup.board, site->cell() - setup.center);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            ui.value("Index line " + std::to_string(i), lines[i]);
        }
        ui.note("It and its neighbours touch " +
                count_of(std::ssize(touched_lines(setup, state.stacking(), *slot)), "cache line") + '.');
    } else if (slot) {
        ui.note(fmt::format("Slot {} is wasted: no {} maps to it.", *slot,
                            setup.in_3d ? "site" : "cell of the board"));
    } else {
        ui.note("Point at a cell of the board, or at a slot of its memory, to fill the formula in.");
    }
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), end));
}

void cost_table(const StorageSetup& setup, std::span<const LayoutCost> costs, Controls& ui) {
    const auto flags = ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX | ImGuiTableFlags_SizingStretchSame;
    if (!ImGui::BeginTable("costs", 5, flags)) {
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
    for (const LayoutCost& cost : costs) {
        ImGui::TableNextColumn();
        ui.text(Span{cost.name, cost.name == chosen ? TextRole::accent : TextRole::muted});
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

struct StoragePanel {
    std::optional<std::pair<StorageSetup, Stacking>> costed;
    std::vector<LayoutCost> costs;

    void operator()(const Workspace& state, Controls& ui) {
        const StorageSetup& setup = storage_setup(state);
        setup_section(state, ui);
        ui.facts(storage_facts(setup));
        formula_section(state, ui);
        if (!setup.is_rectangle()) {
            ui.heading(setup.in_3d ? "Waste against size" : "Waste against radius");
            const glm::dvec2 plot{line_width(), ui.px(88)};
            ui.picture(waste_plot(setup, plot, ui.pen()), plot);
        }
        ui.heading("Bytes and cache lines");
        if (costed != std::pair(setup, state.stacking())) {
            costed = {setup, state.stacking()};
            costs = layout_costs(setup, state.stacking());
        }
        cost_table(setup, costs, ui);
    }
};

MouseHint storage_canvas(const Workspace& state, Rect area, Controls& ui) {
    const StorageDiagram diagram(state, area.size, ui.pen().scale);
    const CanvasMouse mouse = read_mouse("Storage diagram", area, ui);
    ui.paint({Box{{0, 0}, area.size, ui.theme().canvas}}, area.low);
    paint_clipped(diagram.draw(), area, ui);
    const std::optional<Coord> slot = mouse.over ? diagram.slot_at(mouse.pixel) : std::nullopt;
    if (!slot) {
        return std::nullopt;
    }
    if (mouse.click) {
        ui.send(ClickSlot{*slot, *mouse.click});
    }
    ui.send(PointAtSlot{*slot});
    return "Click: pick this slot's cell   Shift-click: add";
}

} // namespace

void add_widgets(FeatureWidgets& widgets) {
    widgets.panels[&storage_panel] = StoragePanel();
    widgets.canvases[&storage_panel] = storage_canvas;
}

} // namespace hexscope::app::storage
