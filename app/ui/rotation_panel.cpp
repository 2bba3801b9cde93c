#include "ui/panels.hpp"

#include "scene/turn_account.hpp"
#include "ui/commands.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::ui {
namespace {

void axis_choice(const workspace::Workspace& state, Turn& turn, Controls& ui) {
    std::vector<std::string> labels;
    for (const LatticeAxis& axis : lattice_axes) {
        const char* kind = axis.degrees == 120 ? "across hexagonal layers" : "across square layers";
        labels.push_back(
            fmt::format("{}: {}", axis.name, axis.degrees == 180 ? "along a straight row" : kind));
    }
    labels.resize(state.stacking().is_fcc() ? labels.size() : 1);
    ui.caption("Axis", 44);
    ImGui::SetNextItemWidth(std::max(line_width() - ui.px(98), 1.0F));
    if (const auto chosen = ui.choice("Axis", labels,
                                      std::find(lattice_axes.begin(), lattice_axes.end(), turn.axis) -
                                          lattice_axes.begin())) {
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

void pivot_line(const workspace::Workspace& state, workspace::RotationSetup& setup, Controls& ui) {
    ui.caption("Pivot", 44);
    ImGui::BeginDisabled(!state.selection().picked());
    if (ui.button("Use picked")) {
        setup.pivot = *state.selection().picked();
    }
    ImGui::EndDisabled();
    ui.tooltip("Or right-click a cell. " + with_shortcut("Place the pivot"));
    ImGui::SameLine(0, ui.px(10));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
    ui.value("Pivot cell", scene::site_name(state, state.rotation().pivot));
}

template <typename Move>
void two_way_buttons(const std::array<std::string, 2>& labels, const std::array<const char*, 2>& commands,
                     Controls& ui) {
    for (const std::size_t way : {0, 1}) {
        if (ui.button(labels[way], way == 0 ? shared_width(2) : line_width())) {
            ui.send(Move{way == 0 ? -1 : 1});
        }
        ui.tooltip(with_shortcut(commands[way]));
        if (way == 0) {
            ImGui::SameLine();
        }
    }
}

void account_section(const workspace::Workspace& state, Controls& ui) {
    const scene::TurnAccount account = scene::turn_account(state);
    if (account.title.empty()) {
        ui.note("Click a cell to see each step of its turn. Shift-click adds more cells, and right-click "
                "moves the pivot.");
        return;
    }
    ui.heading(account.title);
    if (!account.failure.empty()) {
        ui.note(account.failure, ui.theme().error);
    }
    if (account.overwritten > 0) {
        ui.note("It covers " + count_of(account.overwritten, "filled cell") + ". " + with_shortcut("Undo") +
                    " brings all back.",
                ui.theme().warning);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(6), ui.px(1)});
    for (std::size_t i = 0; i < account.steps.size(); ++i) {
        ui.note(fmt::format("{}. {}", i + 1, account.steps[i].title));
        ImGui::Indent(ui.px(14));
        for (std::size_t line = 0; line < account.steps[i].lines.size(); ++line) {
            ui.value(fmt::format("Step {}.{}", i + 1, line), account.steps[i].lines[line]);
        }
        ImGui::Unindent(ui.px(14));
        ImGui::Dummy({0, ui.px(3)});
    }
    ImGui::PopStyleVar();
    ui.facts(account.results);
}

} // namespace

void rotation_panel(const workspace::Workspace& state, Controls& ui) {
    workspace::RotationSetup setup = state.rotation();
    pivot_line(state, setup, ui);
    axis_choice(state, setup.turn, ui);
    ImGui::BeginDisabled(!state.selection().picked());
    two_way_buttons<workspace::TurnSelection>({"↺ Counter-clockwise", "Clockwise ↻"},
                                              {"Turn counter-clockwise", "Turn clockwise"}, ui);
    ImGui::EndDisabled();
    ui.checkbox("Move the cells' contents too", setup.moves_values);
    ui.tooltip("Otherwise only the selection moves. " + with_shortcut("Undo") + " puts them back.");
    account_section(state, ui);

    ui.heading("Spin a ring");
    ui.caption("Ring", 44);
    const bool resized =
        ui.stepper("Ring", setup.ring, 1,
                   std::max<Coord>(12, std::min(setup.ring + 1, workspace::RotationSetup::max_ring)));
    ui.send_change(state.rotation(), setup);
    if (ui.button("Select ring", shared_width(3)) || resized) {
        ui.send(workspace::SelectRing{});
    }
    ImGui::SameLine();
    two_way_buttons<workspace::SpinSelection>({"Step back", "Step on"}, {"Spin back", "Spin forward"}, ui);
    ui.facts(scene::ring_facts(state));
}

} // namespace hexscope::ui
