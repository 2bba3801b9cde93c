#include "workspace/workspace.hpp"

namespace hexscope::app {
namespace {

using State = const Workspace&;

bool has_fcc(State state) { return state.stacking().is_fcc(); }

/// It is ticked while the change would make no difference.
template <typename Change>
Command& add_choice(CommandList& list, const std::string& label, const std::string& shortcut, Change change) {
    Command& command = list.add_change(label, shortcut, &Workspace::display, change);
    command.checked = [make = command.action](State state) {
        return *make(state).get_if<Display>() == state.display();
    };
    return command;
}

template <typename Read, typename Settings>
void add_toggle(CommandList& list, const std::string& label, const std::string& shortcut, Read read,
                bool Settings::*flag) {
    Command& command = list.add_change(label, shortcut, read, [=](Settings& s) { s.*flag = !(s.*flag); });
    command.checked = [=](State state) { return (state.*read)().*flag; };
}

void add_file_menu(CommandList& list) {
    list.start_group("File", 1);
    list.add("Open…", "Ctrl+O", Browse{&files_to_open()});
    list.add("Lay data over the map…", "Ctrl+Shift+O", Browse{&files_to_overlay()});
    list.add("Join a table by id…", "", Browse{&files_to_join()});
    list.start_group("File", 10);
    list.add("Open the sample island", "", OpenSample{});
    list.start_group("File", 20);
    list.add("Save", "Ctrl+S", Save{}).works_while_typing = true;
    list.add("Save as…", "Ctrl+Shift+S", Browse{&files_to_save()}).works_while_typing = true;
    list.add("Export…", "Ctrl+E", Browse{&files_to_export()});
    list.add("Export a figure…", "Ctrl+P", Browse{&figure_files()});
    list.start_group("File", 30);
    list.add("Quit", "Ctrl+Q", Quit{}).works_while_typing = true;
}

void add_edit_menu(CommandList& list) {
    list.start_group("Edit");
    list.add("Undo", "Ctrl+Z", Undo{}).enabled = [](State state) {
        return state.map().history().can_undo() || state.picking().dragged_view();
    };
    Command& redo = list.add("Redo", "Ctrl+Shift+Z", Redo{});
    redo.enabled = [](State state) { return state.map().history().can_redo(); };
    redo.other_shortcut = "Ctrl+Y";
    list.start_group("Edit", 21, [](State state) { return !state.mode()->edits_map; });
    list.add("Paste a table or a log", "Ctrl+V", PasteText{});
    list.start_group("Edit", 31);
    list.add("Cancel, or select nothing", "Escape", Escape{});
}

void add_view_menu(CommandList& list) {
    const auto display = &Workspace::display;
    list.start_group("View");
    add_choice(list, "2D and 3D", "1", [](Display& d) { d.show_plane = d.show_lattice = true; });
    add_choice(list, "2D alone", "2", [](Display& d) { d.show_plane = true, d.show_lattice = false; });
    add_choice(list, "3D alone", "3", [](Display& d) { d.show_plane = false, d.show_lattice = true; });
    list.start_group("View", 10);
    add_choice(list, "Pointy tops", "", [](Display& d) { d.orientation = Orientation::pointy; });
    add_choice(list, "Flat tops", "", [](Display& d) { d.orientation = Orientation::flat; });
    list.start_group("View", 20);
    add_toggle(list, "Labels", "L", display, &Display::labels);
    add_toggle(list, "Grid lines", "G", display, &Display::grid);
    add_toggle(list, "Tile images", "", display, &Display::tile_images);
    add_toggle(list, "Three conventions side by side", "", display, &Display::side_by_side);
    add_toggle(list, "Cells as cubes in 3D", "", &Workspace::look, &Look::cubes);
    add_toggle(list, "Axis arrows", "", display, &Display::axes);
    add_toggle(list, "Light and depth cues", "", &Workspace::look, &Look::lit);
    add_toggle(list, "Light theme", "T", display, &Display::light_theme);
    list.start_group("View", 25);
    for (const auto& [label, style] : {std::pair{"Cells as 3,4", LabelStyle::none},
                                       {"Cells as 0304", LabelStyle::digits},
                                       {"Cells as C4", LabelStyle::letters}}) {
        add_choice(list, label, "", [chosen = style](Display& d) { d.label_style = chosen; }).enabled =
            [](State state) { return state.display().convention->numbering == Numbering::offset; };
    }
    list.start_group("View", 30);
    list.add_change("Layer up", "Page Up", &Workspace::slicing, [](Slicing& s) { ++s.active; });
    list.add_change("Layer down", "Page Down", &Workspace::slicing, [](Slicing& s) { --s.active; });
}

/// A walk begins on the open side of the site under the mouse, or else at the near edge of what is in view.
Action start_or_stop_walking(State state) {
    const OrbitCamera& camera = state.views().orbit();
    Hover under = state.hover();
    for (int tenth = 8; tenth > 0 && !under.site; --tenth) {
        under = state.probe(View::lattice, camera.viewport * glm::dvec2(0.5, tenth / 10.0));
    }
    return camera.walking ? Walk{} : Walk{under.facing.value_or(under.site.value_or(camera.space.origin))};
}

void add_camera_menu(CommandList& list) {
    list.start_group("Camera");
    list.add("Fit", "F", Fit{});
    add_toggle(list, "Orthographic camera", "O", &Workspace::look, &Look::orthographic);
    list.add("Reset the 3D view", "Home", ResetOrbit{});
    Command& walk = list.add("Walk", "Shift+F", start_or_stop_walking);
    walk.enabled = [](State state) { return state.display().show_lattice && !state.look().cubes; };
    walk.checked = [](State state) { return state.views().orbit().walking; };
    list.add("Look along the active family", "A",
             [](State state) { return LookAlong{state.slicing().family}; });
    list.start_group("Camera", 10);
    for (const Family family : families) {
        Command& look = list.add("Look along " + std::string(name(family)), "", LookAlong{family});
        look.enabled = family == Family::a ? nullptr : has_fcc;
    }
}

} // namespace

bool has_selection(const Workspace& state) { return !state.selection().sites.empty(); }

void add_shared_commands(CommandList& list) {
    for (const auto add_menu : {add_file_menu, add_edit_menu, add_view_menu, add_camera_menu}) {
        add_menu(list);
    }
    list.start_group("Coordinates");
    for (const Convention& convention : conventions()) {
        add_choice(list, std::string(convention.name), "", [&convention](Display& d) {
            d.convention = &convention;
        }).enabled = convention.needs_fcc ? has_fcc : nullptr;
    }
    list.start_group("Help");
    list.add("Find a command…", "Ctrl+K", ShowModal{palette_modal}).other_shortcut = "Ctrl+Shift+P";
    list.add("Keys and mouse", "F1", ShowModal{shortcuts_modal});
}

} // namespace hexscope::app
