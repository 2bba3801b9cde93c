#pragma once

#include "cli/window_options.hpp"

namespace hexscope::platform {

class Application;

/// Opens the window and runs it until it is closed, or until its screenshot or timing is done.
Status run_window(const cli::WindowOptions& options, cli::Console console);

/// The milliseconds of each frame, in rising order, with the whole map in view and both cameras moving.
std::vector<double> time_frames(Application& application, Coord count);

} // namespace hexscope::platform
