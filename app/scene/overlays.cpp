#include "scene/overlays.hpp"

#include <utility>

namespace hexscope::scene {
namespace {

/// The box or lasso that is being drawn in that view.
void add_gesture(Drawing& drawing, const workspace::Workspace& state, workspace::View view, Pen pen) {
    const std::optional<workspace::Gesture>& gesture = state.editor().gesture();
    if (gesture && gesture->view == view && gesture->trail.size() > 1) {
        std::vector<glm::dvec2> loop = gesture->trail;
        loop.push_back(loop.front());
        add_line(drawing, std::move(loop), {{}, pen.colors->selection, 1.5}, pen);
    }
}

/// Down the view's left edge, ending at its bottom.
void add_legend(Drawing& drawing, std::span<const LegendEntry> legend, glm::dvec2 viewport, Pen pen) {
    glm::dvec2 at{14 * pen.scale, viewport.y - 19 * pen.scale * static_cast<double>(legend.size())};
    for (const LegendEntry& entry : legend) {
        drawing.emplace_back(Label{at, "     " + entry.text, small_text * pen.scale, 0, pen.colors->panel});
        drawing.emplace_back(Circle{at + glm::dvec2(5 * pen.scale, 0), 4.5 * pen.scale, entry.color,
                                    pen.colors->muted, 0.7 * pen.scale});
        at.y += 19 * pen.scale;
    }
}

Drawing laid_out(OverlayParts parts, const workspace::Workspace& state, workspace::View view, double scale) {
    const Pen pen{&theme(state.display().light_theme), scale};
    const glm::dvec2 viewport =
        view == workspace::View::plane ? state.views().plane().viewport : state.views().orbit().viewport;
    Drawing drawing = std::move(parts.marks);
    add_gesture(drawing, state, view, pen);
    add_legend(drawing, parts.legend, viewport, pen);
    int line = 0;
    add_caption(drawing, parts.caption(), line++, pen);
    for (const std::string& remark : parts.remarks) {
        add_caption(drawing, explain::muted(remark), line++, pen);
    }
    if (!parts.advice.empty()) {
        add_caption(drawing, explain::muted(parts.advice), line, pen);
    }
    if (parts.compass) {
        drawing.insert(drawing.end(), parts.compass->drawing.begin(), parts.compass->drawing.end());
    }
    return drawing;
}

} // namespace

explain::RichText OverlayParts::caption() const {
    explain::RichText text = subject;
    if (!convention.spans().empty()) {
        text << explain::muted(" · ") << convention;
    }
    return text;
}

Drawing plane_overlay(const workspace::Workspace& state, double scale, const Convention* form) {
    return laid_out(plane_overlay_parts(state, scale, form != nullptr ? *form : state.label_convention()),
                    state, workspace::View::plane, scale);
}

Drawing lattice_overlay(const workspace::Workspace& state, double scale) {
    return laid_out(lattice_overlay_parts(state, scale), state, workspace::View::lattice, scale);
}

} // namespace hexscope::scene
