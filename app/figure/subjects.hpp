#pragma once

#include "figure/picture.hpp"
#include "workspace/workspace.hpp"

// Each of these makes a picture that fits the setup's page. They require the light theme.

namespace hexscope::figure {

/// Moves the 2D camera, which the caller puts back.
Result<Picture> plane_picture(workspace::Workspace& state, const workspace::FigureSetup& setup);

Result<Picture> lattice_picture(const workspace::Workspace& state, const workspace::FigureSetup& setup);
Result<Picture> storage_picture(const workspace::Workspace& state, const workspace::FigureSetup& setup);

} // namespace hexscope::figure
