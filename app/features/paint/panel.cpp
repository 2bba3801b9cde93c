#include "features/paint/panel.hpp"

#include <hexscope/edit/markers.hpp>

namespace hexscope::app::paint {
namespace {

constexpr double paint_caption = 62;

/// `noted` is the revision of the selection for which the field last took the keyboard.
void note_field(const Workspace& state, std::uint64_t& noted, Controls& ui) {
    const std::optional<Site> site = state.selection().picked();
    const std::uint64_t selection = state.map().revisions().selection;
    const bool is_new_pick = std::exchange(noted, selection) != selection;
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
        ui.send(SetNote{*site, *text});
    }
}

void value_section(const Workspace& state, PaletteEditor& palette, PaintSetup& setup, Controls& ui) {
    const Channel* channel = editor_of(state).channel();
    if (channel == nullptr) {
        ui.note("This map has no channel to paint. Add one on the left, or start afresh in the Map panel.");
        if (!state.document().channels.empty()) {
            ui.action_button("Keep the data as channels", KeepData{}, line_width());
        }
    } else if (has_swatches(*channel)) {
        palette.show(state, *channel, ui);
    } else {
        const bool is_number = channel->kind == ChannelKind::number;
        ui.caption(is_number ? "Number" : "Text", paint_caption);
        ui.live_field("Paint value", is_number ? "Such as 2.5" : "What to write in the cells", setup.text);
        if (is_number) {
            range_editor(state, *channel, ui);
        }
    }
}

void symmetry_section(const Workspace& state, PaintSetup& setup, Controls& ui) {
    Symmetry& symmetry = setup.symmetry;
    ui.heading("Symmetry");
    using enum SymmetryKind;
    ui.segments_of("Symmetry", symmetry.kind,
                   {{none, "None", "Paint each cell once"},
                    {two_turns, "2 turns", "For two players"},
                    {three_turns, "3 turns", "For three players"},
                    {six_turns, "6 turns", "For six players"},
                    {mirror, "Mirror", "For two players"},
                    {two_mirrors, "2 mirrors", "For four players: a hex grid has no quarter turn"}},
                   0, 3);
    if (symmetry.kind == SymmetryKind::none) {
        return;
    }
    const bool has_mirror = mirror_count(symmetry.kind) > 0;
    if (ui.button("Place centre", shared_width(has_mirror ? 3 : 2), setup.tool == EditTool::center)) {
        setup.tool = EditTool::center;
    }
    ui.tooltip("Then click a cell's middle, an edge or a corner");
    ImGui::SameLine();
    ui.action_button("Find centre", FitSymmetry{}, has_mirror ? shared_width(2) : line_width());
    ui.tooltip("Choose the centre and mirrors that the fewest cells break");
    if (has_mirror) {
        ImGui::SameLine();
        symmetry.axis = (symmetry.axis + (ui.button("Turn 30°", line_width()) ? 1 : 0)) % 6;
    }
    ui.checkbox("Mark the cells that break it", setup.marks_breaks);
    if (const std::optional<SymmetryCheck>& check = editor_of(state).symmetry_check()) {
        const std::string cells = count_of(check->playable, "playable cell");
        ui.value("Breaks", check->broken == 0 ? "All " + cells + " keep it."
                                              : with_commas(check->broken) + " of " + cells + " break it.");
        if (check->lone > 0) {
            ui.action_button("Trim the map to match", EraseLoneCells{}, line_width());
            ui.tooltip("Erase " + count_of(check->lone, "cell") + " that would need a twin off the map");
        }
    }
}

void selection_section(const Workspace& state, Controls& ui) {
    const Editor& editor = editor_of(state);
    const Coord count = std::ssize(state.selection().sites);
    if (editor.is_pasting()) {
        ui.heading("Pasting");
        editor.landing()
            ? ui.note("Click to put it down; shift-click to stamp it and go on.", ui.theme().muted)
            : ui.note(editor.landing().error().cause, ui.theme().error);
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

struct PaintPanel {
    PaletteEditor palette;
    std::uint64_t noted = 0;

    void operator()(const Workspace& state, Controls& ui) {
        PaintSetup setup = editor_of(state).setup();
        ui.caption("Radius", paint_caption);
        ui.stepper("Brush radius", setup.radius, 0, Brush::max_radius);
        ui.tooltip(ui.with_shortcut("Smaller brush") + ", " + ui.with_shortcut("Larger brush"));
        setup.tool == EditTool::note ? note_field(state, noted, ui)
                                     : value_section(state, palette, setup, ui);
        symmetry_section(state, setup, ui);
        ui.send_change(editor_of(state).setup(), setup);
        selection_section(state, ui);
    }
};

void add_channel_menu(const Workspace& state, Controls& ui) {
    if (ui.button("Add", shared_width(2) - ui.px(34))) {
        ImGui::OpenPopup("Add channel");
    }
    if (!ImGui::BeginPopup("Add channel")) {
        return;
    }
    for (const ChannelKind kind :
         {ChannelKind::category, ChannelKind::number, ChannelKind::text, ChannelKind::tile}) {
        if (kind == ChannelKind::tile &&
            std::ranges::count(state.document().channels, kind, &Channel::kind) == 0) {
            continue;
        }
        const std::string label = "A channel of " + std::string(name(kind));
        if (ImGui::Selectable(label.c_str())) {
            ui.send(AddChannel{kind});
        }
        ui.name_item(label);
    }
    ImGui::EndPopup();
}

void channel_buttons(const Workspace& state, Controls& ui) {
    const Channel* active = editor_of(state).channel();
    const std::vector<Channel>& own = state.map().shown().channels;
    const std::size_t index = active != nullptr ? active - own.data() : 0;
    ImGui::PushID("channel");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(2), ImGui::GetStyle().ItemSpacing.y});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    add_channel_menu(state, ui);
    ImGui::SameLine();
    ui.action_button("↑", MoveChannel{index, true}, ui.px(28), index + 1 < own.size());
    ui.tooltip("Raise the channel");
    ImGui::SameLine();
    ui.action_button("↓", MoveChannel{index, false}, ui.px(28), index > 0);
    ui.tooltip("Lower the channel");
    ImGui::SameLine();
    ui.action_button("Remove", RemoveChannel{index}, line_width(), active != nullptr);
    ImGui::PopStyleVar(2);
    if (active != nullptr) {
        ImGui::PushID(static_cast<int>(active->id));
        ui.caption("Name", 52);
        if (const auto name = ui.settled_field("Channel name", "", active->name)) {
            ui.send(RenameChannel{index, *name});
        }
        ImGui::PopID();
    }
    ImGui::PopID();
}

/// The tools and the channels, at the top of the sidebar.
void design_sidebar(const Workspace& state, Controls& ui) {
    if (state.mode() != &design_mode) {
        return;
    }
    const PaintSetup& setup = editor_of(state).setup();
    std::vector<std::string> names;
    std::vector<std::string> tips;
    for (const ToolRow& row : tool_table()) {
        names.emplace_back(row.button);
        tips.push_back(ui.with_shortcut(row.command));
    }
    if (const auto chosen = ui.chips("Tool", names, &row_of(setup.tool) - tool_table().data(), 3, tips)) {
        ui.send(UseTool{tool_table()[*chosen].tool});
    }
    channel_list(state, setup.channel_id, ui);
    channel_buttons(state, ui);
}

} // namespace

void add_widgets(FeatureWidgets& widgets) {
    widgets.panels[&paint_panel] = PaintPanel();
    widgets.panels[&map_panel] = MapPanel();
    widgets.sidebar_tools.emplace_back(design_sidebar);
}

} // namespace hexscope::app::paint
