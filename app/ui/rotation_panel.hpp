#pragma once

#include "ui/controls.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::ui {

void rotation_panel(const workspace::Workspace& state, Controls& ui);

} // namespace hexscope::ui
