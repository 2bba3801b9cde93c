#include "features/paint/panel.hpp"

#include "drawing/art/symbols.hpp"

#include <hexscope/edit/markers.hpp>

namespace hexscope::app::paint {
namespace {

constexpr double paint_caption = 62;

/// The field for the picked cell's note or name. `noted` is the revision of the selection for which it last
/// took the keyboard.
void marker_field(const Workspace& state, std::uint64_t& noted, const PaintSetup& setup, Controls& ui) {
    const std::optional<Site> site = state.selection().picked();
    const std::uint64_t selection = state.map().revisions().selection;
    const bool is_new_pick = std::exchange(noted, selection) != selection;
    const bool is_note = setup.tool == EditTool::note;
    ui.note(is_note ? "Click a cell, type its note, and press Enter."
                    : "Click a cell, type its name, and press Enter. An empty name removes it.");
    if (!site) {
        return;
    }
    const Marker* own = is_note ? find_marker(state.document(), Marker::Kind::note, *site)
                                : find_name(state.document(), *site, setup.name_kind);
    ui.caption(is_note ? "Note" : "Name", paint_caption);
    if (is_new_pick) {
        ImGui::SetKeyboardFocusHere();
    }
    if (const auto text =
            ui.settled_field(is_note ? "Note" : "Place name", "None", own != nullptr ? own->text : "")) {
        ui.send(is_note ? Action(SetNote{*site, *text}) : SetName{*site, setup.name_kind, *text});
    }
}

void name_size_choice(const Workspace& state, PaintSetup& setup, Controls& ui) {
    using Kind = Marker::Kind;
    const Kind before = setup.name_kind;
    ui.caption("Size", paint_caption);
    ui.segments_of("Name size", setup.name_kind,
                   {{Kind::small_name, "Small", "For a village. It is the first to go as the view zooms out"},
                    {Kind::name, "Medium", "For a town"},
                    {Kind::large_name, "Large", "For a city"},
                    {Kind::area_name, "Area", "Spaced letters, for a sea, a forest or a range"}});
    const std::optional<Site> site = state.selection().picked();
    if (const Marker* own =
            site && setup.name_kind != before ? find_name(state.document(), *site, before) : nullptr) {
        ui.send(ResizeName{*own, setup.name_kind});
    }
}

/// What the tools work on.
void subject_choice(const Workspace& state, const PaintSetup& setup, Controls& ui) {
    constexpr std::array kinds{ChannelKind::category, ChannelKind::feature, ChannelKind::region};
    const Channel* channel = editor_of(state).channel();
    const std::size_t of_channel = channel != nullptr ? index_in(kinds, channel->kind) % kinds.size() : 0;
    const std::size_t current = row_of(setup.tool).draws_links() ? 3
                                : setup.tool == EditTool::name   ? 4
                                                                 : of_channel;
    const Labels tips{"The ground, with its costs", "Towns, castles and the like, which stand on any terrain",
                      "Named areas, whose borders draw themselves", "Rivers, roads, walls and the like",
                      "The names of places and areas"};
    if (const auto chosen =
            ui.segments("Subject", {"Terrain", "Features", "Regions", "Links", "Names"}, current, tips)) {
        ui.send(*chosen < kinds.size() ? Action(PaintKind{kinds[*chosen]})
                                       : UseTool{*chosen == 3 ? EditTool::link : EditTool::name});
    }
}

void symmetry_section(const Workspace& state, PaintSetup& setup, Controls& ui) {
    Symmetry& symmetry = setup.symmetry;
    ui.heading("Symmetry");
    symmetry_choice(symmetry.kind, ui);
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
        subject_choice(state, setup, ui);
        if (row_of(setup.tool).draws_links()) {
            link_section(state, setup, ui);
        } else if (setup.tool == EditTool::note || setup.tool == EditTool::name) {
            setup.tool == EditTool::name ? name_size_choice(state, setup, ui) : void();
            marker_field(state, noted, setup, ui);
        } else {
            ui.caption("Radius", paint_caption);
            ui.stepper("Brush radius", setup.radius, 0, Brush::max_radius);
            ui.tooltip(ui.with_shortcut("Smaller brush") + ", " + ui.with_shortcut("Larger brush"));
            value_section(state, palette, setup, ui);
        }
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
    for (const ChannelKind kind : {ChannelKind::category, ChannelKind::feature, ChannelKind::region,
                                   ChannelKind::number, ChannelKind::text, ChannelKind::tile}) {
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

void tool_buttons(EditTool chosen, Controls& ui) {
    constexpr int columns = 4;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(2), ui.px(2)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ui.px(9)});
    const float width = shared_width(columns);
    for (const ToolRow& row : tool_table()) {
        if (row.tool == EditTool::build) {
            continue;
        }
        if ((&row - tool_table().data()) % columns != 0) {
            ImGui::SameLine();
        }
        if (ui.button(std::string("##") + row.button, width, row.tool == chosen)) {
            ui.send(UseTool{row.tool});
        }
        ui.name_item(std::string("Tool: ") + row.button);
        ui.paint(tool_icon(row.icon, to_glm(ImGui::GetItemRectSize()) / 2.0, ui.px(22), ui.theme().text),
                 to_glm(ImGui::GetItemRectMin()));
        ui.tooltip(RichText(ui.with_shortcut(row.command)) << muted(std::string("   ") + row.hint));
    }
    ImGui::PopStyleVar(2);
    const ToolRow& build = row_of(EditTool::build);
    if (ui.button(build.command, line_width(), chosen == build.tool)) {
        ui.send(UseTool{build.tool});
    }
    ui.tooltip(RichText(ui.with_shortcut(build.command)) << muted(std::string("   ") + build.hint));
    ui.note(chosen == build.tool ? "Its tools are on the right" : row_of(chosen).command);
}

/// The tools and the channels, at the top of the sidebar.
void design_sidebar(const Workspace& state, Controls& ui) {
    if (state.mode() != &design_mode) {
        return;
    }
    const PaintSetup& setup = editor_of(state).setup();
    tool_buttons(setup.tool, ui);
    channel_list(state, setup.channel_id, ui);
    channel_buttons(state, ui);
}

} // namespace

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

void symmetry_choice(SymmetryKind& kind, Controls& ui) {
    using enum SymmetryKind;
    ui.segments_of("Symmetry", kind,
                   {{none, "None", "Paint each cell once"},
                    {two_turns, "2 turns", "For two players"},
                    {three_turns, "3 turns", "For three players"},
                    {six_turns, "6 turns", "For six players"},
                    {mirror, "Mirror", "For two players"},
                    {two_mirrors, "2 mirrors", "For four players: a hex grid has no quarter turn"}},
                   0, 3);
}

void add_widgets(FeatureWidgets& widgets) {
    widgets.panels[&generate_panel] = generator_panel;
    widgets.panels[&paint_panel] = PaintPanel();
    widgets.panels[&build_panel] = BuildPanel();
    widgets.panels[&map_panel] = MapPanel();
    widgets.sidebar_tools.emplace_back(design_sidebar);
}

} // namespace hexscope::app::paint
