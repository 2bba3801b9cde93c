#include "ui/map_panel.hpp"

#include <hexscope/text.hpp>

namespace hexscope::ui {
namespace {

constexpr double map_caption = 70;

} // namespace

void MapPanel::plan_section(Controls& ui) {
    ui.heading("Shape and size", false);
    const MapShape before = plan_.shape;
    ui.segments_of("Map shape", {"Hexagon", "Rectangle", "Rhombus", "Triangle"}, plan_.shape);
    if ((before == MapShape::hexagon) != (plan_.shape == MapShape::hexagon)) {
        plan_.width =
            before == MapShape::hexagon ? 2 * std::min<Coord>(plan_.width, 1 << 20) + 1 : plan_.width / 2;
    }
    ui.caption(std::array{"Radius", "Width", "Width", "Side"}[static_cast<std::size_t>(plan_.shape)],
               map_caption);
    ui.whole_field("Map width", plan_.width);
    if (plan_.shape == MapShape::rectangle || plan_.shape == MapShape::rhombus) {
        ui.caption("Height", map_caption);
        ui.whole_field("Map height", plan_.height);
    }
    ui.caption("Layers", map_caption);
    ui.whole_field("Map layers", plan_.layers);
    ui.caption("Top", map_caption);
    ui.segments_of("Map top", {"Pointy", "Flat"}, plan_.top);
    ui.caption("Stacking", map_caption);
    ui.live_field("Map stacking", "fcc, or hcp, prism or a word", word_);

    const Result<Stacking> stacking = Stacking::parse(trim(word_).empty() ? "fcc" : word_);
    plan_.stacking = stacking ? *stacking : plan_.stacking;
    const Result<Coord> cells = stacking ? count_cells(plan_) : stacking.error();
    ui.note(cells ? count_of(*cells, "cell") : cells.error().cause,
            cells ? ui.theme().muted : ui.theme().error);
    ImGui::BeginDisabled(!cells);
    if (ui.button("New map", shared_width(2), true)) {
        ui.send(workspace::NewMap{plan_});
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    ui.action_button("Resize this map", workspace::ResizeMap{plan_}, line_width(), static_cast<bool>(cells));
    ui.tooltip("Cells keep their coordinates, and the map its top and stacking");
}

void MapPanel::noise_section(const workspace::Workspace& state, Controls& ui) {
    ui.heading("Noise terrain");
    ui.note("Paints the palette from its first entry in the lowest ground to its last in the highest. It "
            "keeps the Paint panel's symmetry.");
    auto seed = static_cast<Coord>(noise_.seed);
    ui.caption("Seed", map_caption);
    ui.whole_field("Noise seed", seed);
    noise_.seed = std::max<Coord>(seed, 0);
    ui.caption("Features", map_caption);
    ui.slider("Noise features", noise_.feature_size, 1, 200, "%.0f cells", true);
    ui.caption("Ground", map_caption);
    ui.slider("Noise level", noise_.level, -1, 1, "%+.2f");
    const bool has_selection = state.selection().sites.size() > 1;
    ui.action_button(has_selection ? "Paint the selection" : "Paint the whole map",
                     workspace::MakeNoise{noise_}, shared_width(2));
    ImGui::SameLine();
    if (ui.button("Try the next seed", line_width())) {
        ++noise_.seed;
        ui.send(workspace::MakeNoise{noise_});
    }
}

void MapPanel::show(const workspace::Workspace& state, Controls& ui) {
    plan_section(ui);
    ui.action_button("Crop this map to the selection", workspace::CropToSelection{}, line_width(),
                     !state.selection().sites.empty());
    noise_section(state, ui);
}

} // namespace hexscope::ui
