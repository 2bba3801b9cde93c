#include "scene/marks.hpp"
#include "scene/readouts.hpp"

#include <hexscope/hex/edges.hpp>
#include <hexscope/map/extent.hpp>
#include <hexscope/text.hpp>

namespace hexscope::scene {
namespace {

using workspace::EditTool;
using workspace::Workspace;

Color paint_color(const workspace::Editor& editor, const Theme& colors) {
    const Channel* channel = editor.channel();
    if (editor.setup().tool == EditTool::eraser) {
        return colors.error;
    }
    const bool has_swatch = channel != nullptr && editor.setup().tool != EditTool::start &&
                            (channel->kind == ChannelKind::category || channel->kind == ChannelKind::tile);
    return has_swatch && editor.setup().value != no_value ? channel->color(editor.setup().value)
                                                          : colors.accent;
}

/// Shades the sites, and in the stacking's own layers draws one line around them.
void add_patch(const Workspace& state, std::span<const Site> sites, Color color, double strength,
               Marks& marks) {
    if (sites.size() > 20'000) {
        return;
    }
    const bool in_3d = state.hover().facing.has_value();
    std::vector<Hex> in_view;
    for (const Site site : sites) {
        const bool is_new = in_3d && state.document().top_channel(site) == nullptr && strength > 0;
        if (!is_new) {
            marks.marks.push_back({{site}, MarkShape::tint, color, 1, strength});
        } else if (state.editor().setup().tool != EditTool::eraser && sites.size() < 2000) {
            marks.marks.push_back({{site}, MarkShape::ghost, color, 0.6});
        }
        if (state.slicing().family == Family::a && site.layer == state.slicing().active && !in_3d) {
            in_view.push_back(site.cell());
        }
    }
    add_border(in_view, state.slicing().active, theme(state.display().light_theme).text, marks);
}

void add_symmetry(const Workspace& state, const Theme& colors, Marks& marks) {
    const Symmetry& symmetry = state.editor().setup().symmetry;
    const Hex cell{floor_div(symmetry.sixths.q, 6), floor_div(symmetry.sixths.r, 6)};
    const Site site = in_layer(cell, state.implied_layer());
    const Vector center = thirds_to_vector(symmetry.sixths - cell * 6, 0) * 0.5;
    double reach = 3;
    for (const Site corner : state.views().hull()) {
        reach =
            std::max(reach, length(state.stacking().offset(site, in_layer(corner.cell(), site.layer))) + 1);
    }
    const int mirrors =
        symmetry.kind < SymmetryKind::mirror ? 0 : 1 + (symmetry.kind == SymmetryKind::two_mirrors ? 1 : 0);
    for (int mirror = 0; mirror < mirrors; ++mirror) {
        const Coord axis = symmetry.axis + Coord{3} * mirror;
        const Vector way =
            unit(thirds_to_vector(is_even(axis) ? direction(axis / 2) : diagonal(axis / 2), 0)) * reach;
        marks.strokes.push_back({{{site, center - way}, {site, center + way}}, colors.ghost, 1.5});
    }
    marks.marks.push_back({{site, center}, MarkShape::point, colors.ghost, 1, 0, " "});

    const std::optional<SymmetryCheck>& check = state.fairness().symmetry();
    if (check && check->broken > 0 && state.editor().setup().marks_breaks) {
        for (const Site broken : check->breaks) {
            if (check->broken < 300) {
                marks.marks.push_back({{broken}, MarkShape::outline, colors.error, 3});
            }
            marks.marks.push_back({{broken}, MarkShape::cross, colors.error, 1, 0.7});
        }
        marks.legend.push_back({colors.error, with_commas(check->broken) + " out of symmetry"});
    }
}

void add_territories(const Workspace& state, const Theme& colors, Marks& marks) {
    const auto& balance = state.fairness().balance();
    if (balance && *balance && !(*balance)->sides.empty()) {
        // The tint is faint, to let the terrain show, so lines part the territories too.
        const workspace::Frontiers& frontiers = state.fairness().frontiers();
        if (const auto here = frontiers.find(state.slicing().active);
            here != frontiers.end() && state.slicing().family == Family::a) {
            add_outlines(here->second, here->first, colors.text, marks);
        }
        const auto sides = static_cast<Value>((*balance)->sides.size());
        marks.legend.push_back({(*balance)->owners.color(sides + 1), "contested"});
        marks.legend.push_back({(*balance)->owners.color(sides + 2), "unreachable"});
    }
}

} // namespace

void add_markers(const Workspace& state, const Theme& colors, Marks& marks) {
    for (const Marker& marker : state.document().markers) {
        if (marker.kind == Marker::Kind::note) {
            marks.marks.push_back(
                {{marker.site}, MarkShape::flag, colors.warning, 1, 0, shortened(marker.text, 28)});
        }
    }
    const std::vector<Marker> starts = starts_in_order(state.document());
    for (std::size_t i = 0; i < starts.size(); ++i) {
        marks.marks.push_back(
            {{starts[i].site}, MarkShape::badge, side_color(i), 1, 0, shortened(starts[i].text, 3)});
    }
}

void add_design_marks(const Workspace& state, const Theme& colors, Marks& marks) {
    const workspace::Editor& editor = state.editor();
    add_patch(state, editor.footprint(state.hover()), paint_color(editor, colors), 0.7, marks);
    if (editor.is_pasting() && editor.landing()) {
        add_patch(state, *editor.landing(), colors.text, 0, marks);
    }
    if (editor.setup().symmetry.kind != SymmetryKind::none) {
        add_symmetry(state, colors, marks);
    }
    add_territories(state, colors, marks);
}

} // namespace hexscope::scene
