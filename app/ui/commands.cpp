#include "ui/commands.hpp"

namespace hexscope::ui {
namespace {

using namespace workspace;
using State = const Workspace&;

/// Builds the table, a menu at a time.
class CommandList {
public:
    std::vector<Command> commands;

    void start_menu(std::string menu) { menu_ = std::move(menu); }
    void start_group() { starts_group_ = true; }

    Command& add(const std::string& label, const std::string& shortcut, const Action& action) {
        return add_command(label, shortcut, [action](State) { return action; });
    }

    /// Changes a copy of some settings. It is ticked while the change would make no difference.
    template <typename Settings, typename Change>
    Command& add_option(const std::string& label, const std::string& shortcut,
                        const Settings& (Workspace::*read)() const, Change change) {
        const auto changed = [=](State state) {
            Settings settings = (state.*read)();
            change(settings);
            return settings;
        };
        Command& command = add_command(label, shortcut, changed);
        command.checked = [=](State state) { return changed(state) == (state.*read)(); };
        return command;
    }

    template <typename Settings>
    Command& add_toggle(const std::string& label, const std::string& shortcut,
                        const Settings& (Workspace::*read)() const, bool Settings::*flag) {
        Command& command = add_option(label, shortcut, read, [=](Settings& s) { s.*flag = !(s.*flag); });
        command.checked = [=](State state) { return (state.*read)().*flag; };
        return command;
    }

    Command& add_command(const std::string& label, const std::string& shortcut,
                         std::function<Action(State)> action) {
        commands.push_back({menu_, label, shortcut, std::move(action)});
        commands.back().starts_group = starts_group_;
        starts_group_ = false;
        return commands.back();
    }

private:
    std::string menu_;
    bool starts_group_ = false;
};

bool has_selection(State state) { return !state.selection().sites.empty(); }
bool has_fcc(State state) { return state.stacking().is_fcc(); }

void add_file_menu(CommandList& list) {
    list.start_menu("File");
    list.add("Open…", "Ctrl+O", Browse{BrowseFor::opening});
    list.add("Open the sample island", "", OpenSample{});
    list.add_option("Shapes and stackings", "Ctrl+N", &Workspace::display,
                    [](Display& d) { d.panel = Panel::lattices; })
        .checked = nullptr;
    list.start_group();
    list.add("Export as GLB or XYZ…", "Ctrl+E", Browse{BrowseFor::exporting});
    list.start_group();
    list.add("Quit", "Ctrl+Q", Quit{});
}

void add_edit_menu(CommandList& list) {
    list.start_menu("Edit");
    list.add("Undo", "Ctrl+Z", Undo{}).enabled = [](State state) { return state.history().can_undo(); };
    list.add("Redo", "Ctrl+Shift+Z", Redo{}).enabled = [](State state) { return state.history().can_redo(); };
    list.start_group();
    list.add("Clear the selection", "Escape", ClearSelection{});
    list.add("Select the ring about the pivot", "", SelectRing{});
    list.add("Select the picked site's shell", "", SelectShell{}).enabled = has_selection;
    list.add_option("Place the pivot", "P", &Workspace::display, [](Display& d) { d.tool = Tool::pivot; });
    list.start_group();
    list.add("Turn clockwise", "R", TurnSelection{1}).enabled = has_selection;
    list.add("Turn counter-clockwise", "Shift+R", TurnSelection{-1}).enabled = has_selection;
    list.add("Spin forward", "S", SpinSelection{1});
    list.add("Spin back", "Shift+S", SpinSelection{-1});
}

void add_view_menu(CommandList& list) {
    const auto display = &Workspace::display;
    list.start_menu("View");
    list.add_option("2D and 3D", "1", display, [](Display& d) { d.show_plane = d.show_lattice = true; });
    list.add_option("2D alone", "2", display,
                    [](Display& d) { d.show_plane = true, d.show_lattice = false; });
    list.add_option("3D alone", "3", display,
                    [](Display& d) { d.show_plane = false, d.show_lattice = true; });
    list.start_group();
    list.add_option("Pointy tops", "", display, [](Display& d) { d.orientation = Orientation::pointy; });
    list.add_option("Flat tops", "", display, [](Display& d) { d.orientation = Orientation::flat; });
    list.start_group();
    list.add_toggle("Labels", "L", display, &Display::labels);
    list.add_toggle("Grid lines", "G", display, &Display::grid);
    list.add_toggle("Axis arrows", "", display, &Display::axes);
    list.add_toggle("Light and depth cues", "", &Workspace::look, &Look::lit);
    list.add_toggle("Light theme", "T", display, &Display::light_theme);
    list.start_group();
    list.add_option("Layer up", "Page Up", &Workspace::slicing, [](Slicing& s) { ++s.active; }).checked =
        nullptr;
    list.add_option("Layer down", "Page Down", &Workspace::slicing, [](Slicing& s) { --s.active; }).checked =
        nullptr;
}

void add_camera_menu(CommandList& list) {
    list.start_menu("Camera");
    list.add("Fit", "F", Fit{});
    list.add_toggle("Orthographic camera", "O", &Workspace::look, &Look::orthographic);
    list.add("Reset the 3D view", "Home", ResetOrbit{});
    list.add_command("Look along the active family", "A",
                     [](State state) { return LookAlong{state.slicing().family}; });
    list.start_group();
    for (const Family family : families) {
        Command& look = list.add("Look along " + std::string(name(family)), "", LookAlong{family});
        look.enabled = family == Family::a ? nullptr : has_fcc;
    }
}

} // namespace

const std::vector<Command>& commands() {
    static const std::vector<Command> table = [] {
        CommandList list;
        add_file_menu(list);
        add_edit_menu(list);
        add_view_menu(list);
        add_camera_menu(list);
        return list.commands;
    }();
    return table;
}

std::string with_shortcut(std::string_view label) {
    const auto found = std::find_if(commands().begin(), commands().end(),
                                    [&](const Command& c) { return c.label == label; });
    assert(found != commands().end());
    return found->label + " (" + found->shortcut + ')';
}

} // namespace hexscope::ui
