#include "features/trace/trace_browser.hpp"

#include <hexscope/text.hpp>

namespace hexscope::app::trace {
namespace {

void add_trail(const Trail& trail, const Theme& colors, Marks& marks) {
    const std::size_t first = trail.steps.size() - std::min(trail.steps.size(), most_trail_steps);
    for (std::size_t i = first; i < trail.steps.size(); ++i) {
        const TrailStep& step = trail.steps[i];
        if (i > first && step.distance > 0) {
            marks.strokes.push_back({.points = {{trail.steps[i - 1].site}, {step.site}},
                                     .color = step.is_jump() ? colors.error : colors.text,
                                     .weight = step.is_jump() ? 3 : 2.4,
                                     .has_head = true,
                                     .inset = 0.27});
        }
        if (step.is_blocked) {
            marks.marks.push_back({{step.site}, MarkShape::outline, colors.error, 3, 0.7});
        }
        std::string& number = marks.notes[step.site];
        if (number.size() < 7) {
            number += (number.empty() ? "" : ",") + std::to_string(i + 1);
        } else if (!number.ends_with("…")) {
            number += "…";
        }
        if (step.is_repeat && !step.is_blocked) {
            marks.marks.push_back({{step.site}, MarkShape::outline, colors.warning, 2, 0.6});
        }
    }
    if (trail.jumps > 0) {
        marks.legend.push_back({colors.error, count_of(trail.jumps, "jump") + ": red arrows"});
    }
    if (trail.repeats > 0) {
        marks.legend.push_back({colors.warning, count_of(trail.repeats, "repeat")});
    }
    if (trail.blocked > 0) {
        marks.legend.push_back({colors.error, count_of(trail.blocked, "blocked step") + ": red cells"});
    }
}

} // namespace

void TableOverlay::add_marks(Marks& marks) const {
    if (!workspace().shows(data_panel)) {
        return;
    }
    add_trail(view_.trail, workspace().theme(), marks);
    if (view_.comparison) {
        for (const auto& [value, swatch] : *view_.comparison->channel.palette) {
            marks.legend.push_back({swatch.color, shortened(swatch.name, 32) + ": " +
                                                      with_commas(view_.comparison->counts[value])});
        }
    }
}

void TableOverlay::add_tints(std::vector<Tint>& tints) const {
    const bool is_shown = workspace().shows(data_panel);
    if (is_shown && view_.comparison) {
        tints.push_back({view_.comparison->channel, 1});
    } else if (is_shown && view_.placed && !is_alone() && !workspace().document().source) {
        // The map steps back, so that the data shows on it. Tile images differ enough from it as they are.
        tints.push_back({{.name = "", .values = view_.covered}, 0, 0.75});
    }
}

void add_feature(Catalog& catalog) {
    catalog.add_state<TableOverlay>();
    catalog.add_state<TraceBrowser>();
    catalog.add_panel(data_panel);

    CommandList& list = catalog.commands;
    list.start_group("File", 10);
    list.add("Open a sample trace", "", OpenSampleTrace{});
    list.start_group("Run", 0, [](const Workspace& state) {
        return state.shows(data_panel) && table_overlay(state).view().frame_count() > 1;
    });
    list.add_change(
        "Play or pause the frames", "Space",
        [](const Workspace& state) { return table_overlay(state).setup(); },
        [](DataSetup& setup) { setup.is_playing = !setup.is_playing; });
    list.add("Previous frame", "Left", StepFrames{-1});
    list.add("Next frame", "Right", StepFrames{1});
    for (const bool is_forward : {false, true}) {
        list.add(is_forward ? "Next alert" : "Previous alert", is_forward ? "N" : "Shift+N",
                 StepAlerts{is_forward})
            .enabled = [=](const Workspace& state) {
            return state.shows(data_panel) && trace_browser(state).trace() != nullptr &&
                   trace_browser(state).alert_beside(is_forward);
        };
    }
}

} // namespace hexscope::app::trace
