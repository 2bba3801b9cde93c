#include "features/paint/builder.hpp"
#include "features/paint/world_maker.hpp"

namespace hexscope::app::paint {
namespace {

using State = const Workspace&;

bool is_designing(State state) { return state.mode() == &design_mode; }
bool can_paste(State state) { return is_designing(state) && editor_of(state).has_clip(); }
bool has_cells_to_edit(State state) { return is_designing(state) && has_selection(state); }
bool has_cells_to_turn(State state) { return has_cells_to_edit(state) || editor_of(state).is_pasting(); }

void add_edit_commands(CommandList& list) {
    list.start_group("Edit", 20, has_cells_to_edit);
    list.add("Cut", "Ctrl+X", Copy{true});
    list.add("Copy", "Ctrl+C", Copy{});
    list.add("Paste", "Ctrl+V", Paste{}).enabled = can_paste;
    list.start_group("Edit", 22, has_cells_to_edit);
    list.add("Erase the selection", "Delete", EraseSelection{});
    list.add("Crop to the selection", "", CropToSelection{});
    list.start_group("Edit", 30);
    list.add("Select all", "Ctrl+A", SelectAll{});
    list.start_group("Edit", 40, has_cells_to_turn);
    list.add("Turn clockwise", "R", TurnCells{1});
    list.add("Turn counter-clockwise", "Shift+R", TurnCells{-1});
    list.add("Mirror left to right", "M", MirrorSelection{true});
    list.add("Mirror top to bottom", "Shift+M", MirrorSelection{false});
    list.add("Flip upside down", "", FlipSelection{}).enabled = has_cells_to_edit;
    list.start_group("Edit", 41, is_designing);
    list.add("Spin forward", "S", SpinCells{1});
    list.add("Spin back", "Shift+S", SpinCells{-1});
}

void add_tool_commands(CommandList& list) {
    list.start_group("Tools");
    for (const ToolRow& row : tool_table()) {
        list.add(row.command, row.shortcut, UseTool{row.tool}).checked = [&row](State state) {
            return editor_of(state).setup().tool == row.tool;
        };
    }
    for (const BuildRow& row : build_table()) {
        list.add(std::string("Build: ") + row.name, "", UseBuildTool{row.tool});
    }
    list.start_group("Tools", 0, is_designing);
    const auto setup = [](State state) { return editor_of(state).setup(); };
    list.add_change("Smaller brush", "[", setup, [](PaintSetup& brush) { --brush.radius; });
    list.add_change("Larger brush", "]", setup, [](PaintSetup& brush) { ++brush.radius; });
}

} // namespace

void add_feature(Catalog& catalog) {
    catalog.add_state<Editor>();
    catalog.add_state<WorldMaker>();
    catalog.add_state<Builder>();
    catalog.add_panel(paint_panel);
    catalog.add_panel(build_panel);
    catalog.add_panel(map_panel);
    catalog.add_panel(generate_panel);
    catalog.commands.start_group("File", 0);
    catalog.commands.add_panel("New map…", "Ctrl+N", map_panel);
    add_edit_commands(catalog.commands);
    add_tool_commands(catalog.commands);
}

} // namespace hexscope::app::paint
