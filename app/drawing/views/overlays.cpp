#include "drawing/views/overlays.hpp"

#include <hexscope/edit/markers.hpp>
#include <hexscope/map/balance.hpp>

namespace hexscope::app {
namespace {

void add_motion(const Workspace& state, const Motion& motion, Marks& marks) {
    const double eased = motion.progress * motion.progress * (3 - 2 * motion.progress);
    for (const auto& [from, to] : motion.moves) {
        const Color own = state.colors().color(motion.moves_values ? to : from);
        const Color color = mix(state.theme().selection, own, own.alpha / 512.0);
        Mark mark{{from, state.stacking().offset(from, to) * eased}, MarkShape::ghost, color, 2};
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

void add_selection(const Workspace& state, Marks& marks) {
    const Selection& selection = state.selection();
    if (selection.is_large()) {
        return;
    }
    // A designer wants to see the cells that are selected, and one line around them.
    if (state.mode()->edits_map && selection.sites.size() > 1) {
        std::vector<Hex> cells;
        for (const Site site : selection.sites) {
            marks.marks.push_back({{site}, MarkShape::tint, state.theme().selection, 1, 0.3});
            if (state.slicing().family == Family::a && site.layer == state.slicing().active) {
                cells.push_back(site.cell());
            }
        }
        add_border(cells, state.slicing().active, state.theme().selection, marks);
        return;
    }
    for (const Site site : selection.sites) {
        const double weight = site == selection.picked() ? 3 : 1.8;
        marks.marks.push_back({{site}, MarkShape::outline, state.theme().selection, weight, 0.8});
    }
}

void add_markers(const Workspace& state, Marks& marks) {
    for (const Marker& marker : state.document().markers) {
        if (marker.kind == Marker::Kind::note) {
            marks.marks.push_back(
                {{marker.site}, MarkShape::flag, state.theme().warning, 1, 0, shortened(marker.text, 28)});
        }
    }
    const std::vector<Marker> starts = starts_in_order(state.document());
    for (std::size_t i = 0; i < starts.size(); ++i) {
        // It steps aside for a feature.
        const bool has_feature = std::ranges::any_of(state.document().channels, [&](const Channel& channel) {
            return channel.visible && channel.kind == ChannelKind::feature &&
                   channel.values.get(starts[i].site) != no_value;
        });
        const Vector aside = state.display().orientation == Orientation::pointy ? Vector{0.4, -0.28, 0}
                                                                                : Vector{0.2, -0.44, 0};
        marks.marks.push_back({{starts[i].site, has_feature ? aside : Vector{}},
                               MarkShape::badge,
                               side_color(i),
                               has_feature ? 0.6 : 1,
                               0,
                               shortened(starts[i].text, 3)});
    }
}

/// Down the view's left edge, to its bottom.
void add_legend(Drawing& drawing, std::span<const LegendEntry> legend, glm::dvec2 viewport, Pen pen) {
    glm::dvec2 at{14 * pen.scale, viewport.y - 19 * pen.scale * static_cast<double>(legend.size())};
    for (const LegendEntry& entry : legend) {
        drawing.emplace_back(Label{at, "     " + entry.text, small_text * pen.scale, 0, pen.colors->panel});
        drawing.emplace_back(Circle{at + glm::dvec2(5 * pen.scale, 0), 4.5 * pen.scale, entry.color,
                                    pen.colors->muted, 0.7 * pen.scale});
        at.y += 19 * pen.scale;
    }
}

Drawing laid_out(OverlayParts parts, glm::dvec2 viewport, Pen pen) {
    Drawing drawing = std::move(parts.marks);
    if (parts.lasso.size() > 1) {
        parts.lasso.push_back(parts.lasso.front());
        add_line(drawing, std::move(parts.lasso), {{}, pen.colors->selection, 1.5}, pen);
    }
    if (!parts.is_legend_for_figures) {
        add_legend(drawing, parts.legend, viewport, pen);
    }
    int line = 0;
    add_caption(drawing, parts.caption(), line++, pen);
    for (const std::string& remark : parts.remarks) {
        add_caption(drawing, muted(remark), line++, pen);
    }
    if (!parts.advice.empty()) {
        add_caption(drawing, muted(parts.advice), line, pen);
    }
    if (parts.compass && has_room_for_compass(viewport, pen)) {
        drawing.insert(drawing.end(), parts.compass->drawing.begin(), parts.compass->drawing.end());
    }
    return drawing;
}

} // namespace

Marks view_marks(const Workspace& state) {
    Marks marks;
    if (state.display().is_bare()) {
        if (!state.display().as_poster) {
            add_selection(state, marks);
        }
        add_markers(state, marks);
        return marks;
    }
    for (const auto& feature : state.features()) {
        feature->add_marks(marks);
    }
    if (state.moves().motion()) {
        add_motion(state, *state.moves().motion(), marks);
    } else if (marks.shows_selection) {
        add_selection(state, marks);
    }
    add_markers(state, marks);
    marks.marks.insert(marks.marks.end(), marks.in_front.begin(), marks.in_front.end());
    if (const std::optional<Site> site = state.hover().site;
        site && marks.shows_hover && (site != state.selection().picked() || !marks.shows_selection)) {
        marks.marks.push_back({{*site}, MarkShape::outline, state.theme().text, 2});
    }
    return marks;
}

RichText OverlayParts::caption() const {
    return RichText(subject) << muted(convention.spans().empty() || subject.spans().empty() ? "" : " · ")
                             << convention;
}

Drawing plane_overlay(const Workspace& state, double scale, const Convention* convention) {
    const Convention& shown = convention != nullptr ? *convention : state.label_convention();
    return laid_out(plane_overlay_parts(state, scale, shown), state.views().plane().viewport,
                    {&state.theme(), scale});
}

Drawing lattice_overlay(const Workspace& state, double scale) {
    return laid_out(lattice_overlay_parts(state, scale), state.views().orbit().viewport,
                    {&state.theme(), scale});
}

} // namespace hexscope::app
