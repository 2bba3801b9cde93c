#pragma once

#include "scene/furniture.hpp"

namespace hexscope::scene {

/// Writes in the cells of the 2D view, where they are large enough: coordinates, and any cost, number, text
/// or arrow. True if there was room for the coordinates.
bool add_cell_labels(Drawing& drawing, const workspace::Workspace& state, const Marks& marks,
                     const Convention& form, Pen pen);

} // namespace hexscope::scene
