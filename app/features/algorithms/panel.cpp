#include "features/algorithms/sketch.hpp"
#include "widgets/feature_widgets.hpp"

namespace hexscope::app::algorithms {
namespace {

constexpr double option_caption = 70;

void algorithm_choice(const Panel* panel, Algorithm& chosen, Controls& ui) {
    std::vector<Algorithm> offered;
    std::vector<std::string> names;
    for (const AlgorithmRow& entry : algorithm_table()) {
        if (entry.panel == panel) {
            offered.push_back(entry.algorithm);
            names.emplace_back(entry.name);
        }
    }
    const std::size_t current = std::ranges::find(offered, chosen) - offered.begin();
    if (const auto clicked = ui.chips("Algorithm", names, current, 4)) {
        chosen = offered[*clicked];
    }
}

void cost_choice(const Document& document, AlgorithmSetup& setup, Controls& ui) {
    std::vector<std::string> names{"the topmost terrain"};
    std::size_t current = 0;
    for (const Channel& channel : document.channels) {
        current = channel.id == setup.cost_channel ? names.size() : current;
        names.push_back(channel.name);
    }
    const char* title = setup.algorithm == Algorithm::flood ? "Values" : "Costs";
    ui.caption(setup.algorithm == Algorithm::sight ? "Walls" : title, option_caption);
    if (const auto chosen = ui.choice("Cost channel", names, current)) {
        setup.cost_channel = *chosen == 0 ? std::nullopt : std::optional(document.channels[*chosen - 1].id);
    }
    ui.tooltip("A terrain's cost, and whether it blocks sight, are set in Design > Paint. A channel of "
               "numbers is its own cost.");
}

void algorithm_options(const Workspace& state, AlgorithmSetup& setup, Controls& ui) {
    const auto stepper = [&](const char* name, Coord& value, Coord low, Coord high) {
        ui.caption(name, option_caption);
        ui.stepper(name, value, low, high);
    };
    if (is_search(setup.algorithm)) {
        cost_choice(state.document(), setup, ui);
    }
    const auto growing_limit = [](Coord value) { return std::max<Coord>(60, value + 1); };
    switch (setup.algorithm) {
    case Algorithm::wedge: stepper("Width", setup.wedge_width, 0, 12); break;
    case Algorithm::wrap: ui.segments_of("Board", setup.wrap, wrap_choices); [[fallthrough]];
    case Algorithm::overlap:
    case Algorithm::parents: stepper("Radius", setup.radius, 1, AlgorithmSetup::max_radius); break;
    case Algorithm::path:
        ui.caption("Method", option_caption);
        ui.segments_of("Method", setup.uses_heuristic,
                       {{false, "Dijkstra", "Visits the cheapest cell first, in every direction"},
                        {true, "A*", "Adds the least that the rest of the way could cost"}});
        break;
    case Algorithm::movement: stepper("Budget", setup.budget, 0, growing_limit(setup.budget)); break;
    case Algorithm::sight: stepper("Radius", setup.sight_radius, 1, growing_limit(setup.sight_radius)); break;
    default: break;
    }
}

void playback(const AlgorithmTools& tools, Controls& ui) {
    ui.heading("Watch it work");
    Coord step = tools.step().value_or(tools.total_steps());
    ui.caption("Visited", option_caption);
    if (ui.stepper("Search step", step, std::min<Coord>(1, tools.total_steps()), tools.total_steps())) {
        ui.send(SeekSearch{step});
    }
    ui.tooltip(ui.with_shortcut("Step the search back") + ", " + ui.with_shortcut("Step the search on"));
    ui.action_button("First", SeekSearch{1}, shared_width(3));
    ImGui::SameLine();
    ui.action_button(tools.is_playing() ? "Pause" : "Play", PlaySearch{!tools.is_playing()}, shared_width(2));
    ui.tooltip(ui.with_shortcut("Play or pause the search"));
    ImGui::SameLine();
    ui.action_button("Last", SeekSearch{}, line_width());
}

void show_panel(const Workspace& state, Controls& ui) {
    AlgorithmSetup setup = algorithm_tools(state).setup();
    algorithm_choice(state.display().panel, setup.algorithm, ui);
    ui.note(row_of(algorithm_tools(state).setup().algorithm).summary, ui.theme().text);
    ui.note(has_start(setup.algorithm) ? "Click to set the start, and again to hold the end. Escape lets go."
                                       : "It follows the mouse. Click to hold it, and Escape to let go.");
    algorithm_options(state, setup, ui);
    ui.send_change(algorithm_tools(state).setup(), setup);
    if (row_of(setup.algorithm).has_steps) {
        playback(algorithm_tools(state), ui);
    }

    Preview preview = algorithm_preview(state);
    ui.heading("Result");
    if (!preview.problem.empty()) {
        ui.note(preview.problem, ui.theme().warning);
    }
    ui.facts(preview.facts);
    if (!preview.code.empty()) {
        ui.heading("In the library");
        ui.value("Code", Span{preview.code, TextRole::accent});
    }
    if (!preview.cells.empty()) {
        ImGui::Spacing();
        if (ui.button("Copy these cells", shared_width(2))) {
            ui.copy(cell_list(state, preview.cells));
        }
        ImGui::SameLine();
        ui.action_button("Select these cells", SelectSites{std::move(preview.cells)}, line_width());
        ui.tooltip("The Geometry and Design modes then work on them");
    }
}

} // namespace

void add_widgets(FeatureWidgets& widgets) {
    widgets.panels[&shapes_panel] = widgets.panels[&grid_panel] = widgets.panels[&search_panel] = show_panel;
}

} // namespace hexscope::app::algorithms
