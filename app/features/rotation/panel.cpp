#include "features/rotation/rotation.hpp"
#include "widgets/feature_widgets.hpp"

namespace hexscope::app::rotation {
namespace {

void axis_choice(const Workspace& state, Turn& turn, Controls& ui) {
    std::vector<std::string> labels;
    for (const LatticeAxis& axis : lattice_axes) {
        const char* kind = axis.degrees == 120 ? "across hexagonal layers" : "across square layers";
        labels.push_back(
            fmt::format("{}: {}", axis.name, axis.degrees == 180 ? "along a straight row" : kind));
    }
    labels.resize(state.stacking().is_fcc() ? labels.size() : 1);
    ui.caption("Axis", 44);
    ImGui::SetNextItemWidth(std::max(line_width() - ui.px(98), 1.0F));
    const std::size_t current = std::ranges::find(lattice_axes, turn.axis) - lattice_axes.begin();
    if (const auto chosen = ui.choice("Axis", labels, current)) {
        turn = {lattice_axes[*chosen], *chosen == 0 ? 60 : lattice_axes[*chosen].degrees};
    }
    std::vector<std::string> angles{fmt::format("{}°", turn.step())};
    if (turn.step() < 180) {
        angles.push_back(fmt::format("{}°", 2 * turn.step()));
    }
    ImGui::SameLine();
    if (const auto steps = ui.segments("Angle", angles, magnitude(turn.degrees) / turn.step() - 1)) {
        turn.degrees = turn.step() * static_cast<Coord>(*steps + 1);
    }
}

void pivot_line(const Workspace& state, Controls& ui) {
    ui.caption("Pivot", 44);
    const std::optional<Site> picked = state.selection().picked();
    ui.action_button("Use picked", SetPivot{picked.value_or(Site{})}, 0, picked.has_value());
    ui.tooltip("Or right-click a cell. " + ui.with_shortcut("Place the pivot"));
    ImGui::SameLine(0, ui.px(10));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
    ui.value("Pivot cell", site_name(state, state.moves().pivot()));
}

void readout_section(const Workspace& state, Controls& ui) {
    const RotationReadout readout = rotation_readout(state);
    if (readout.title.empty()) {
        ui.note("Click a cell to see each step of its turn. Shift-click adds more cells, and right-click "
                "moves the pivot.");
        return;
    }
    ui.heading(readout.title);
    if (!readout.failure.empty()) {
        ui.note(readout.failure, ui.theme().error);
    }
    if (readout.overwritten > 0) {
        ui.note("It covers " + count_of(readout.overwritten, "filled cell") + ". " +
                    ui.with_shortcut("Undo") + " brings all back.",
                ui.theme().warning);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(6), ui.px(1)});
    for (std::size_t i = 0; i < readout.steps.size(); ++i) {
        ui.note(fmt::format("{}. {}", i + 1, readout.steps[i].title));
        ImGui::Indent(ui.px(14));
        for (std::size_t line = 0; line < readout.steps[i].lines.size(); ++line) {
            ui.value(fmt::format("Step {}.{}", i + 1, line), readout.steps[i].lines[line]);
        }
        ImGui::Unindent(ui.px(14));
        ImGui::Dummy({0, ui.px(3)});
    }
    ImGui::PopStyleVar();
    ui.facts(readout.results);
}

void show_panel(const Workspace& state, Controls& ui) {
    RotationSetup setup = rotation_setup(state);
    pivot_line(state, ui);
    axis_choice(state, setup.turn, ui);
    ImGui::BeginDisabled(!state.selection().picked());
    ui.action_button("↺ Counter-clockwise", TurnSelection{-1}, shared_width(2));
    ui.tooltip(ui.with_shortcut("Turn counter-clockwise"));
    ImGui::SameLine();
    ui.action_button("Clockwise ↻", TurnSelection{1}, line_width());
    ui.tooltip(ui.with_shortcut("Turn clockwise"));
    ImGui::EndDisabled();
    ui.checkbox("Move the cells' contents too", setup.moves_values);
    ui.tooltip("Otherwise only the selection moves. " + ui.with_shortcut("Undo") + " puts them back.");
    readout_section(state, ui);

    ui.heading("Spin a ring");
    ui.caption("Ring", 44);
    const Coord largest = std::clamp<Coord>(setup.ring + 1, 12, RotationSetup::max_ring);
    const bool resized = ui.stepper("Ring", setup.ring, 1, largest);
    ui.send_change(rotation_setup(state), setup);
    if (ui.button("Select ring", shared_width(3)) || resized) {
        ui.send(SelectRing{});
    }
    ImGui::SameLine();
    ui.action_button("Step back", SpinSelection{-1}, shared_width(2));
    ui.tooltip(ui.with_shortcut("Spin back"));
    ImGui::SameLine();
    ui.action_button("Step on", SpinSelection{1}, line_width());
    ui.tooltip(ui.with_shortcut("Spin forward"));
    ui.facts(ring_facts(state));
}

void click_tool_choice(const Workspace& state, Controls& ui) {
    if (RotationSetup setup = rotation_setup(state); state.mode() == &geometry_mode) {
        ui.segments_of("Tool", setup.places_pivot,
                       {{false, "Select", "Click picks a cell; shift-click adds one"},
                        {true, "Pivot", ui.with_shortcut("Place the pivot") + ", or right-click a cell"}});
        ui.send_change(rotation_setup(state), setup);
    }
}

} // namespace

void add_widgets(FeatureWidgets& widgets) {
    widgets.panels[&rotation_panel] = show_panel;
    widgets.sidebar_tools.emplace_back(click_tool_choice);
}

} // namespace hexscope::app::rotation
