#pragma once

#include "features/paint/editor.hpp"
#include "widgets/feature_widgets.hpp"

#include <hexscope/edit/raise_land.hpp>

namespace hexscope::app::paint {

/// New maps, resizing and noise.
struct MapPanel {
    MapPlan plan{.shape = MapShape::hexagon, .width = 10};
    std::string word; ///< The stacking, as it is typed.
    NoisePlan noise;

    void operator()(const Workspace& state, Controls& ui);
};

void generator_panel(const Workspace& state, Controls& ui);

/// The kinds of link, and the fields of the chosen one.
void link_section(const Workspace& state, PaintSetup& setup, Controls& ui);

void symmetry_choice(SymmetryKind& kind, Controls& ui);

/// A dark box for a list, as high as it wants up to a limit. End it with `ImGui::EndChild`.
void begin_list_box(const char* id, float wanted_height, Controls& ui);

/// The next control goes on the line of the field before it, level with its text.
void beside_field(float field_top, Controls& ui);

/// A palette as the pictures of its tiles.
struct TileList {
    std::shared_ptr<const Palette> pictured;
    unsigned thumbnails = 0; ///< The OpenGL name of that palette's `tile_sheet`.

    /// Returns the one that was clicked.
    std::optional<Value> show(const Workspace& state, const Channel& channel, Value chosen, Controls& ui);
};

/// The active channel's terrains or tiles, and the fields of the chosen one.
struct PaletteEditor {
    TileList tiles;
    Value last_lit = no_value; ///< The list scrolls to one that is chosen from elsewhere.

    void show(const Workspace& state, const Channel& channel, Controls& ui);
};

/// What the tools paint: an entry of the palette, a number or a text.
void value_section(const Workspace& state, PaletteEditor& palette, PaintSetup& setup, Controls& ui);

/// Raising land, and the building tools.
struct BuildPanel {
    PaletteEditor palette;
    LandPlan land;
    std::optional<std::pair<SiteBox, std::uint32_t>> planned_for; ///< The map's extent, and its heights.

    void operator()(const Workspace& state, Controls& ui);
};

} // namespace hexscope::app::paint
