#include "scene/marks.hpp"

namespace hexscope::scene {
namespace {

using workspace::Workspace;

Place turned_place(const Workspace& state, Site site, double degrees) {
    const workspace::RotationSetup& setup = state.rotation();
    const Vector arm = state.stacking().offset(setup.pivot, site);
    return {site, turn_vector(arm, setup.turn.axis, degrees) - arm};
}

/// On the site that it lands on, or else between sites and in the colour of an error.
Mark landing_mark(const Workspace& state, Site site, Coord degrees, MarkShape shape, const Theme& colors) {
    const workspace::RotationSetup& setup = state.rotation();
    if (const auto landed = turn_site(state.stacking(), site, {setup.turn.axis, degrees}, setup.pivot)) {
        return {{*landed}, shape, colors.ghost};
    }
    return {turned_place(state, site, static_cast<double>(degrees)), shape, colors.error};
}

void add_orbit(const Workspace& state, Site site, const Theme& colors, Marks& marks) {
    const Coord step = state.rotation().turn.degrees;
    if (length(turned_place(state, site, 180).offset) < 0.01) {
        return;
    }
    Stroke circle{{}, faded(colors.ghost, 0.9), 1.5};
    for (int degrees = 0; degrees <= 360; degrees += 3) {
        circle.points.push_back(turned_place(state, site, degrees));
    }
    marks.strokes.push_back(std::move(circle));
    for (Coord turns = 1; magnitude(turns * step) < 360; ++turns) {
        Mark stop = landing_mark(state, site, turns * step, MarkShape::dot, colors);
        stop.label = std::to_string(turns);
        marks.marks.push_back(std::move(stop));
    }
}

} // namespace

void add_rotation_marks(const Workspace& state, const Theme& colors, Marks& marks) {
    const workspace::RotationSetup& setup = state.rotation();
    // A turn's ghosts would hide a ring that is being spun.
    const std::optional<Site> picked = setup.spinning ? std::nullopt : state.selection().picked();
    const Vector axis = axis_vector(setup.turn.axis) * 4;
    marks.strokes.push_back(
        {{{setup.pivot, -axis}, {setup.pivot, axis}}, colors.neighbors[0], 2, workspace::View::lattice});
    marks.legend.push_back({colors.neighbors[0], "pivot and axis"});
    if (picked) {
        marks.legend.push_back({colors.ghost, "after the next turn"});
    }
    if (picked && !state.motion() && !state.selection().is_large()) {
        bool misses = false;
        for (const Site site : state.selection().sites) {
            marks.marks.push_back(landing_mark(state, site, setup.turn.degrees, MarkShape::ghost, colors));
            misses = misses || marks.marks.back().color == colors.error;
        }
        if (misses) {
            marks.legend.push_back({colors.error, "between sites"});
        }
    }
    if (picked) {
        add_orbit(state, *picked, colors, marks);
    }
    marks.marks.push_back({{setup.pivot}, MarkShape::pivot, colors.neighbors[0], 2, 0.7});
}

} // namespace hexscope::scene
