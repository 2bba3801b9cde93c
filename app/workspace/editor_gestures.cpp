#include "workspace/editor.hpp"

#include <hexscope/edit/fill.hpp>
#include <hexscope/edit/markers.hpp>
#include <hexscope/edit/painter.hpp>
#include <hexscope/text.hpp>

#include <glm/geometric.hpp>

namespace hexscope::workspace {
namespace {

using Kind = Gesture::Kind;

constexpr double most_painted_at_once = 4e6;

bool paints_by_dragging(EditTool tool) { return tool >= EditTool::brush && tool <= EditTool::ring; }

Kind painting_kind(EditTool tool) {
    if (tool == EditTool::line) {
        return Kind::line;
    }
    return tool == EditTool::ring ? Kind::ring : Kind::stroke;
}

std::vector<Site> with_images(std::span<const Site> sites, const Symmetry& symmetry,
                              const Stacking& stacking) {
    std::vector<Site> all;
    for (const Site site : sites) {
        for (const Isometry& motion : symmetry.motions(stacking, site.layer)) {
            all.push_back(in_layer(motion.apply(site.cell()), site.layer));
        }
    }
    return all;
}

/// Makes the map with the gesture's cells where they were last carried; null if they cannot go there.
auto carrier(const Document& document, const Gesture& gesture) {
    return [document, carried = gesture.carried, from = *gesture.first, to = *gesture.last] {
        const auto moves = plan_rigid_move(document.stacking, *carried, from, to);
        return moves ? moved_cells(document, *moves, Isometry{}) : nullptr;
    };
}

} // namespace

Grab Editor::grab(View view, const Hover& hover) const {
    // In 3D, a drag that starts on nothing still orbits.
    if (pasting_ || (view == View::lattice && !hover.site && setup_.tool != EditTool::lasso)) {
        return Grab::never;
    }
    if (setup_.tool == EditTool::select || setup_.tool == EditTool::lasso) {
        return Grab::on_drag;
    }
    return paints_by_dragging(setup_.tool) ? Grab::on_press : Grab::never;
}

std::optional<Site> Editor::target(const Hover& hover, bool shift) const {
    const bool builds = hover.facing && !shift && (pasting_ || setup_.tool != EditTool::eraser);
    return builds ? hover.facing : hover.site;
}

Brush Editor::brush(View view) const {
    const Stacking& stacking = draft_->shown().stacking;
    if (view == View::plane) {
        return {stacking, views_->slicing().family, setup_.radius};
    }
    return {stacking, std::nullopt, std::min(setup_.radius, Brush::max_solid_radius)};
}

std::vector<Site> Editor::footprint(const Hover& hover) const {
    if (!hover.site || pasting_ || gesture_) {
        return {};
    }
    std::vector<Site> sites;
    if (paints_by_dragging(setup_.tool)) {
        sites = brush(hover.facing ? View::lattice : View::plane).dab(*target(hover, false));
    } else if (setup_.tool == EditTool::fill || setup_.tool == EditTool::start) {
        sites = {*hover.site};
    }
    sites = with_images(sites, setup_.symmetry, draft_->shown().stacking);
    std::sort(sites.begin(), sites.end());
    sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
    return sites;
}

void Editor::press(const Press& action, const Hover& hover) {
    abandon();
    Gesture gesture{Kind::box, action.view, action.shift, hover.site, hover.site, {action.pixel}};
    const std::vector<Site>& selected = draft_->selection().sites;
    if (paints_by_dragging(setup_.tool)) {
        begin_painting(std::move(gesture));
        drag(action.pixel, hover);
        return;
    }
    if (hover.site && !action.shift &&
        std::find(selected.begin(), selected.end(), *hover.site) != selected.end()) {
        gesture.kind = Kind::move;
        gesture.carried = std::make_shared<const std::vector<Site>>(selected);
    } else if (setup_.tool == EditTool::lasso) {
        gesture.kind = Kind::lasso;
    }
    gesture_ = std::move(gesture);
}

void Editor::begin_painting(Gesture gesture) {
    gesture.base = draft_->committed();
    const Result<Value> value = paint_value(gesture.base);
    if (!value) {
        notices_->report("Could not paint", value.error());
        gesture_ = Gesture{Kind::cancelled, gesture.view};
        return;
    }
    notices_->latest.reset();
    gesture.kind = painting_kind(setup_.tool);
    gesture.value = *value;
    gesture.first = gesture.last = std::nullopt;
    gesture_ = std::move(gesture);
}

void Editor::drag(glm::dvec2 pixel, const Hover& hover) {
    if (!gesture_) {
        return;
    }
    std::vector<glm::dvec2>& trail = gesture_->trail;
    switch (gesture_->kind) {
    case Kind::cancelled: break;
    case Kind::box:
        trail = {trail.front(), {pixel.x, trail.front().y}, pixel, {trail.front().x, pixel.y}};
        break;
    case Kind::lasso:
        if (glm::distance(trail.back(), pixel) >= 3) {
            trail.push_back(pixel);
        }
        break;
    case Kind::move:
        if (hover.site && hover.site != gesture_->last) {
            carry_to(*hover.site);
        }
        break;
    default:
        if (const std::optional<Site> site = target(hover, gesture_->shift); site && site != gesture_->last) {
            paint_to(*site);
        } else if (!site && gesture_->kind == Kind::stroke) {
            gesture_->last.reset(); // A stroke that leaves a solid does not bridge the gap.
        }
    }
}

void Editor::paint_to(Site site) {
    Gesture& gesture = *gesture_;
    const Brush tip = brush(gesture.view);
    const bool is_stroke = gesture.kind == Kind::stroke;
    const bool is_ring = gesture.kind == Kind::ring;
    const Site from = (is_stroke ? gesture.last : gesture.first).value_or(site);
    if ((is_ring ? tip.ring_work(from, site) : tip.stroke_work(from, site)) > most_painted_at_once) {
        abandon();
        notices_->report("Could not paint", {"that would cover more than 4 million cells at once; zoom in"});
        return;
    }
    Document edited = is_stroke && gesture.first ? draft_->shown() : gesture.base;
    {
        Painter painter(edited, channel_index(), setup_.symmetry);
        for (const Site each : is_ring ? tip.ring(from, site) : tip.stroke(from, site)) {
            // Repainting in 3D recolours a solid, and must not build on it.
            if (gesture.view == View::plane || !gesture.shift || gesture.base.top_channel(each) != nullptr) {
                painter.paint(each, gesture.value);
            }
        }
    }
    gesture.first = gesture.first.value_or(site);
    gesture.last = site;
    draft_->preview(std::move(edited));
}

void Editor::carry_to(Site site) {
    gesture_->last = site;
    preview_work_on(gesture_->carried->size(), [this, carry = carrier(draft_->committed(), *gesture_)] {
        return [this, moved = carry()] {
            if (moved) {
                draft_->preview(std::move(moved->document), std::move(moved->sites));
            }
        };
    });
}

void Editor::drop_carried(const Gesture& gesture) {
    jobs_->cancel(Lane::previewing);
    draft_->drop_preview();
    work_on(gesture.carried->size(), "Moving the cells",
            [this, carry = carrier(draft_->committed(), gesture)] {
                return [this, moved = carry()] {
                    if (moved) {
                        abandon();
                        draft_->commit(std::move(moved->document), std::move(moved->sites));
                    }
                };
            });
}

void Editor::apply(const Release& /*action*/) {
    const std::optional<Gesture> gesture = std::exchange(gesture_, {});
    if (!gesture || gesture->kind == Kind::cancelled) {
        return;
    }
    if (gesture->kind == Kind::box || gesture->kind == Kind::lasso) {
        select_inside(*gesture);
    } else if (gesture->kind == Kind::move && jobs_->is_running(Lane::previewing)) {
        drop_carried(*gesture);
    } else {
        draft_->commit_preview();
    }
}

bool Editor::click(const ClickAt& action, const Hover& hover) {
    if (pasting_) {
        point_at(hover);
        if (action.mode == ClickMode::pivot) {
            abandon();
        } else {
            put_clip_down(action.mode == ClickMode::add);
        }
        return true;
    }
    const EditTool tool = action.mode == ClickMode::pivot ? EditTool::dropper : setup_.tool;
    if (tool == EditTool::select || tool == EditTool::lasso || !hover.site) {
        return tool != EditTool::select && tool != EditTool::lasso;
    }
    const Site site = *hover.site;
    switch (tool) {
    case EditTool::wand: select_by_value(site, action.view, action.mode == ClickMode::add); break;
    case EditTool::fill: fill(site, action.view); break;
    case EditTool::dropper: pick_up(site); break;
    case EditTool::center:
        setup_.symmetry = setup_.symmetry.centered_near(site.cell(), hover.within);
        setup_.tool = EditTool::brush;
        break;
    case EditTool::note: draft_->select({site}); break;
    case EditTool::start:
        edit("Could not place the start", [&](Document& document) {
            toggle_starts(document, with_images({&site, 1}, setup_.symmetry, document.stacking));
            return Success{};
        });
        break;
    default: press({action.view, action.pixel, action.mode == ClickMode::add}, hover); apply(Release{});
    }
    return true;
}

void Editor::fill(Site site, View view) {
    Document base = draft_->committed();
    const Result<Value> value = paint_value(base);
    if (!value) {
        notices_->report("Could not fill", value.error());
        return;
    }
    edit_in_background("Filling",
                       [base, site, value = *value, index = channel_index(), family = brush(view).family,
                        symmetry = setup_.symmetry](Document& document, Progress& progress) -> Status {
                           HEXSCOPE_TRY(region, matching_region(base, index, site, family,
                                                                [&] { return progress.report(-1); }));
                           document = base;
                           Painter painter(document, index, symmetry);
                           for (const Site each : region) {
                               painter.paint(each, value);
                           }
                           return Success{};
                       });
}

void Editor::pick_up(Site site) {
    const Channel* source = channel_at(site);
    if (source == nullptr) {
        return;
    }
    setup_.channel_id = source->id;
    setup_.value = source->values.get(site);
    if (source->kind != ChannelKind::category && source->kind != ChannelKind::tile) {
        setup_.text = source->text(setup_.value);
    }
    setup_.tool =
        setup_.tool == EditTool::dropper || setup_.tool == EditTool::eraser ? EditTool::brush : setup_.tool;
}

} // namespace hexscope::workspace
