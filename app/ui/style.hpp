#pragma once

#include "scene/theme.hpp"

#include <glm/vec2.hpp>
#include <imgui.h>

namespace hexscope::ui {

inline ImU32 to_imgui(Color color) { return IM_COL32(color.red, color.green, color.blue, color.alpha); }
inline ImVec2 to_imgui(glm::dvec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline glm::dvec2 to_glm(ImVec2 point) { return {point.x, point.y}; }

void apply_style(const scene::Theme& theme, double scale);

} // namespace hexscope::ui
