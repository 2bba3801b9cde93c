#include "ui/panels.hpp"

#include "scene/charts.hpp"
#include "ui/commands.hpp"
#include "ui/tool_catalog.hpp"

#include <hexscope/text.hpp>

namespace hexscope::ui {
namespace {

constexpr double sidebar_caption = 52;
constexpr const char* needs_fcc_tip = "Only the fcc stacking has these";

void tool_section(const workspace::Workspace& state, Controls& ui) {
    if (workspace::Display display = state.display(); state.mode() == workspace::Mode::geometry) {
        ui.segments_of("Tool", {"Select", "Pivot"}, display.tool,
                       {"Click picks a cell; shift-click adds one",
                        with_shortcut("Place the pivot") + ", or right-click a cell"});
        ui.send_change(state.display(), display);
    }
    ImGui::PushID("sidebar");
    if (ui.button("Fit", shared_width(2))) {
        ui.send(workspace::Fit{});
    }
    ui.tooltip(with_shortcut("Fit"));
    ImGui::SameLine();
    if (ui.button("Face on", line_width())) {
        ui.send(workspace::LookAlong{state.slicing().family});
    }
    ui.tooltip(with_shortcut("Look along the active family"));
    ImGui::PopID();
}

void family_choice(const Stacking& stacking, Family& chosen, Controls& ui) {
    std::vector<std::string> names;
    std::vector<std::string> tips;
    for (const Family family : families) {
        names.emplace_back(name(family));
        tips.push_back(!stacking.is_fcc()
                           ? needs_fcc_tip
                           : std::string("Slice into the ") + (is_square(family) ? "square" : "hexagonal") +
                                 " layers of constant " + names.back());
    }
    ImGui::BeginDisabled(!stacking.is_fcc());
    ui.segments_of("Family", names, chosen, tips);
    ImGui::EndDisabled();
}

void layer_section(const workspace::Workspace& state, Controls& ui) {
    workspace::Slicing slicing = state.slicing();
    ui.heading("Layers");
    family_choice(state.stacking(), slicing.family, ui);
    const auto [first, last] = state.views().layer_range();
    ui.caption("Active", sidebar_caption);
    ui.stepper("Active layer", slicing.active, first, last);
    ui.tooltip(with_shortcut("Layer up") + ", " + with_shortcut("Layer down"));
    ui.segments_of(
        "Others", {"All", "Fade", "Cut", "Only"}, slicing.others,
        {"Show every layer", "Fade the other layers", "Cut away the layers above", "Hide the other layers"});
    ui.caption("Spread", sidebar_caption);
    ui.slider("Spread", slicing.spread, 1, workspace::Slicing::max_spread, "%.1f×");
    ui.checkbox("Next layers in 2D", slicing.ghosts);
    ui.tooltip("Mark the sites of the layers above and below");
    ui.send_change(state.slicing(), slicing);
}

void coloring_choice(const workspace::Workspace& state, Coloring& coloring, Controls& ui) {
    using By = Coloring::By;
    std::vector<Coloring> offered{
        {By::top_channel}, {By::letter}, {By::distance, 0, state.colors().coloring().origin}};
    std::vector<std::string> labels{"channels", "A, B, C", "distance"};
    for (std::size_t i = 0; i < coloring_coordinates().size(); ++i) {
        if (state.stacking().is_fcc() || !coloring_coordinates()[i].needs_fcc) {
            offered.push_back({By::coordinate, i});
            labels.emplace_back(coloring_coordinates()[i].name);
        }
    }
    for (std::size_t i = 0; i < state.document().channels.size(); ++i) {
        offered.push_back({By::channel, i});
        labels.push_back(state.document().channels[i].name);
    }
    ui.caption("Colour", sidebar_caption);
    if (const auto chosen = ui.choice(
            "Colour", labels, std::find(offered.begin(), offered.end(), coloring) - offered.begin())) {
        coloring = offered[*chosen];
    }
    const glm::dvec2 size{line_width(), ui.px(17)};
    if (const By by = state.colors().coloring().by; by == By::coordinate || by == By::distance) {
        ui.picture(scene::ramp_legend(state.colors().range(), size, ui.pen()), size);
    } else if (by == By::letter) {
        ui.picture(scene::letter_legend(size, ui.pen()), size);
    }
}

void guide_options(const workspace::Workspace& state, workspace::Look& look, Controls& ui) {
    ui.heading("Around the picked site");
    ui.checkbox("Neighbours", look.neighbors);
    ui.checkbox("Straight rows", look.rows);
    ImGui::BeginDisabled(!state.stacking().is_fcc());
    ui.checkbox("Cubic unit cell", look.unit_cell);
    ImGui::EndDisabled();
    ui.tooltip(state.stacking().is_fcc() ? "The cube that has the picked site at a corner" : needs_fcc_tip);
    ui.caption("Shell", sidebar_caption);
    ui.stepper("Shell", look.shell, 0, workspace::Look::max_shell);
}

void look_section(const workspace::Workspace& state, Controls& ui) {
    workspace::Look look = state.look();
    ui.heading("Look");
    ui.segments_of("Style", {"Spheres", "Sticks", "Cells"}, look.body,
                   {"Touching spheres", "Balls and sticks", "Space-filling Voronoi cells"});
    coloring_choice(state, look.coloring, ui);
    ui.checkbox("Orthographic", look.orthographic);
    ui.tooltip(with_shortcut("Orthographic camera"));

    if (state.mode() == workspace::Mode::geometry) {
        guide_options(state, look, ui);
    }
    ui.send_change(state.look(), look);
}

void design_tools(const workspace::Workspace& state, Controls& ui) {
    std::vector<std::string> names;
    std::vector<std::string> tips;
    for (const ToolEntry& entry : tool_catalog()) {
        names.emplace_back(entry.button);
        tips.push_back(with_shortcut(entry.command));
    }
    if (const auto tool =
            ui.chips("Tool", names, static_cast<std::size_t>(state.editor().setup().tool), 3, tips)) {
        ui.send(workspace::UseTool{static_cast<workspace::EditTool>(*tool)});
    }
}

} // namespace

void sidebar(const workspace::Workspace& state, Controls& ui) {
    const bool designs = state.mode() == workspace::Mode::design;
    if (designs) {
        design_tools(state, ui);
        channel_list(state, ui);
    } else {
        tool_section(state, ui);
    }
    layer_section(state, ui);
    look_section(state, ui);
    if (!designs) {
        channel_list(state, ui);
    }
}

} // namespace hexscope::ui
