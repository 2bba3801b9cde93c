#include "scene/marks.hpp"

#include <hexscope/hex/ring.hpp>

namespace hexscope::scene {
namespace {

using workspace::Panel;
using workspace::Workspace;

void add_storage_marks(const Workspace& state, const Theme& colors, Marks& marks) {
    const workspace::StorageSetup& storage = state.storage();
    if (storage.in_3d) {
        for (Coord index = 0; index < storage.length(); ++index) {
            if (const std::optional<Site> site = storage.solid.site(index)) {
                marks.marks.push_back({{*site}, MarkShape::dot, colors.accent, 0.8, 0.6});
            }
        }
        marks.legend.push_back({colors.accent, "in the array"});
        return;
    }
    // The board's outline runs along the outer edges of its last ring.
    const Coord radius = storage.board.radius;
    Stroke outline{{}, colors.text, 3, workspace::View::plane};
    for (Coord side = 0; side < 6; ++side) {
        for (Coord step = 0; step <= radius; ++step) {
            const Site site = in_layer(storage.center + direction(side) * radius + direction(side + 2) * step,
                                       state.implied_layer());
            for (const Coord corner : {side, side + 1}) {
                if (step < radius || corner == side) {
                    outline.points.push_back(
                        {site, thirds_to_vector(direction(corner) + direction(corner + 1), 0)});
                }
            }
        }
    }
    outline.points.push_back(outline.points.front());
    marks.strokes.push_back(std::move(outline));
}

void add_motion(const Workspace& state, const workspace::Motion& motion, const Theme& colors, Marks& marks) {
    const double eased = motion.progress * motion.progress * (3 - 2 * motion.progress);
    for (const auto& [from, to] : motion.moves) {
        const Color own = state.colors().color(state.rotation().moves_values ? to : from);
        Mark mark{{from, state.stacking().offset(from, to) * eased},
                  MarkShape::ghost,
                  mix(colors.selection, own, own.alpha / 512.0),
                  2};
        mark.color.alpha = 255;
        if (motion.turn) {
            const double degrees = static_cast<double>(motion.turn->degrees) * eased;
            const Vector arm = state.stacking().offset(motion.pivot, from);
            mark.place.offset = turn_vector(arm, motion.turn->axis, degrees) - arm;
            mark.degrees = motion.turn->axis.name == name(state.slicing().family) ? degrees : 0;
        }
        marks.marks.push_back(std::move(mark));
    }
}

void add_selection(const Workspace& state, const Theme& colors, Marks& marks) {
    for (const Site site : state.selection().sites) {
        const double weight = site == state.selection().picked() ? 3 : 1.8;
        marks.marks.push_back({{site}, MarkShape::outline, colors.selection, weight, 0.8});
    }
}

} // namespace

Marks scene_marks(const Workspace& state) {
    const Theme& colors = theme(state.display().light_theme);
    Marks marks;
    if (state.display().panel == Panel::rotation) {
        add_rotation_marks(state, colors, marks);
    } else if (state.display().panel == Panel::storage) {
        add_storage_marks(state, colors, marks);
    }
    if (state.motion()) {
        add_motion(state, *state.motion(), colors, marks);
    } else {
        add_guides(state, colors, marks);
        add_selection(state, colors, marks);
    }
    if (state.hover().site && state.hover().site != state.selection().picked()) {
        marks.marks.push_back({{*state.hover().site}, MarkShape::outline, colors.text, 2});
    }
    return marks;
}

} // namespace hexscope::scene
