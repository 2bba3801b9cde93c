#pragma once

#include "cli/map_source.hpp"

namespace hexscope::workspace {
class Workspace;
} // namespace hexscope::workspace

namespace hexscope::cli {

/// Those that only a figure takes. `--output`, `--width`, `--coords` and `--color` are read too.
std::vector<Option> figure_options();

/// True for SVG and PDF, and for any other output if one of `figure_options` is given.
bool wants_figure(const Arguments& arguments);

/// What a figure has unless the options say otherwise.
struct FigureText {
    std::string title;
    std::string caption;
};

/// Gives the workspace's views the size from which figures are drawn. It comes before any camera is placed.
void size_views(workspace::Workspace& state);

/// Changes the scene as the options say, writes `--output`, and prints any notes.
Status write_staged_figure(workspace::Workspace& state, const FigureText& text, const Arguments& arguments,
                           Console console);

/// A figure of a map or a shape, or with neither, of hex paper or the storage diagram.
Status export_figure(const Arguments& arguments, Console console);

} // namespace hexscope::cli
