#pragma once

#include "cli/window_options.hpp"

namespace hexscope::cli {

using OpenWindow = std::function<Status(const WindowOptions&, Console)>;

/// Runs a subcommand, or else the window. `words` leaves out the program's name. Returns the exit code.
int run(std::vector<std::string> words, Console console, const OpenWindow& open_window);

} // namespace hexscope::cli
