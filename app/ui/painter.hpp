#pragma once

#include "scene/drawing.hpp"
#include "ui/fonts.hpp"
#include "ui/style.hpp"

namespace hexscope::ui {

/// Paints a drawing into the current window, with its 0,0 at `origin`.
void paint(const scene::Drawing& drawing, glm::dvec2 origin, const Fonts& fonts, const scene::Theme& theme);

} // namespace hexscope::ui
