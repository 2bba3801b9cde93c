#pragma once

#include "cli/map_source.hpp"
#include "figure/staging.hpp"

namespace hexscope::cli {

/// Those that only a figure takes. `--output`, `--width`, `--coords` and `--color` are read too.
std::vector<Option> figure_options();

/// True for SVG and PDF, and for any other output if one of `figure_options` is given.
bool wants_figure(const Arguments& arguments);

/// Changes the scene as the options say, writes `--output`, and prints any notes.
Status write_staged_figure(workspace::Workspace& state, const figure::FigureText& text,
                           const Arguments& arguments, Console console);

/// A figure of a map or a shape, or with neither, of hex paper or the storage diagram.
Status export_figure(const Arguments& arguments, Console console);

} // namespace hexscope::cli
