#include "features/paint/editor.hpp"

namespace hexscope::app::paint {
namespace {

Color paint_color(const PaintSetup& setup, const Channel* channel, const Theme& colors) {
    if (setup.tool == EditTool::eraser) {
        return colors.error;
    }
    const bool has_swatch = channel != nullptr && setup.tool != EditTool::start && has_swatches(*channel);
    return has_swatch && setup.value != no_value ? channel->color(setup.value) : colors.accent;
}

/// Shades the sites, and in the stacking's own layers draws one line around them.
void add_patch(const Workspace& state, std::span<const Site> sites, Color color, double strength,
               Marks& marks) {
    if (sites.size() > 20'000) {
        return;
    }
    std::vector<Hex> in_view;
    for (const Site site : sites) {
        marks.marks.push_back({{site}, MarkShape::tint, color, 1, strength});
        if (state.slicing().family == Family::a && site.layer == state.slicing().active &&
            !state.hover().facing) {
            in_view.push_back(site.cell());
        }
    }
    add_border(in_view, state.slicing().active, state.theme().text, marks);
}

void add_symmetry(const Workspace& state, const Theme& colors, Marks& marks) {
    const Symmetry& symmetry = editor_of(state).setup().symmetry;
    const Hex cell{floor_div(symmetry.sixths.q, 6), floor_div(symmetry.sixths.r, 6)};
    const Site site = in_layer(cell, state.implied_layer());
    const Vector center = thirds_to_vector(symmetry.sixths - cell * 6, 0) * 0.5;
    double reach = 3;
    for (const Site corner : state.views().hull()) {
        reach =
            std::max(reach, length(state.stacking().offset(site, in_layer(corner.cell(), site.layer))) + 1);
    }
    const Coord mirrors = mirror_count(symmetry.kind);
    for (Coord mirror = 0; mirror < mirrors; ++mirror) {
        const Coord axis = symmetry.axis + 3 * mirror;
        const Vector way =
            unit(thirds_to_vector(is_even(axis) ? direction(axis / 2) : diagonal(axis / 2), 0)) * reach;
        marks.strokes.push_back({{{site, center - way}, {site, center + way}}, colors.ghost, 1.5});
    }
    marks.marks.push_back({{site, center}, MarkShape::point, colors.ghost, 1, 0, " "});

    const std::optional<SymmetryCheck>& check = editor_of(state).symmetry_check();
    if (check && check->broken > 0 && editor_of(state).setup().marks_breaks) {
        for (const Site broken : check->breaks) {
            if (check->broken < 300) {
                marks.marks.push_back({{broken}, MarkShape::outline, colors.error, 3});
            }
            marks.marks.push_back({{broken}, MarkShape::cross, colors.error, 1, 0.7});
        }
        marks.legend.push_back({colors.error, with_commas(check->broken) + " out of symmetry"});
    }
}

} // namespace

void Editor::update_ghost() {
    const Workspace& state = workspace();
    const bool has_ghost = state.mode() == &design_mode && state.hover().facing && !gesture_ && !pasting_ &&
                           channel() != nullptr && row_of(setup_.tool).paints_by_dragging();
    const auto sources = has_ghost
                             ? std::optional(std::tuple(state.hover(), setup_, map().revisions().committed))
                             : std::nullopt;
    if (std::exchange(ghost_sources_, sources) == sources) {
        return;
    }
    ghost_.reset();
    if (!has_ghost) {
        return;
    }
    Document scratch = map().committed();
    const Value value = paint_value(scratch).value_or(no_value);
    ValueGrid changed;
    for (const Site site : footprint(state.hover())) {
        changed.set(site, in_range(site) && channel()->values.get(site) != value ? 1 : no_value);
    }
    ghost_ = std::make_shared<const Ghost>(state.stacking(), std::move(changed),
                                           paint_color(setup_, channel(), state.theme()));
}

std::string camera_hint_for_tools(const Workspace& state, View view) {
    return view == View::plane             ? "   Right-click: eyedropper   Right drag: pan"
           : state.views().orbit().walking ? "   Right drag: look"
                                           : "   Ctrl+drag, or drag the background: orbit   Right drag: pan";
}

void Editor::add_marks(Marks& marks) const {
    const Workspace& state = workspace();
    if (state.mode() != &design_mode) {
        return;
    }
    const Theme& colors = state.theme();
    if (ghost_) {
        marks.ghost = ghost_;
    } else {
        add_patch(state, footprint(state.hover()), paint_color(setup_, channel(), colors), 0.7, marks);
    }
    if (const Hover& hover = state.hover();
        row_of(setup_.tool).draws_links() && hover.site && !hover.facing && !gesture_ && !is_pasting()) {
        // Where a line would begin.
        const Hex thirds =
            link_point_near(hover.site->cell(), hover.within, link_kind().runs) - hover.site->cell() * 3;
        marks.marks.push_back({{*hover.site, thirds_to_vector(thirds, 0)},
                               MarkShape::point,
                               setup_.tool == EditTool::unlink ? colors.error : link_kind().color,
                               1.4});
        marks.shows_hover = link_kind().runs == LinkRun::across;
    }
    if (is_pasting() && landing()) {
        add_patch(state, *landing(), colors.text, 0, marks);
    }
    if (setup().symmetry.kind != SymmetryKind::none) {
        add_symmetry(state, colors, marks);
    }
    if (gesture_) {
        marks.lassos[gesture_->view] = gesture_->trail;
    }
}

std::string Editor::mouse_hint(View view, const std::string& /*camera*/) const {
    if (gesture_) {
        return "Escape: cancel";
    }
    if (pasting_) {
        return "Click: put it down   Shift-click: stamp   R: turn   M: mirror   Escape: cancel";
    }
    if (workspace().mode() != &design_mode) {
        return {};
    }
    const ToolRow& tool = row_of(setup_.tool);
    return std::string(view == View::lattice && tool.in_3d != nullptr ? tool.in_3d : tool.hint) +
           camera_hint_for_tools(workspace(), view);
}

} // namespace hexscope::app::paint
