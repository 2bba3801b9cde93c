#pragma once

#include "scene/drawing.hpp"
#include "workspace/workspace.hpp"

// What is painted over each view: marks, labels, axis arrows and captions.

namespace hexscope::scene {

/// The 2D view is shown once for each of these, side by side and with one camera.
std::vector<const Convention*> plane_conventions(const workspace::Workspace& state);

/// Without `form`, in the labels' convention.
Drawing plane_overlay(const workspace::Workspace& state, double scale, const Convention* form = nullptr);
Drawing lattice_overlay(const workspace::Workspace& state, double scale);

} // namespace hexscope::scene
