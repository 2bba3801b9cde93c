#include "ui/panels.hpp"

#include "ui/commands.hpp"

#include <hexscope/edit/markers.hpp>
#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::ui {
namespace {

using workspace::EditTool;
using workspace::PaintSetup;

constexpr double paint_caption = 62;

void note_field(const workspace::Workspace& state, Controls& ui) {
    const std::optional<Site> site = state.selection().picked();
    const std::uint64_t selection = state.draft().revisions().selection;
    const bool is_new_pick = std::exchange(ui.memory().noted_selection, selection) != selection;
    ui.note("Click a cell, type its note, and press Enter.");
    if (!site) {
        return;
    }
    const Marker* note = find_marker(state.document(), Marker::Kind::note, *site);
    ui.caption("Note", paint_caption);
    if (is_new_pick) {
        ImGui::SetKeyboardFocusHere();
    }
    if (const auto text = ui.settled_field("Note", "None", note != nullptr ? note->text : "")) {
        ui.send(workspace::SetNote{*site, *text});
    }
}

void value_section(const workspace::Workspace& state, PaintSetup& setup, Controls& ui) {
    const Channel* channel = state.editor().channel();
    if (setup.tool == EditTool::note) {
        note_field(state, ui);
    } else if (channel == nullptr) {
        ui.note("This map has no channel to paint. Add one on the left, or start afresh in the Map panel.");
        if (state.inspector().table() != nullptr) {
            ui.action_button("Keep the data as channels", workspace::KeepData{}, line_width());
        }
    } else if (channel->kind == ChannelKind::category || channel->kind == ChannelKind::tile) {
        palette_editor(state, *channel, ui);
    } else {
        const bool is_number = channel->kind == ChannelKind::number;
        ui.caption(is_number ? "Number" : "Text", paint_caption);
        ui.live_field("Paint value", is_number ? "Such as 2.5" : "What to write in the cells", setup.text);
        if (is_number) {
            range_editor(state, *channel, ui);
        }
    }
}

void symmetry_section(const workspace::Workspace& state, PaintSetup& setup, Controls& ui) {
    Symmetry& symmetry = setup.symmetry;
    ui.heading("Symmetry");
    if (const auto kind =
            ui.chips("Symmetry", {"None", "2 turns", "3 turns", "6 turns", "Mirror", "2 mirrors"},
                     static_cast<std::size_t>(symmetry.kind), 3,
                     {"Paint each cell once", "For two players", "For three players", "For six players",
                      "For two players", "For four players: a hex grid has no quarter turn"})) {
        symmetry.kind = static_cast<SymmetryKind>(*kind);
    }
    if (symmetry.kind == SymmetryKind::none) {
        return;
    }
    const bool has_mirror = symmetry.kind >= SymmetryKind::mirror;
    if (ui.button("Place centre", shared_width(has_mirror ? 3 : 2), setup.tool == EditTool::center)) {
        setup.tool = EditTool::center;
    }
    ui.tooltip("Then click a cell's middle, an edge or a corner");
    ImGui::SameLine();
    ui.action_button("Find centre", workspace::FitSymmetry{}, has_mirror ? shared_width(2) : line_width());
    ui.tooltip("Choose the centre and mirrors that the fewest cells break");
    if (has_mirror) {
        ImGui::SameLine();
        symmetry.axis = (symmetry.axis + (ui.button("Turn 30°", line_width()) ? 1 : 0)) % 6;
    }
    ui.checkbox("Mark the cells that break it", setup.marks_breaks);
    if (const std::optional<SymmetryCheck>& check = state.fairness().symmetry()) {
        ui.value("Breaks", check->broken == 0
                               ? fmt::format("All {} keep it.", count_of(check->playable, "playable cell"))
                               : fmt::format("{} of {} break it.", with_commas(check->broken),
                                             count_of(check->playable, "playable cell")));
        if (check->lone > 0) {
            ui.action_button("Trim the map to match", workspace::EraseLoneCells{}, line_width());
            ui.tooltip("Erase " + count_of(check->lone, "cell") + " that would need a twin off the map");
        }
    }
}

void selection_section(const workspace::Workspace& state, Controls& ui) {
    const workspace::Editor& editor = state.editor();
    const Coord count = std::ssize(state.selection().sites);
    if (editor.is_pasting()) {
        ui.heading("Pasting");
        ui.note(editor.landing() ? "Click to put it down; shift-click to stamp it and go on."
                                 : editor.landing().error().cause,
                editor.landing() ? ui.theme().muted : ui.theme().error);
    } else {
        ui.heading(count > 0 ? count_of(count, "cell") + " selected" : "Selection");
    }
    if (count == 0 && !editor.has_clip()) {
        ui.note("Drag with Select or Lasso, or click with the Wand. Drag the selection to move it.");
        return;
    }
    command_buttons(state,
                    {{"Copy", "Copy"},
                     {"Cut", "Cut"},
                     {"Paste", "Paste"},
                     {"Erase", "Erase the selection"},
                     {"Turn ↺", "Turn counter-clockwise"},
                     {"Turn ↻", "Turn clockwise"},
                     {"Mirror ↔", "Mirror left to right"},
                     {"Mirror ↕", "Mirror top to bottom"},
                     {"Spin ↺", "Spin back"},
                     {"Spin ↻", "Spin forward"},
                     {"Crop", "Crop to the selection"},
                     {"All", "Select all"}},
                    4, ui);
}

} // namespace

void paint_panel(const workspace::Workspace& state, Controls& ui) {
    PaintSetup setup = state.editor().setup();
    ui.caption("Radius", paint_caption);
    ui.stepper("Brush radius", setup.radius, 0, Brush::max_radius);
    ui.tooltip(with_shortcut("Smaller brush") + ", " + with_shortcut("Larger brush"));
    value_section(state, setup, ui);
    symmetry_section(state, setup, ui);
    ui.send_change(state.editor().setup(), setup);
    selection_section(state, ui);
}

} // namespace hexscope::ui
