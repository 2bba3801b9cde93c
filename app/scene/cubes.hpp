#pragma once

#include "scene/furniture.hpp"

namespace hexscope::scene {

/// Draws the active layer's cells in the 3D view as the cubes that their coordinates name, with the line
/// along which the plane q + r + s = 0 cuts them.
void add_cubes(Drawing& drawing, const workspace::Workspace& state, Pen pen);

} // namespace hexscope::scene
