#pragma once

#include "workspace/settings.hpp"

#include <glm/vec2.hpp>

// What can be asked of the two views. Pixels are the framebuffer's, from a view's top left.

namespace hexscope::workspace {

// clang-format off
struct SetScale { double scale; };
struct ResizeView { View view; glm::dvec2 size; };
struct Pan { View view; glm::dvec2 pixels; };
struct Zoom { View view; glm::dvec2 pixel; double factor; };
struct Orbit { glm::dvec2 pixels; };
struct Fit {};
struct LookAlong { Family family; };
struct ResetOrbit {};
struct Aim { double yaw_degrees; double pitch_degrees; bool glides = false; };

/// Whatever the view's size. `middle` is q and r in 2D, and a position in 3D.
struct PlaceCamera { View view; Vector middle; double cells_across; };
struct ClickAt { View view; glm::dvec2 pixel; ClickMode mode; };
// clang-format on

} // namespace hexscope::workspace
