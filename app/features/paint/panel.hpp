#pragma once

#include "features/paint/editor.hpp"
#include "widgets/feature_widgets.hpp"

namespace hexscope::app::paint {

/// New maps, resizing and noise.
struct MapPanel {
    MapPlan plan{.shape = MapShape::hexagon, .width = 10};
    std::string word; ///< The stacking, as it is typed.
    NoisePlan noise;

    void operator()(const Workspace& state, Controls& ui);
};

/// The active channel's terrains or tiles, and the fields of the chosen one.
struct PaletteEditor {
    std::shared_ptr<const Palette> pictured;
    unsigned thumbnails = 0; ///< The OpenGL name of that palette's `tile_sheet`.

    void show(const Workspace& state, const Channel& channel, Controls& ui);
};

} // namespace hexscope::app::paint
