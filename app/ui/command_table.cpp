#include "ui/commands.hpp"

#include "scene/algorithm_catalog.hpp"
#include "ui/tool_catalog.hpp"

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

    void add_panel(const std::string& label, const std::string& shortcut, Panel panel) {
        add_option(label, shortcut, &Workspace::display, [panel](Display& d) { d.panel = panel; }).checked =
            nullptr;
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

bool is_designing(State state) { return state.mode() == Mode::design; }
bool has_cells_to_edit(State state) { return is_designing(state) && has_selection(state); }
bool has_cells_to_turn(State state) { return has_selection(state) || state.editor().is_pasting(); }

void add_file_menu(CommandList& list) {
    list.start_menu("File");
    list.add_panel("New map…", "Ctrl+N", Panel::map);
    list.add("Open…", "Ctrl+O", Browse{BrowseFor::opening});
    list.add("Lay data over the map…", "Ctrl+Shift+O", Browse{BrowseFor::overlaying});
    list.start_group();
    list.add("Open the sample island", "", OpenSample{});
    list.add("Open the sample bug log", "", OpenSampleLog{});
    list.add_panel("Shapes and stackings", "", Panel::lattices);
    list.start_group();
    list.add("Save", "Ctrl+S", Save{}).works_while_typing = true;
    list.add("Save as…", "Ctrl+Shift+S", Browse{BrowseFor::saving}).works_while_typing = true;
    list.add("Export…", "Ctrl+E", Browse{BrowseFor::exporting});
    list.add("Export a figure…", "Ctrl+P", Browse{BrowseFor::figure});
    list.start_group();
    list.add("Quit", "Ctrl+Q", Quit{}).works_while_typing = true;
}

void add_edit_menu(CommandList& list) {
    list.start_menu("Edit");
    list.add("Undo", "Ctrl+Z", Undo{}).enabled = [](State state) {
        return state.history().can_undo() || state.editor().gesture();
    };
    list.add("Redo", "Ctrl+Shift+Z", Redo{}).enabled = [](State state) { return state.history().can_redo(); };
    list.commands.back().other_shortcut = "Ctrl+Y";
    list.start_group();
    list.add("Cut", "Ctrl+X", Copy{true}).enabled = has_cells_to_edit;
    list.add("Copy", "Ctrl+C", Copy{}).enabled = has_cells_to_edit;
    list.add("Paste", "Ctrl+V", Paste{}).enabled = [](State state) {
        return is_designing(state) && state.editor().has_clip();
    };
    list.add("Paste a table or a log", "Ctrl+V", PasteText{}).enabled = [](State state) {
        return !is_designing(state);
    };
    list.add("Erase the selection", "Delete", EraseSelection{}).enabled = has_cells_to_edit;
    list.add("Crop to the selection", "", CropToSelection{}).enabled = has_cells_to_edit;
    list.start_group();
    list.add("Select all", "Ctrl+A", SelectAll{});
    list.add("Cancel, or select nothing", "Escape", Escape{});
    list.add("Select the ring about the pivot", "", SelectRing{});
    list.add("Select the picked site's shell", "", SelectShell{}).enabled = has_selection;
    list.add_option("Place the pivot", "P", &Workspace::display, [](Display& d) {
        d.tool = Tool::pivot;
        d.panel = mode_of(d.panel) == Mode::geometry ? d.panel : Panel::rotation;
    });
    list.start_group();
    list.add("Turn clockwise", "R", TurnSelection{1}).enabled = has_cells_to_turn;
    list.add("Turn counter-clockwise", "Shift+R", TurnSelection{-1}).enabled = has_cells_to_turn;
    for (const bool left_to_right : {true, false}) {
        list.add(left_to_right ? "Mirror left to right" : "Mirror top to bottom",
                 left_to_right ? "M" : "Shift+M", MirrorSelection{left_to_right})
            .enabled = [](State state) { return is_designing(state) && has_cells_to_turn(state); };
    }
    list.add("Spin forward", "S", SpinSelection{1});
    list.add("Spin back", "Shift+S", SpinSelection{-1});
}

void add_tools(CommandList& list) {
    list.start_menu("Tools");
    for (const ToolEntry& entry : tool_catalog()) {
        list.add(entry.command, entry.shortcut, UseTool{entry.tool});
    }
    for (const Coord change : {-1, 1}) {
        list.add_command(change < 0 ? "Smaller brush" : "Larger brush", change < 0 ? "[" : "]",
                         [change](State state) {
                             PaintSetup setup = state.editor().setup();
                             setup.radius += change;
                             return setup;
                         })
            .enabled = is_designing;
    }
}

void add_run_commands(CommandList& list) {
    list.start_menu("Run");
    const auto can_step = [](State state) {
        return state.display().panel == Panel::search && has_steps(state.explorer().setup().algorithm);
    };
    list.add_command("Play or pause the search", "Space",
                     [](State state) { return PlaySearch{!state.explorer().is_playing()}; })
        .enabled = can_step;
    for (const Coord change : {-1, 1}) {
        const std::string key = change < 0 ? "Left" : "Right";
        list.add_command(change < 0 ? "Step the search back" : "Step the search on", key,
                         [change](State state) {
                             const Explorer& explorer = state.explorer();
                             return SeekSearch{
                                 explorer.step().value_or(change < 0 ? explorer.total_steps() : 0) + change};
                         })
            .enabled = can_step;
        list.add_command(change < 0 ? "Previous wrong answer" : "Next wrong answer", key,
                         [change](State state) {
                             const Coord count = std::ssize((*state.examiner().report())->wrong);
                             return ShowMismatch{static_cast<std::size_t>(
                                 floor_mod(static_cast<Coord>(state.examiner().index()) + change, count))};
                         })
            .enabled = [](State state) {
            return state.display().panel == Panel::check && state.examiner().mismatch();
        };
    }
}

void add_game_commands(CommandList& list) {
    list.start_menu("Game");
    const std::size_t first = list.commands.size();
    list.add_command("Choose the next ring out", "Page Up",
                     [](State state) { return ChooseRing{state.arcade().ring() + 1}; });
    list.add_command("Choose the next ring in", "Page Down",
                     [](State state) { return ChooseRing{state.arcade().ring() - 1}; });
    list.add("Spin the ring clockwise", "Right", SpinRing{1});
    list.add("Spin the ring back", "Left", SpinRing{-1});
    list.add("Hurry the drop", "Space", HurryDrop{});
    list.add_command("Pause the game", "P",
                     [](State state) { return PauseGame{!state.arcade().is_paused()}; });
    list.add_command("Restart the game", "Enter",
                     [](State state) { return NewGame{state.arcade().game().radius()}; });
    for (std::size_t i = first; i < list.commands.size(); ++i) {
        list.commands[i].enabled = [](State state) { return state.display().panel == Panel::game; };
    }
}

/// Past the last step of a built-in lesson lies the next lesson.
std::optional<StartLesson> step_beside(const Course& course, bool onward) {
    if (!course.lesson) {
        return std::nullopt;
    }
    if (onward ? course.index + 1 < course.lesson->steps.size() : course.index > 0) {
        return StartLesson{course.lesson, onward ? course.index + 1 : course.index - 1};
    }
    const std::span<const Lesson> all = built_in_lessons();
    const Result<const Lesson*> own = find_lesson(course.lesson->name);
    if (!own || *own == (onward ? &all.back() : &all.front())) {
        return std::nullopt;
    }
    // The built-in ones last for ever, so the pointer owns nothing.
    const Lesson* other = *own + (onward ? 1 : -1);
    return StartLesson{{std::shared_ptr<void>(), other}, onward ? 0 : other->steps.size() - 1};
}

void add_lesson_menu(CommandList& list) {
    list.start_menu("Lessons");
    const auto in_lesson = [](State state) { return state.course().lesson != nullptr; };
    for (const Lesson& lesson : built_in_lessons()) {
        list.add(lesson.title, "", StartLesson{{std::shared_ptr<void>(), &lesson}});
    }
    list.start_group();
    for (const bool onward : {false, true}) {
        list.add_command(onward ? "Next step" : "Previous step", onward ? "Right" : "Left",
                         [onward](State state) { return *step_beside(state.course(), onward); })
            .enabled = [onward](State state) { return step_beside(state.course(), onward).has_value(); };
    }
    list.add_command("Reset the step", "Ctrl+R",
                     [](State state) {
                         return StartLesson{state.course().lesson, state.course().index};
                     })
        .enabled = in_lesson;
    list.add("Close the lesson", "", CloseLesson{}).enabled = in_lesson;
    list.add_command("Presentation mode", "F5",
                     [](State state) { return Present{!state.display().presenting}; })
        .checked = [](State state) { return state.display().presenting; };
    list.start_group();
    list.add("Add this scene to my lesson…", "Ctrl+L", ShowSheet{Sheet::scene});
    list.add_panel("Play the ring game", "", Panel::game);
}

void add_places(CommandList& list) {
    list.start_menu("Panel");
    for (std::size_t i = 0; i < panel_names.size(); ++i) {
        list.add_panel(capitalized(panel_names[i]), "", static_cast<Panel>(i));
    }
    list.start_menu("Algorithm");
    for (const scene::AlgorithmEntry& entry : scene::algorithm_catalog()) {
        list.add_command(entry.name, "", [algorithm = entry.algorithm](State state) {
            AlgorithmSetup setup = state.explorer().setup();
            setup.algorithm = algorithm;
            return setup;
        });
    }
    list.start_menu("Coordinates");
    for (const Convention& form : conventions()) {
        list.add_option(std::string(form.name), "", &Workspace::display,
                        [&form](Display& d) { d.convention = &form; })
            .enabled = form.needs_fcc ? has_fcc : nullptr;
    }
    list.start_menu("Help");
    list.add("Find a command…", "Ctrl+K", ShowSheet{Sheet::commands}).other_shortcut = "Ctrl+Shift+P";
    list.add("Keys and mouse", "F1", ShowSheet{Sheet::shortcuts});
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
    list.add_toggle("Tile images", "", display, &Display::tile_images);
    list.add_toggle("Three conventions side by side", "", display, &Display::side_by_side);
    list.add_toggle("Cells as cubes in 3D", "", &Workspace::look, &Look::cubes);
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
        // Of those that share a key, the first that applies takes it.
        CommandList list;
        add_game_commands(list);
        add_lesson_menu(list);
        add_file_menu(list);
        add_edit_menu(list);
        add_view_menu(list);
        add_camera_menu(list);
        add_tools(list);
        add_run_commands(list);
        add_places(list);
        return list.commands;
    }();
    return table;
}

} // namespace hexscope::ui
