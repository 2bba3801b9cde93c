#pragma once

#include "cli/map_source.hpp"

#include <hexscope/lattice/ray_cast.hpp>
#include <hexscope/lattice/slicing.hpp>

namespace hexscope::cli {

struct WindowOptions {
    MapSource source;
    bool show_plane = true;
    bool show_lattice = true;
    std::size_t panel = 0; ///< Counts the tabs.
    const Convention* convention = nullptr;
    Body body = Body::sphere;
    std::optional<Family> family;
    std::optional<std::string> color;
    bool light_theme = false;
    std::optional<std::pair<int, int>> size; ///< In window pixels.
    std::optional<double> scale;             ///< Overrides the display's.
    bool print_picks = false;
    std::optional<std::filesystem::path> screenshot;
    Coord timed_frames = 0;
};

std::vector<Option> window_option_list();
Result<WindowOptions> read_window_options(const Arguments& arguments);

} // namespace hexscope::cli
