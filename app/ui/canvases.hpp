#pragma once

#include "scene/view_piece.hpp"
#include "ui/controls.hpp"
#include "workspace/workspace.hpp"

// The areas that show a picture and turn the mouse into actions. Each returns what the mouse buttons do
// there while the mouse is over it, and otherwise nothing.

namespace hexscope::ui {

using MouseHint = std::optional<std::string>;

///  `form` is for one of several 2D views side by side.
MouseHint view_canvas(const workspace::Workspace& state, workspace::View view,
                      std::span<const scene::ViewPiece> picture, Rect area, Controls& ui,
                      const Convention* form = nullptr);

void paint_clipped(const scene::Drawing& drawing, Rect area, Controls& ui);

MouseHint storage_canvas(const workspace::Workspace& state, Rect area, Controls& ui);

} // namespace hexscope::ui
