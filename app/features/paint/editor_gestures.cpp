#include "features/paint/editor.hpp"

#include <hexscope/edit/build.hpp>
#include <hexscope/edit/fill.hpp>
#include <hexscope/edit/markers.hpp>
#include <hexscope/edit/painter.hpp>

#include <glm/geometric.hpp>

namespace hexscope::app::paint {
namespace {

constexpr double most_painted_at_once = 4e6;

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

/// What a tool puts down.
struct Pigment {
    Pigment(Value painted, const PaintSetup& setup, const std::vector<TileRules>& sets)
        : value(painted), symmetry(setup.symmetry) {
        if (const std::optional<RuledTerrain> ruled = setup.ruled;
            ruled && setup.tool != EditTool::eraser && ruled->set < sets.size()) {
            rules = sets[ruled->set];
            terrain = ruled->terrain;
        }
    }

    Value value;
    Symmetry symmetry;
    std::optional<TileRules> rules;
    int terrain = 0;
};

void paint_sites(Document& document, std::size_t channel, std::span<const Site> sites,
                 const Pigment& pigment) {
    if (pigment.rules) {
        paint_terrain(document.channels[channel].values, *pigment.rules, pigment.terrain,
                      with_images(sites, pigment.symmetry, document.stacking));
        return;
    }
    Painter painter(document, channel, pigment.symmetry);
    for (const Site site : sites) {
        painter.paint(site, pigment.value);
    }
}

} // namespace

Grab Editor::grab(View view, const Hover& hover) const {
    // In 3D, a drag that starts on nothing still orbits.
    if (workspace().mode() != &design_mode || pasting_ ||
        (view == View::lattice && !hover.site && setup_.tool != EditTool::lasso)) {
        return Grab::never;
    }
    if (row_of(setup_.tool).selects()) {
        return Grab::on_drag;
    }
    const bool draws_link = row_of(setup_.tool).draws_links() && view == View::plane;
    return row_of(setup_.tool).paints_by_dragging() || draws_link ? Grab::on_press : Grab::never;
}

std::optional<Site> Editor::target(const Hover& hover, bool shift) const {
    const bool builds = hover.facing && !shift && (pasting_ || setup_.tool != EditTool::eraser);
    return builds ? hover.facing : hover.site;
}

Brush Editor::brush(View view) const {
    const Stacking& stacking = map().shown().stacking;
    if (view == View::plane) {
        return {stacking, workspace().views().slicing().family, setup_.radius};
    }
    return {stacking, std::nullopt, std::min(setup_.radius, Brush::max_solid_radius)};
}

std::vector<Site> Editor::footprint(const Hover& hover) const {
    if (!hover.site || pasting_ || gesture_) {
        return {};
    }
    std::vector<Site> sites;
    if (row_of(setup_.tool).paints_by_dragging()) {
        sites = brush(hover.facing ? View::lattice : View::plane).dab(*target(hover, false));
    } else if (setup_.tool == EditTool::fill || setup_.tool == EditTool::start) {
        sites = {*hover.site};
    }
    sites = with_images(sites, setup_.symmetry, map().shown().stacking);
    std::ranges::sort(sites);
    sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
    return sites;
}

void Editor::apply(const Press& action) {
    if (workspace().mode() == &design_mode && setup_.tool != EditTool::build) {
        press(action, workspace().hover());
    }
}

void Editor::press(const Press& action, const Hover& hover) {
    abandon_edit();
    const ToolRow& tool = row_of(setup_.tool);
    const DragKind kind = tool.drag == DragKind::none ? DragKind::box : tool.drag;
    gesture_ = Gesture{.kind = kind, .view = action.view, .shift = action.shift, .trail = {action.pixel}};
    if (tool.paints_by_dragging()) {
        begin_painting();
        // Repainting changes no shape, and so may follow the surface.
        if (gesture_->kind == DragKind::stroke && hover.facing &&
            (!action.shift || setup_.tool == EditTool::eraser)) {
            const Document& solid = map().committed();
            gesture_->plane.emplace(
                workspace().views().orbit(), action.pixel, *target(hover, false),
                facing_way(solid, *hover.site, solid.stacking.offset(*hover.site, *hover.facing)));
            paint_to(*target(hover, false));
        }
        drag(action.pixel, hover);
    } else if (tool.draws_links()) {
        begin_linking(hover);
    } else if (hover.site && !action.shift && std::ranges::count(map().selection().sites, *hover.site) > 0) {
        gesture_->kind = DragKind::move;
        gesture_->first = gesture_->last = hover.site;
        gesture_->carried = std::make_shared<const std::vector<Site>>(map().selection().sites);
    }
}

void Editor::begin_painting() {
    gesture_->base = map().committed();
    if (const Result<Value> value = paint_value(gesture_->base)) {
        workspace().notices().latest.reset();
        gesture_->value = *value;
    } else {
        workspace().notices().report("Could not paint", value.error());
        gesture_ = Gesture{DragKind::none, gesture_->view};
    }
}

void Editor::drag(glm::dvec2 pixel, const Hover& hover) {
    if (!gesture_) {
        return;
    }
    std::vector<glm::dvec2>& trail = gesture_->trail;
    switch (gesture_->kind) {
    case DragKind::none: break;
    case DragKind::box:
        trail = {trail.front(), {pixel.x, trail.front().y}, pixel, {trail.front().x, pixel.y}};
        break;
    case DragKind::lasso:
        if (glm::distance(trail.back(), pixel) >= 3) {
            trail.push_back(pixel);
        }
        break;
    case DragKind::link:
    case DragKind::route: link_to(hover); break;
    case DragKind::move:
        if (hover.site && hover.site != gesture_->last) {
            gesture_->last = hover.site;
            preview_work_on(gesture_->carried->size(), carrying(*gesture_, false));
        }
        break;
    default:
        if (const std::optional<Site> site =
                gesture_->plane ? gesture_->plane->site_at(workspace().views().orbit(), pixel)
                                : target(hover, gesture_->shift);
            site && site != gesture_->last) {
            paint_to(*site);
        } else if (!site && gesture_->kind == DragKind::stroke) {
            gesture_->last.reset(); // A stroke that leaves a solid does not bridge the gap.
        }
    }
}

void Editor::paint_to(Site site) {
    Gesture& gesture = *gesture_;
    const Brush tip = brush(gesture.view);
    const bool is_stroke = gesture.kind == DragKind::stroke;
    const bool is_ring = gesture.kind == DragKind::ring;
    const Site from = (is_stroke ? gesture.last : gesture.first).value_or(site);
    if ((is_ring ? tip.ring_work(from, site) : tip.stroke_work(from, site)) > most_painted_at_once) {
        abandon_edit();
        workspace().notices().report("Could not paint",
                                     {"that would cover more than 4 million cells at once; zoom in"});
        return;
    }
    Document edited = is_stroke && gesture.first ? map().shown() : gesture.base;
    std::vector<Site> sites = is_ring ? tip.ring(from, site) : tip.stroke(from, site);
    // Repainting in 3D recolours a solid, and must not build on it.
    std::erase_if(sites, [&](Site each) {
        return gesture.view != View::plane && gesture.shift && gesture.base.top_channel(each) == nullptr;
    });
    paint_sites(edited, channel_index(), sites, {gesture.value, setup_, tile_rules_});
    gesture.first = gesture.first.value_or(site);
    gesture.last = site;
    map().preview(std::move(edited));
}

std::function<Finish()> Editor::carrying(const Gesture& gesture, bool commits) {
    return [this, commits, document = map().committed(), sites = gesture.carried, from = *gesture.first,
            to = *gesture.last] {
        const auto moves = plan_rigid_move(document.stacking, *sites, from, to);
        return [this, commits, moved = moves ? moved_cells(document, *moves, Isometry{}) : nullptr] {
            if (moved && commits) {
                commit_move(*moved);
            } else if (moved) {
                map().preview(std::move(moved->document), std::move(moved->sites));
            }
        };
    };
}

void Editor::apply(const Release& /*action*/) {
    const std::optional<Gesture> gesture = std::exchange(gesture_, {});
    if (!gesture || gesture->kind == DragKind::none) {
        return;
    }
    if (gesture->kind == DragKind::box || gesture->kind == DragKind::lasso) {
        select_inside(*gesture);
    } else if (gesture->kind == DragKind::link || gesture->kind == DragKind::route) {
        finish_linking(*gesture);
    } else if (gesture->kind == DragKind::move && workspace().jobs().is_running(previewing)) {
        workspace().jobs().cancel(previewing);
        map().drop_preview();
        workspace().edits().work_on(gesture->carried->size(), "Moving the cells", carrying(*gesture, true));
    } else {
        map().commit_preview();
    }
}

bool Editor::click(const ClickAt& action, const Hover& hover) {
    if (workspace().mode() != &design_mode) {
        return false;
    }
    if (pasting_) {
        point_at(hover);
        if (action.mode == ClickMode::pivot) {
            abandon_edit();
        } else {
            put_clip_down(action.mode == ClickMode::add);
        }
        return true;
    }
    const EditTool tool = action.mode == ClickMode::pivot ? EditTool::dropper : setup_.tool;
    if (row_of(tool).selects() || !hover.site) {
        return !row_of(tool).selects();
    }
    const Site site = *hover.site;
    switch (tool) {
    case EditTool::wand: select_by_value(site, action.view, action.mode == ClickMode::add); break;
    case EditTool::fill: fill(site, action.view); break;
    case EditTool::dropper:
        if (!row_of(setup_.tool).draws_links() || !pick_up_link(hover)) {
            pick_up(site);
        }
        break;
    case EditTool::build: break;
    case EditTool::center:
        setup_.symmetry = setup_.symmetry.centered_near(site.cell(), hover.within);
        setup_.tool = EditTool::brush;
        break;
    case EditTool::name:
        if (const Marker* own = find_name(map().committed(), site, Marker::Kind::name)) {
            setup_.name_kind = own->kind;
        } else if (find_name(map().committed(), site, Marker::Kind::area_name) != nullptr) {
            setup_.name_kind = Marker::Kind::area_name;
        }
        [[fallthrough]];
    case EditTool::note: map().select({site}); break;
    case EditTool::start:
        workspace().edits().edit("Could not place the start", [&](Document& document) {
            toggle_starts(document, with_images({&site, 1}, setup_.symmetry, document.stacking));
            return Success{};
        });
        break;
    default: press({action.view, action.pixel, action.mode == ClickMode::add}, hover); apply(Release{});
    }
    return true;
}

void Editor::fill(Site site, View view) {
    Document base = map().committed();
    const Result<Value> value = paint_value(base);
    if (!value) {
        workspace().notices().report("Could not fill", value.error());
        return;
    }
    const auto work = [base, site, pigment = Pigment(*value, setup_, tile_rules_), index = channel_index(),
                       family = brush(view).family](Document& document, Progress& progress) -> Status {
        HEXSCOPE_TRY(region, matching_set(base, index, site, family));
        document = base;
        // In batches, since a list of them all would take several times the memory of the map.
        constexpr std::size_t batch_size = 16'384;
        std::vector<Site> batch;
        Coord done = 0;
        region.for_each([&](Site each) {
            batch.push_back(each);
            if (++done == region.size() || batch.size() == batch_size) {
                paint_sites(document, index, std::exchange(batch, {}), pigment);
                progress.report(static_cast<double>(done) / static_cast<double>(region.size()));
            }
        });
        return Success{};
    };
    workspace().edits().edit_in_background("Filling", work);
}

void Editor::pick_up(Site site) {
    const Channel* source = channel_at(site);
    if (source == nullptr) {
        return;
    }
    setup_.channel_id = source->id;
    setup_.ruled.reset();
    setup_.value = source->values.get(site);
    if (!has_swatches(*source)) {
        setup_.text = source->text(setup_.value);
    }
    setup_.tool =
        setup_.tool == EditTool::dropper || setup_.tool == EditTool::eraser ? EditTool::brush : setup_.tool;
}

} // namespace hexscope::app::paint
