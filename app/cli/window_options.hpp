#pragma once

#include "cli/map_source.hpp"
#include "workspace/lesson.hpp"
#include "workspace/settings.hpp"

#include <hexscope/lattice/ray_cast.hpp>
#include <hexscope/lattice/slicing.hpp>

namespace hexscope::cli {

/// What is left empty follows the file, or the last window.
struct WindowOptions {
    enum class View { both, plane, lattice };

    MapSource source;
    bool watch = false;
    const workspace::Lesson* lesson = nullptr;
    std::optional<View> view;
    std::optional<std::size_t> panel;
    const Convention* convention = nullptr;
    std::optional<Body> body;
    std::optional<Family> family;
    std::optional<std::string> color;
    std::optional<bool> light_theme;
    std::optional<std::pair<int, int>> size; ///< In window pixels.
    std::optional<double> scale;             ///< Overrides the display's.
    bool print_picks = false;
    std::optional<std::filesystem::path> screenshot;
    Coord timed_frames = 0;

    /// Otherwise it neither reads nor writes what the last window left, so that it gives the same result each
    /// time.
    [[nodiscard]] bool is_interactive() const { return !screenshot && timed_frames == 0; }
};

std::vector<Option> window_option_list();
Result<WindowOptions> read_window_options(const Arguments& arguments);

} // namespace hexscope::cli
