#include "features/paint/panel.hpp"

#include "features/paint/world_maker.hpp"

#include <hexscope/map/balance.hpp>

namespace hexscope::app::paint {
namespace {

constexpr double plan_caption = 82;

void percent_slider(const char* name, double& share, double low, double high, Controls& ui) {
    double percent = 100 * share;
    ui.caption(name, plan_caption);
    share = ui.slider(std::string("World ") + name, percent, 100 * low, 100 * high,
                      low < 0 ? "%+.0f%%" : "%.0f%%")
                ? percent / 100
                : share;
}

void plan_fields(WorldPlan& plan, Controls& ui) {
    const Landform before = plan.landform;
    ui.segments_of(
        "Landform", plan.landform,
        {{Landform::continents, "Continents"}, {Landform::islands, "Islands"}, {Landform::lakes, "Lakes"}});
    plan.land = plan.landform != before ? usual_land(plan.landform) : plan.land;
    auto seed = static_cast<Coord>(plan.seed);
    ui.caption("Seed", plan_caption);
    ui.whole_field("World seed", seed);
    plan.seed = std::max<Coord>(seed, 0);
    percent_slider("Land", plan.land, 0.1, 0.95, ui);
    percent_slider("Mountains", plan.mountains, 0, 0.3, ui);
    percent_slider("Warmth", plan.warmth, -1, 1, ui);
    percent_slider("Rain", plan.wetness, -1, 1, ui);
    percent_slider("Rivers", plan.rivers, 0, 1, ui);
    percent_slider("Towns", plan.towns, 0, 1, ui);
}

} // namespace

void generator_panel(const Workspace& state, Controls& ui) {
    if (!state.views().is_flat() || state.views().hull().empty()) {
        ui.note("The generator makes land, rivers, towns and roads on a flat map. The Map panel has other "
                "shapes and sizes.");
        ui.action_button("Start a flat map",
                         NewMap{{.shape = MapShape::hexagon, .width = 12}, &generate_panel}, line_width());
        return;
    }
    const auto& maker = state.feature<WorldMaker>();
    WorldPlan plan = maker.plan();
    PaintSetup setup = editor_of(state).setup();
    const bool generates =
        ui.button(maker.is_live() ? "Try the next seed" : "Generate a world", line_width(), true);
    ui.name_item("Generate");
    plan.seed += generates && maker.is_live() ? 1 : 0;
    if (!maker.problem().empty()) {
        ui.note(capitalized(maker.problem()) + '.', ui.theme().error);
    }
    ui.note(maker.is_live() ? "The map follows these settings until you edit it. One Undo takes it all back."
                            : "It makes land and sea, in place of the terrain, features, links, names and "
                              "starts. One Undo takes it back.");
    plan_fields(plan, ui);
    ui.heading("Symmetry and players");
    symmetry_choice(setup.symmetry.kind, ui);
    const Coord set = std::ssize(setup.symmetry.motions());
    const Coord most = Coord{Balance::max_sides} / set;
    Coord sets = std::min(ceil_div(plan.players, set), most);
    ui.caption("Starts", plan_caption);
    plan.players =
        ui.stepper("World starts", sets, 0, most, std::to_string(sets * set)) ? sets * set : plan.players;
    ui.heading("In 3D");
    ui.action_button("Raise it into land…", ShowPanel{&build_panel}, line_width());
    ui.send_change(editor_of(state).setup(), setup);
    ui.send_change(maker.plan(), plan);
    if (generates) {
        ui.send(Generate{});
    }
}

} // namespace hexscope::app::paint
