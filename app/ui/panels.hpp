#pragma once

#include "ui/controls.hpp"
#include "workspace/workspace.hpp"

// The panels that keep nothing between frames, and pieces that several of them show.

namespace hexscope::ui {

void rotation_panel(const workspace::Workspace& state, Controls& ui);
void algorithms_panel(const workspace::Workspace& state, Controls& ui);
void paint_panel(const workspace::Workspace& state, Controls& ui);
void balance_panel(const workspace::Workspace& state, Controls& ui);
void data_panel(const workspace::Workspace& state, Controls& ui);
void check_panel(const workspace::Workspace& state, Controls& ui);
void identify_panel(const workspace::Workspace& state, Controls& ui);

/// The tools, layers, look and channels on the window's left.
void sidebar(const workspace::Workspace& state, Controls& ui);
void channel_list(const workspace::Workspace& state, Controls& ui);

/// The active channel's terrains or tiles, and the fields of the chosen one.
void palette_editor(const workspace::Workspace& state, const Channel& channel, Controls& ui);

/// The colour ramp of a channel of numbers, with a field at each end.
void range_editor(const workspace::Workspace& state, const Channel& channel, Controls& ui);

} // namespace hexscope::ui
