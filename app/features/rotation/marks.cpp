#include "features/rotation/rotation.hpp"

namespace hexscope::app::rotation {
namespace {

Place turned_place(const Workspace& state, Site site, double degrees) {
    const Vector arm = state.stacking().offset(state.moves().pivot(), site);
    return {site, turn_vector(arm, rotation_setup(state).turn.axis, degrees) - arm};
}

/// On the site that it lands on, or else between sites and in the colour of an error.
Mark landing_mark(const Workspace& state, Site site, Coord degrees, MarkShape shape) {
    const Turn turn{rotation_setup(state).turn.axis, degrees};
    if (const auto landed = turn_site(state.stacking(), site, turn, state.moves().pivot())) {
        return {{*landed}, shape, state.theme().ghost};
    }
    return {turned_place(state, site, static_cast<double>(degrees)), shape, state.theme().error};
}

void add_orbit(const Workspace& state, Site site, Marks& marks) {
    const Coord step = rotation_setup(state).turn.degrees;
    if (length(turned_place(state, site, 180).offset) < 0.01) {
        return;
    }
    Stroke& circle = marks.strokes.emplace_back(Stroke{{}, faded(state.theme().ghost, 0.9), 1.5});
    for (int degrees = 0; degrees <= 360; degrees += 3) {
        circle.points.push_back(turned_place(state, site, degrees));
    }
    for (Coord turns = 1; magnitude(turns * step) < 360; ++turns) {
        marks.marks.push_back(landing_mark(state, site, turns * step, MarkShape::dot));
        marks.marks.back().label = std::to_string(turns);
    }
}

} // namespace

void Rotation::add_marks(Marks& marks) const {
    const Workspace& state = workspace();
    if (!state.shows(rotation_panel)) {
        return;
    }
    const Theme& colors = state.theme();
    const Site pivot = state.moves().pivot();
    const Vector axis = axis_vector(setup_.turn.axis) * 4;
    marks.strokes.push_back({{{pivot, -axis}, {pivot, axis}}, colors.neighbors[0], 2, View::lattice});
    marks.legend.push_back({colors.neighbors[0], "pivot and axis"});
    // A turn's ghosts would hide a ring that is being spun.
    const bool is_ring = state.moves().was_spun() || ring_selection_ == state.map().revisions().selection;
    if (const std::optional<Site> picked = state.selection().picked();
        picked && !is_ring && !state.guidance().hides_answers) {
        marks.legend.push_back({colors.ghost, "after the next turn"});
        if (!state.moves().motion() && !state.selection().is_large()) {
            bool misses = false;
            for (const Site site : state.selection().sites) {
                marks.marks.push_back(landing_mark(state, site, setup_.turn.degrees, MarkShape::ghost));
                misses = misses || marks.marks.back().color == colors.error;
            }
            if (misses) {
                marks.legend.push_back({colors.error, "between sites"});
            }
        }
        add_orbit(state, *picked, marks);
    }
    marks.marks.push_back({{pivot}, MarkShape::pivot, colors.neighbors[0], 2, 0.7});
}

} // namespace hexscope::app::rotation
