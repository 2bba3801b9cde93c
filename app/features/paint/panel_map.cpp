#include "features/paint/panel.hpp"

#include <hexscope/map/palettes.hpp>

namespace hexscope::app::paint {
namespace {

constexpr double map_caption = 70;

void plan_section(MapPlan& plan, std::string& word, Controls& ui) {
    ui.heading("Shape and size", false);
    const MapShape before = plan.shape;
    ui.segments_of("Map shape", plan.shape,
                   {{MapShape::hexagon, "Hexagon"},
                    {MapShape::rectangle, "Rectangle"},
                    {MapShape::rhombus, "Rhombus"},
                    {MapShape::triangle, "Triangle"}});
    if ((before == MapShape::hexagon) != (plan.shape == MapShape::hexagon)) {
        plan.width =
            before == MapShape::hexagon ? 2 * std::min<Coord>(plan.width, 1 << 20) + 1 : plan.width / 2;
    }
    ui.caption(plan.shape == MapShape::hexagon    ? "Radius"
               : plan.shape == MapShape::triangle ? "Side"
                                                  : "Width",
               map_caption);
    ui.whole_field("Map width", plan.width);
    if (plan.shape == MapShape::rectangle || plan.shape == MapShape::rhombus) {
        ui.caption("Height", map_caption);
        ui.whole_field("Map height", plan.height);
    }
    ui.caption("Layers", map_caption);
    ui.whole_field("Map layers", plan.layers);
    ui.caption("Top", map_caption);
    ui.segments_of("Map top", plan.top, top_choices);
    if (plan.layers > 1) {
        ui.caption("Stacking", map_caption);
        ui.live_field("Map stacking", "fcc, or hcp, prism or a word", word);
    }
    Labels sets;
    std::ranges::transform(palette_sets(), std::back_inserter(sets),
                           [](const PaletteSet& set) { return capitalized(set.name); });
    ui.caption("Palette", map_caption);
    plan.palette_set = ui.segments("Map palette", sets, plan.palette_set).value_or(plan.palette_set);
    const Result<Stacking> stacking = Stacking::parse(trim(word).empty() || plan.layers <= 1 ? "fcc" : word);
    plan.stacking = stacking.value_or(plan.stacking);
    const Result<Coord> cells = stacking ? count_cells(plan) : stacking.error();
    ui.note(cells ? count_of(*cells, "cell") : cells.error().cause,
            cells ? ui.theme().muted : ui.theme().error);
    ImGui::BeginDisabled(!cells);
    if (ui.button("New map", shared_width(2), true)) {
        ui.send(NewMap{plan});
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    ui.action_button("Resize this map", ResizeMap{plan}, line_width(), static_cast<bool>(cells));
    ui.tooltip("Cells keep their coordinates, and the map its top and stacking");
}

void noise_section(const Workspace& state, NoisePlan& noise, Controls& ui) {
    ui.heading("Noise");
    ui.note("Paints any channel with its palette, from low ground to high, in the Paint panel's symmetry. "
            "For land with rivers and towns, use the Generate panel.");
    auto seed = static_cast<Coord>(noise.seed);
    ui.caption("Seed", map_caption);
    ui.whole_field("Noise seed", seed);
    noise.seed = std::max<Coord>(seed, 0);
    ui.caption("Features", map_caption);
    ui.slider("Noise features", noise.feature_size, 1, 200, "%.0f cells", true);
    ui.caption("Ground", map_caption);
    ui.slider("Noise level", noise.level, -1, 1, "%+.2f");
    const bool has_selection = state.selection().sites.size() > 1;
    ui.action_button(has_selection ? "Paint the selection" : "Paint the whole map", MakeNoise{noise},
                     shared_width(2));
    ImGui::SameLine();
    if (ui.button("Try the next seed", line_width())) {
        ++noise.seed;
        ui.send(MakeNoise{noise});
    }
}

} // namespace

void MapPanel::operator()(const Workspace& state, Controls& ui) {
    plan_section(plan, word, ui);
    ui.action_button("Crop this map to the selection", CropToSelection{}, line_width(),
                     !state.selection().sites.empty());
    noise_section(state, noise, ui);
}

} // namespace hexscope::app::paint
