#pragma once

#include "cli/map_source.hpp"
#include "workspace/catalog.hpp"

namespace hexscope::app {

/// What is left empty follows the file, or the last window.
struct WindowOptions {
    const Catalog* catalog = nullptr;
    MapSource source;
    std::optional<ViewsShown> view;
    const Panel* panel = nullptr;
    const Convention* convention = nullptr;
    std::optional<Body> body;
    std::optional<Family> family;
    std::optional<bool> light_theme;
    std::optional<std::string> color{};
    bool watch = false;
    std::optional<Action> first_action{};      ///< Opens something instead of the source.
    std::optional<std::pair<int, int>> size{}; ///< In window pixels.
    std::optional<double> scale{};             ///< Overrides the display's.
    LabelStyle labels = LabelStyle::none;
    bool print_picks = false;
    std::optional<std::filesystem::path> screenshot{};
    Coord timed_frames = 0;
    bool is_bare = false; ///< No option says what to show.

    /// Otherwise it neither reads nor writes what the last window left, so that it gives the same result each
    /// time.
    [[nodiscard]] bool is_interactive() const { return !screenshot && timed_frames == 0; }
};

std::vector<Option> window_option_list(const CommandLine& command_line);
Result<WindowOptions> read_window_options(const CommandLine& command_line, const Arguments& arguments);

using OpenWindow = std::function<Status(const WindowOptions&, Console)>;

/// Runs a subcommand, or else the window. `words` leaves out the program's name. Returns the exit code.
int run_command_line(const CommandLine& command_line, std::vector<std::string> words, Console console,
                     const OpenWindow& open_window);

/// Those that only a figure takes. `--output`, `--width`, `--coords` and `--color` are read too.
std::vector<Option> figure_options(const CommandLine& command_line);

/// True for SVG and PDF, and for any other output if one of `figure_options` is given.
bool wants_figure(const CommandLine& command_line, const Arguments& arguments);

/// Changes the scene as the options say, writes `--output`, and prints any notes.
Status write_staged_figure(const CommandLine& command_line, Workspace& state, FigureSetup setup,
                           const Arguments& arguments, Console console);

/// The two halves of that. `setup` has the subject, the title and the caption for when none is given.
Status read_figure_setup(const Arguments& arguments, const Workspace& state, FigureSetup& setup);
Status stage_figure(Workspace& state, const Arguments& arguments);

/// A figure of a map or a shape, or with neither, of hex paper or a feature's diagram.
Status export_figure(const CommandLine& command_line, const Arguments& arguments, Console console);

} // namespace hexscope::app
