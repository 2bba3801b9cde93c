#pragma once

#include "scene/drawing.hpp"
#include "workspace/workspace.hpp"

// What is painted over each view: marks, labels, axis arrows and captions.

namespace hexscope::scene {

Drawing plane_overlay(const workspace::Workspace& state, double scale);
Drawing lattice_overlay(const workspace::Workspace& state, double scale);

} // namespace hexscope::scene
