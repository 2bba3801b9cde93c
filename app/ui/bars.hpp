#pragma once

#include "ui/controls.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::ui {

/// The menus, the convention and the choice of views.
void menu_bar(const workspace::Workspace& state, Controls& ui);

/// The cell under the mouse on the left, and `hint` on the right.
void status_bar(const workspace::Workspace& state, const std::string& hint, Controls& ui);

/// The latest warning or error, at the top of `area`.
void notice_box(const workspace::Workspace& state, Rect area, Controls& ui);

} // namespace hexscope::ui
