#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <utility>

namespace hexscope::app {

struct Screen {
    glm::ivec2 work_area{1440, 900}; ///< In the units of a window's size.
    float scale = 1;
    bool sizes_are_pixels = true; ///< As on X11 and Windows, but not on Wayland or macOS.
};

/// Of the first window. `scale` overrides the screen's.
std::pair<int, int> opening_size(const Screen& screen, std::optional<double> scale);

} // namespace hexscope::app
