#include "scene/marks.hpp"

#include "scene/lesson_text.hpp"
#include "scene/preview.hpp"

#include <hexscope/hex/edges.hpp>
#include <hexscope/hex/shapes.hpp>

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
    add_border(to_vector(hexagon(storage.center, storage.board.radius)), state.implied_layer(), colors.text,
               marks);
    marks.strokes.back().weight = 3;
}

void add_motion(const Workspace& state, const workspace::Motion& motion, const Theme& colors, Marks& marks) {
    const double eased = motion.progress * motion.progress * (3 - 2 * motion.progress);
    for (const auto& [from, to] : motion.moves) {
        const Color own = state.colors().color(
            state.rotation().moves_values || state.mode() == workspace::Mode::design ? to : from);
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
    if (state.selection().is_large()) {
        return;
    }
    // A designer wants to see the cells that are selected, and one line around them.
    if (state.mode() == workspace::Mode::design && state.slicing().family == Family::a &&
        state.selection().sites.size() > 1) {
        std::vector<Hex> cells;
        for (const Site site : state.selection().sites) {
            marks.marks.push_back({{site}, MarkShape::tint, colors.selection, 1, 0.3});
            if (site.layer == state.slicing().active) {
                cells.push_back(site.cell());
            }
        }
        add_border(cells, state.slicing().active, colors.selection, marks);
        return;
    }
    for (const Site site : state.selection().sites) {
        const double weight = site == state.selection().picked() ? 3 : 1.8;
        marks.marks.push_back({{site}, MarkShape::outline, colors.selection, weight, 0.8});
    }
}

} // namespace

void add_route(std::span<const Site> sites, Color color, Marks& marks) {
    constexpr std::size_t longest_piece = 1000;
    for (std::size_t i = 1; i < sites.size(); ++i) {
        const bool goes_on = i > 1 && sites[i].layer == sites[i - 1].layer &&
                             sites[i].layer == sites[i - 2].layer &&
                             marks.strokes.back().points.size() < longest_piece;
        if (!goes_on) {
            marks.strokes.push_back({{{sites[i - 1]}}, color, 3});
        }
        marks.strokes.back().points.push_back({sites[i]});
    }
}

void add_border(std::span<const Hex> cells, Coord layer, Color color, Marks& marks) {
    add_outlines(outlines(cells), layer, color, marks);
}

void add_outlines(std::span<const Outline> loops, Coord layer, Color color, Marks& marks) {
    for (const Outline& loop : loops) {
        Stroke stroke{{}, color, 2, workspace::View::plane};
        for (const Corner corner : loop.corners) {
            const Hex cell = cells_of(corner)[0];
            stroke.points.push_back({in_layer(cell, layer), thirds_to_vector(corner.thirds - cell * 3, 0)});
        }
        stroke.points.push_back(stroke.points.front());
        marks.strokes.push_back(std::move(stroke));
    }
}

Marks scene_marks(const Workspace& state) {
    using workspace::Mode;
    const Theme& colors = theme(state.display().light_theme);
    Marks marks;
    if (state.display().blank) {
        add_selection(state, colors, marks);
        add_markers(state, colors, marks);
        return marks;
    }
    if (state.mode() == Mode::algorithms) {
        marks = algorithm_preview(state).marks;
    }
    if (state.mode() == Mode::design) {
        add_design_marks(state, colors, marks);
    } else if (state.mode() == Mode::debug) {
        add_debug_marks(state, colors, marks);
    } else if (state.display().panel == Panel::rotation) {
        add_rotation_marks(state, colors, marks);
    } else if (state.display().panel == Panel::storage) {
        add_storage_marks(state, colors, marks);
    }
    if (state.motion()) {
        add_motion(state, *state.motion(), colors, marks);
    } else if (state.mode() != Mode::algorithms) {
        if (state.mode() == Mode::geometry) {
            add_guides(state, colors, marks);
        }
        add_selection(state, colors, marks);
    }
    add_markers(state, colors, marks);
    if (const workspace::Course& course = state.course();
        course.lesson && course.has_clicked && course.clicked) {
        const bool is_right = course.verdicts[course.index] == workspace::Course::Verdict::right;
        marks.marks.push_back(
            {{*course.clicked}, MarkShape::outline, is_right ? colors.axes[3] : colors.error, 4, 0.85});
        if (course.clicked == state.hover().site) {
            return marks;
        }
    }
    if (const workspace::LessonStep* step = state.course().step();
        step != nullptr && !state.hover().site && step->text.find('{') != std::string::npos) {
        marks.marks.push_back({{lesson_focus(state)}, MarkShape::outline, colors.text, 2});
    }
    if (state.hover().site &&
        (state.hover().site != state.selection().picked() || state.mode() == Mode::algorithms)) {
        marks.marks.push_back({{*state.hover().site}, MarkShape::outline, colors.text, 2});
    }
    return marks;
}

} // namespace hexscope::scene
