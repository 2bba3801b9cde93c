#include "scene/marks.hpp"
#include "scene/readouts.hpp"

#include <hexscope/text.hpp>

#include <numbers>

namespace hexscope::scene {
namespace {

using workspace::Workspace;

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

/// A pixel of `PixelLayout{top}` as a place in space, which is always pointy. Empty if it is out of range.
std::optional<Place> place_of_pixel(Point pixel, Orientation top) {
    const PixelLayout layout{top};
    const std::optional<Hex> cell = pick(pixel, layout);
    if (!cell) {
        return std::nullopt;
    }
    const Point middle = center(*cell, layout);
    const Vector offset = Vector{pixel.x - middle.x, pixel.y - middle.y, 0} * std::numbers::inv_sqrt3;
    const double turn = top == Orientation::flat ? -std::numbers::pi / 6 : 0;
    return Place{in_layer(*cell, 0),
                 {offset.x * std::cos(turn) - offset.y * std::sin(turn),
                  offset.x * std::sin(turn) + offset.y * std::cos(turn), 0}};
}

void add_mismatch(const diagnose::Mismatch& mismatch, const Theme& colors, Marks& marks) {
    constexpr std::size_t most_cells = 5000;
    const Color right = colors.axes[3];
    const auto sorted = [&](std::vector<Site> sites) {
        sites.resize(std::min(sites.size(), most_cells));
        std::sort(sites.begin(), sites.end());
        sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
        return sites;
    };
    const std::vector<Site> ours = sorted(mismatch.ours.sites);
    for (const Site wall : sorted(mismatch.walls)) {
        marks.marks.push_back({{wall}, MarkShape::tint, colors.muted, 1, 0.6});
    }
    for (const Site site : ours) {
        marks.marks.push_back({{site}, MarkShape::ghost, right, 0.2, 0.8});
    }
    const std::vector<Site> theirs = sorted(mismatch.theirs.sites);
    for (const Site site : theirs) {
        if (!std::binary_search(ours.begin(), ours.end(), site)) {
            marks.marks.push_back({{site}, MarkShape::ghost, colors.error, 0.6, 0.8});
            marks.marks.push_back({{site}, MarkShape::dot, colors.error});
        }
    }
    const bool is_set = mismatch.op == diagnose::Op::neighbors || mismatch.op == diagnose::Op::ring ||
                        mismatch.op == diagnose::Op::fov;
    for (const Site site : ours) {
        if (is_set && !std::binary_search(theirs.begin(), theirs.end(), site)) {
            marks.marks.push_back({{site}, MarkShape::outline, colors.ghost, 3, 0.8});
        }
    }
    if (mismatch.op == diagnose::Op::line || mismatch.op == diagnose::Op::path) {
        add_route(mismatch.theirs.sites, colors.error, marks);
    }
    for (const Site site : mismatch.inputs) {
        marks.marks.push_back({{site}, MarkShape::outline, colors.selection, 3, 0.8});
    }
    for (const auto& [pixel, color] : {std::pair{mismatch.pixel, colors.selection},
                                       {mismatch.ours.pixel, right},
                                       {mismatch.theirs.pixel, colors.error}}) {
        if (const auto place = pixel ? place_of_pixel(*pixel, mismatch.orientation) : std::nullopt) {
            marks.marks.push_back({*place, MarkShape::point, color, 1, 0, " "});
        }
    }
    marks.legend = {{colors.selection, "asked about"},
                    {right, "the right answer"},
                    {colors.error, is_set ? "extra in yours" : "your answer"}};
    if (is_set) {
        marks.legend.push_back({colors.ghost, "missing from yours"});
    }
}

} // namespace

void add_debug_marks(const Workspace& state, const Theme& colors, Marks& marks) {
    const workspace::Panel panel = state.display().panel;
    if (panel == workspace::Panel::data) {
        const workspace::DataView& view = state.inspector().view();
        add_trail(view.trail, colors, marks);
        if (view.comparison) {
            for (const auto& [value, swatch] : *view.comparison->channel.palette) {
                marks.legend.push_back({swatch.color, shortened(swatch.name, 32) + ": " +
                                                          with_commas(view.comparison->counts[value])});
            }
        }
    } else if (panel == workspace::Panel::check && state.examiner().mismatch()) {
        add_mismatch(*state.examiner().mismatch(), colors, marks);
    } else if (panel == workspace::Panel::identify) {
        for (const Site site : state.pair_fitting().sites()) {
            marks.marks.push_back({{site}, MarkShape::ghost, colors.accent, 0.3, 0.7});
        }
    }
}

} // namespace hexscope::scene
