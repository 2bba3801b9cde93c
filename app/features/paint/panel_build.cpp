#include "features/paint/panel.hpp"

#include "drawing/art/symbols.hpp"
#include "features/paint/builder.hpp"

#include <hexscope/map/extent.hpp>

namespace hexscope::app::paint {
namespace {

constexpr double build_caption = 76;

/// Land about a hundred sites across has room for tunnels and buildings.
LandPlan usual_land_plan(const Document& map, SiteBox box) {
    const Coord width = std::max(box.high.q - box.low.q, box.high.r - box.low.r) + 1;
    LandPlan plan{.heights = height_channel(map),
                  .scale = std::clamp<Coord>(100 / width, 1, 6),
                  .stacking = map.stacking};
    plan.peak = std::clamp<Coord>(width * plan.scale / 5, 4, 40);
    return plan;
}

void heights_choice(const Document& map, std::uint32_t& heights, Controls& ui) {
    std::vector<std::uint32_t> ids{0};
    Labels names{"guessed from the terrain"};
    for (const Channel& channel : map.channels) {
        if (channel.kind == ChannelKind::number) {
            ids.push_back(channel.id);
            names.push_back(channel.name);
        }
    }
    const std::size_t current = index_in(ids, heights) % ids.size();
    ui.caption("Heights", build_caption);
    heights = ids[ui.choice("Land heights", names, current).value_or(current)];
}

void land_section(const Workspace& state, LandPlan& plan, Controls& ui) {
    const Document& map = state.map().committed();
    ui.heading("Turn this flat map into land", false);
    heights_choice(map, plan.heights, ui);
    ui.caption("Peak", build_caption);
    ui.stepper("Land peak", plan.peak, 1, 100);
    ui.tooltip("The layer of the highest cell");
    ui.caption("Depth", build_caption);
    ui.stepper("Land depth", plan.depth, 0, 40);
    ui.tooltip("The layers below the sea");
    ui.caption("Scale", build_caption);
    ui.stepper("Land scale", plan.scale, 1, LandPlan::max_scale);
    ui.tooltip("How many sites wide each cell becomes");
    const std::array stackings{Stacking::prism(), Stacking::hcp(), Stacking::fcc()};
    ui.caption("Stacking", build_caption);
    if (const auto chosen =
            ui.segments("Land stacking", {"prism", "hcp", "fcc"}, index_in(stackings, plan.stacking))) {
        plan.stacking = stackings[*chosen];
    }
    if (!std::ranges::all_of(map.links, &LinkSet::empty)) {
        ui.checkbox("Paint rivers and roads on the ground", plan.has_links);
        ui.tooltip("Links cannot climb, so they are not kept as links");
    }
    const Result<Coord> sites = check_land(map, plan);
    ImGui::BeginDisabled(!sites);
    if (ui.button("Raise the land", line_width(), true)) {
        ui.send(RaiseLand{plan});
    }
    ImGui::EndDisabled();
    if (!sites) {
        ui.note(capitalized(sites.error().cause) + '.', ui.theme().error);
    }
    if (!sites && map.channels.empty()) {
        ui.action_button("Keep the data as channels", KeepData{}, line_width());
    }
    ui.heading("Build");
}

void build_tool_buttons(const Builder& builder, Controls& ui) {
    constexpr int columns = 5;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(2), ui.px(2)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ui.px(16)});
    const float width = shared_width(columns);
    for (const BuildRow& row : build_table()) {
        if ((&row - build_table().data()) % columns != 0) {
            ImGui::SameLine();
        }
        if (ui.button(std::string("##") + row.name, width,
                      builder.is_in_use() && row.tool == builder.setup().tool)) {
            ui.send(UseBuildTool{row.tool});
        }
        ui.name_item(std::string("Build: ") + row.name);
        const glm::dvec2 size = to_glm(ImGui::GetItemRectSize());
        Drawing face = tool_icon(row.icon, size * glm::dvec2(0.5, 0.36), ui.px(24), ui.theme().text);
        face.emplace_back(Label{size * glm::dvec2(0.5, 0.8), row.name, small_text * ui.pen().scale});
        ui.paint(face, to_glm(ImGui::GetItemRectMin()));
        ui.tooltip(row.hint);
    }
    ImGui::PopStyleVar(2);
}

void tool_settings(BuildSetup& setup, Controls& ui) {
    const BuildRow& row = row_of(setup.tool);
    ui.note(std::string(row.hint) + '.');
    ui.segments_of("Build mode", setup.mode,
                   {{BuildMode::build, "Build", "Fill the empty sites"},
                    {BuildMode::dig, "Dig", "Empty the filled sites"},
                    {BuildMode::repaint, "Repaint", "Change what the filled sites are made of"}});
    // What follows stays put from one tool to the next.
    const float end = ImGui::GetCursorPosY() + 3.75F * ImGui::GetFrameHeightWithSpacing();
    const auto measure = [&](const char* name, Coord& value, Coord low, Coord high) {
        ui.caption(name, build_caption);
        ui.stepper(std::string("Build ") + name, value, low, high);
    };
    if (row.uses(BuildRow::height)) {
        measure("Height", setup.height, 1, 48);
    }
    if (row.uses(BuildRow::radius)) {
        measure("Radius", setup.radius, 0, 24);
    }
    if (row.uses(BuildRow::thickness) || (row.uses(BuildRow::hollow) && setup.is_hollow)) {
        measure("Thickness", setup.thickness, 1, 8);
    }
    if (row.uses(BuildRow::hollow)) {
        ui.checkbox(row.solid == SolidKind::ball ? "Shell only" : "Walls only", setup.is_hollow);
    }
    if (row.uses(BuildRow::footing) && setup.mode == BuildMode::build) {
        row.uses(BuildRow::hollow) ? ImGui::SameLine(0, ui.px(16)) : void();
        ui.checkbox("Reach the ground", setup.has_footing);
        ui.tooltip("Go on down wherever the ground is lower, so that no gap is left");
    }
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), end));
}

} // namespace

void BuildPanel::operator()(const Workspace& state, Controls& ui) {
    const std::optional<SiteBox> box = bounding_box(state.views().hull());
    if (box && state.views().is_flat()) {
        const std::pair subject{*box, height_channel(state.map().committed())};
        land = std::exchange(planned_for, subject) == subject
                   ? land
                   : usual_land_plan(state.map().committed(), *box);
        land_section(state, land, ui);
    }
    const Builder& builder = builder_of(state);
    BuildSetup setup = builder.setup();

    build_tool_buttons(builder, ui);
    tool_settings(setup, ui);
    ui.send_change(builder.setup(), setup);
    if (!box) {
        ui.note("The map is empty, so begin in the 2D view.");
    }
    command_buttons(state, {{"Flip selection", "Flip upside down"}, {"Export a model…", "Export…"}}, 2, ui);
    PaintSetup paint = editor_of(state).setup();
    value_section(state, palette, paint, ui);
    ui.send_change(editor_of(state).setup(), paint);
}

} // namespace hexscope::app::paint
