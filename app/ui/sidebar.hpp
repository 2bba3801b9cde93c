#pragma once

#include "ui/controls.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::ui {

/// The tools, layers, look and channels on the window's left.
void sidebar(const workspace::Workspace& state, Controls& ui);

} // namespace hexscope::ui
