#include "widgets/main_window.hpp"

namespace hexscope::app {
namespace {

constexpr double sidebar_caption = 52;

/// False for a flat map that is seen in 2D alone, in its own layer.
bool has_depth(const Workspace& state) {
    const Slicing& slicing = state.slicing();
    return state.display().show_lattice || !state.views().is_flat() || slicing.family != Family::a ||
           slicing.active != state.views().layer_range().first;
}

void camera_buttons(const Workspace& state, Controls& ui) {
    ImGui::PushID("sidebar");
    ui.action_button("Fit", Fit{}, state.display().show_lattice ? shared_width(2) : line_width());
    ui.tooltip(ui.with_shortcut("Fit"));
    if (state.display().show_lattice) {
        ImGui::SameLine();
        ui.action_button("Face on", LookAlong{state.slicing().family}, line_width());
        ui.tooltip(ui.with_shortcut("Look along the active family"));
    }
    ImGui::PopID();
}

void grid_section(const std::vector<io::GridChoice>& grids, Controls& ui) {
    Labels labels;
    std::ranges::transform(grids, std::back_inserter(labels), &io::GridChoice::label);
    const std::size_t current = index_in(grids, true, &io::GridChoice::is_open);
    ui.caption("Grid", sidebar_caption);
    if (const auto chosen = ui.choice("The file's grid", labels, current); chosen && chosen != current) {
        ui.send(ChooseGrid{grids[*chosen]});
    }
    ui.tooltip("Open another of the file's grids");
}

void family_choice(const Stacking& stacking, Family& chosen, Controls& ui) {
    Labels names;
    Labels tips;
    for (const Family family : families) {
        names.emplace_back(name(family));
        const std::string shape = is_square(family) ? "square" : "hexagonal";
        tips.push_back(stacking.is_fcc() ? "Slice into the " + shape + " layers of constant " + names.back()
                                         : "Only the fcc stacking has these");
    }
    ImGui::BeginDisabled(!stacking.is_fcc());
    const std::size_t current = index_in(families, chosen);
    chosen = families[ui.segments("Family", names, current, tips).value_or(current)];
    ImGui::EndDisabled();
}

void layer_section(const Workspace& state, Controls& ui) {
    Slicing slicing = state.slicing();
    ui.heading("Layers");
    family_choice(state.stacking(), slicing.family, ui);
    const auto [first, last] = state.views().layer_range();
    ui.caption("Active", sidebar_caption);
    ui.stepper("Active layer", slicing.active, first, last);
    ui.tooltip(ui.with_shortcut("Layer up") + ", " + ui.with_shortcut("Layer down"));
    ui.segments_of("Others", slicing.others, others_choices);
    ui.caption("Spread", sidebar_caption);
    ui.slider("Spread", slicing.spread, 1, Slicing::max_spread, "%.1f×");
    ui.checkbox("Next layers in 2D", slicing.ghosts);
    ui.tooltip("Mark the sites of the layers above and below");
    ui.send_change(state.slicing(), slicing);
}

void coloring_choice(const Workspace& state, Coloring& coloring, Controls& ui) {
    using By = Coloring::By;
    std::vector<Coloring> offered{
        {By::top_channel}, {By::letter}, {By::distance, 0, state.colors().coloring().origin}};
    Labels labels{"channels", "A, B, C", "distance"};
    for (std::size_t i = 0; i < coloring_coordinates().size(); ++i) {
        if ((state.stacking().is_fcc() && has_depth(state)) || !coloring_coordinates()[i].needs_fcc ||
            coloring == Coloring{By::coordinate, i}) {
            offered.push_back({By::coordinate, i});
            labels.emplace_back(coloring_coordinates()[i].name);
        }
    }
    for (std::size_t i = 0; i < state.document().channels.size(); ++i) {
        offered.push_back({By::channel, i});
        labels.push_back(state.document().channels[i].name);
    }
    ui.caption("Colour", sidebar_caption);
    if (const auto chosen = ui.choice("Colour", labels, index_in(offered, coloring))) {
        coloring = offered[*chosen];
    }
    const glm::dvec2 size{line_width(), ui.px(17)};
    if (const By by = state.colors().coloring().by; by == By::coordinate || by == By::distance) {
        ui.picture(ramp_legend(state.colors().range(), size, ui.pen()), size);
    } else if (by == By::letter) {
        ui.picture(letter_legend(size, ui.pen()), size);
    }
}

void look_section(const Workspace& state, Controls& ui) {
    Look look = state.look();
    ui.heading("Look");
    if (has_depth(state)) {
        ui.segments_of("Style", look.body, body_choices);
    }
    coloring_choice(state, look.coloring, ui);
    if (has_depth(state)) {
        ui.checkbox("Orthographic", look.orthographic);
        ui.tooltip(ui.with_shortcut("Orthographic camera"));
    }
    ui.send_change(state.look(), look);
}

} // namespace

void sidebar(const Workspace& state, const FeatureWidgets& widgets, Controls& ui) {
    if (!state.opening().grids.empty()) {
        grid_section(state.opening().grids, ui);
    }
    for (const auto& tools : widgets.sidebar_tools) {
        tools(state, ui);
    }
    // An editor's own tools come with its list of channels.
    const bool edits = state.mode()->edits_map;
    if (!edits) {
        camera_buttons(state, ui);
    }
    if (has_depth(state)) {
        layer_section(state, ui);
    }
    look_section(state, ui);
    for (const auto& options : widgets.sidebar_options) {
        options(state, ui);
    }
    if (!edits) {
        channel_list(state, 0, ui);
    }
}

} // namespace hexscope::app
