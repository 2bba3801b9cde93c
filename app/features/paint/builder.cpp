#include "features/paint/builder.hpp"

#include <hexscope/edit/channels.hpp>
#include <set>

namespace hexscope::app::paint {
namespace {

/// The empty neighbour that is nearest to the one beyond the face under the mouse. Between spheres, that one
/// may be filled.
Site open_side(const Document& map, Site site, Site facing) {
    const Neighbors around = map.stacking.neighbors(site);
    const auto fit = [&](Site each) {
        return dot(map.stacking.offset(site, each), map.stacking.offset(site, facing)) -
               (map.top_channel(each) != nullptr ? 3 : 0);
    };
    return *std::max_element(around.begin(), around.end(), [&](Site a, Site b) { return fit(a) < fit(b); });
}

/// Where a label hides none of the sites, and has room.
std::optional<Site> highest_in_view(const OrbitCamera& camera, std::span<const Site> sites) {
    std::optional<Site> highest;
    double top = 1;
    for (const Site site : sites) {
        const glm::dvec2 at =
            camera.project(camera.space.position(site)).value_or(Projected{}).pixel / camera.viewport;
        if (at.x > 0.15 && at.x < 0.85 && at.y > 0.15 && at.y < top) {
            highest = site;
            top = at.y;
        }
    }
    return highest;
}

/// A palette begins with the sea, which nobody means to build with.
Value value_to_build_with(const Channel* channel, Value chosen) {
    if (channel == nullptr || channel->swatch(chosen) == nullptr ||
        chosen != channel->palette->begin()->first || !channel->swatch(chosen)->is_water) {
        return chosen;
    }
    const auto last =
        std::find_if(channel->palette->rbegin(), channel->palette->rend(),
                     [](const auto& entry) { return !entry.second.is_water && !entry.second.cost; });
    return last != channel->palette->rend() ? last->first : chosen;
}

/// Land has only its own terrains, so it is given a few to build with. Returns the first.
Value add_building_stuff(Channel& channel) {
    const Value first = value_for(channel, {"masonry", rgb(0xD8D2C4), std::nullopt, true});
    value_for(channel, {"brick", rgb(0xB9573F), std::nullopt, true});
    value_for(channel, {"timber", rgb(0x8A6238), 1, true});
    return first;
}

} // namespace

Builder::Builder(Workspace& owner) : Feature(owner) {
    routes().add<BuildSetup, UseBuildTool, RaiseLand, Press, Drag, Release>(*this);
}

bool Builder::is_in_use() const {
    return workspace().shows(build_panel) && editor_of(workspace()).setup().tool == EditTool::build &&
           !editor_of(workspace()).is_pasting();
}

void Builder::apply(const BuildSetup& setup) {
    if (setup.tool != setup_.tool) {
        abandon_edit();
    }
    setup_ = setup;
    setup_.height = std::clamp<Coord>(setup_.height, 1, Solid::max_reach);
    setup_.radius = std::clamp<Coord>(setup_.radius, 0, Solid::max_reach);
    setup_.thickness = std::clamp<Coord>(setup_.thickness, 1, Solid::max_reach);
}

void Builder::apply(const UseBuildTool& action) {
    others_[setup_.tool] = setup_;
    const bool is_upright_and_round = row_of(action.tool).solid == SolidKind::column;
    const BuildSetup usual{action.tool, row_of(action.tool).usual_mode,
                           is_upright_and_round ? 12 : BuildSetup{}.height};
    apply(others_.try_emplace(action.tool, usual).first->second);
    workspace().dispatch(UseTool{EditTool::build});
}

void Builder::apply(const RaiseLand& action) {
    workspace().edits().abandon();
    const auto raise = [plan = action.plan,
                        map = workspace().map().committed()](Progress& progress) -> Result<Document> {
        Document land = map;
        HEXSCOPE_CHECK(raise_land(land, plan, [&](double done) { return progress.report(done); }));
        return land;
    };
    const auto show = [this, revision = workspace().map().revisions().committed](Result<Document> land) {
        Workspace& state = workspace();
        land = state.map().unless_edited_since(revision, std::move(land));
        if (!land) {
            state.notices().report("Could not raise the land", land.error());
            return;
        }
        Channel& earth =
            *std::find_if(land->channels.rbegin(), land->channels.rend(), [](const Channel& channel) {
                return channel.visible && channel.kind == ChannelKind::category;
            });
        PaintSetup paint = editor_of(state).setup();
        paint.channel_id = earth.id;
        paint.value = add_building_stuff(earth);
        paint.symmetry.kind = SymmetryKind::none;
        state.map().commit(std::move(*land), std::vector<Site>());
        state.refresh_document();
        state.dispatch(paint);
        state.settings().label_as(*state.document().convention, state.document().orientation());
        state.settings().choose_views(false, true);
        Look look = state.look();
        look.body = Body::cell;
        state.dispatch(look);
        state.dispatch(Slicing{});
        state.dispatch(Fit{});
        state.dispatch(ResetOrbit{});
    };
    workspace().jobs().start(Edits::editing, "Raising the land", raise, show);
}

std::optional<BuildPlan> Builder::plan_at(const Hover& hover) const {
    if (!hover.site || !is_in_use()) {
        return std::nullopt;
    }
    const Document& map = workspace().map().committed();
    const BuildRow& row = row_of(setup_.tool);
    BuildPlan plan{setup_, *hover.site, *hover.site, {}, {}};
    const Site open = hover.facing ? open_side(map, plan.pressed, *hover.facing)
                      : map.top_channel(plan.pressed) != nullptr && row.uses(BuildRow::height)
                          ? plumb(map.stacking, plan.pressed, plan.pressed.layer + 1)
                          : plan.pressed;
    if (hover.facing && row.drag != BuildDrag::nothing) {
        plan.way = facing_way(map, plan.pressed, map.stacking.offset(plan.pressed, open));
    }
    if (row.solid == SolidKind::cylinder || (row.solid && setup_.mode == BuildMode::build)) {
        plan.from = open;
    }
    plan.to = plan.from;
    // All of one piece gives the same, and finding it again would be slow.
    const Result<BuildResult>* last = preview();
    if (last != nullptr && *last && (*last)->piece && (*last)->piece->contains(plan.pressed) && requested_ &&
        requested_->plan.setup == setup_ && workspace().selection().sites.size() < 2) {
        return requested_->plan;
    }
    return plan;
}

Grab Builder::grab(View /*view*/, const Hover& under) const {
    return is_in_use() && under.site && !is_released_ ? Grab::on_press : Grab::never;
}

void Builder::apply(const Press& action) {
    const std::optional<BuildPlan> plan = is_released_ ? std::nullopt : plan_at(workspace().hover());
    if (!plan) {
        return;
    }
    workspace().notices().latest.reset();
    dragging_ = Dragging{*plan, {}};
    const BuildRow& row = row_of(setup_.tool);
    // A ball's radius can be drawn on any surface; all else that is dragged out stands on a level.
    const bool follows_face = row.drag == BuildDrag::steps || row.solid == SolidKind::ball;
    if (action.view == View::lattice) {
        dragging_->plane.emplace(workspace().views().orbit(), action.pixel, plan->from,
                                 follows_face ? plan->way : Way{});
    }
}

void Builder::apply(const Drag& action) {
    if (!dragging_) {
        return;
    }
    const BuildRow& row = row_of(setup_.tool);
    const OrbitCamera& camera = workspace().views().orbit();
    auto& [plan, plane, wheel] = *dragging_;
    if (row.drag == BuildDrag::far_end || row.drag == BuildDrag::radius) {
        const std::optional<Site> site =
            plane ? plane->site_at(camera, action.pixel) : workspace().hover().site;
        plan.to = !site ? plan.to : plane ? *site : plumb(camera.space.stacking, *site, plan.from.layer);
    } else if (plane && row.drag != BuildDrag::nothing) {
        plan.steps = plane->steps_out(camera, action.pixel);
    }
    wheel += action.wheel;
    const auto notches = static_cast<Coord>(wheel);
    wheel -= static_cast<double>(notches);
    BuildSetup setup = setup_;
    (row.uses(BuildRow::height) && row.drag != BuildDrag::height ? setup.height : setup.radius) += notches;
    apply(setup);
}

void Builder::apply(const Release& /*action*/) {
    if (std::optional<Dragging> ended = std::exchange(dragging_, {})) {
        ended->plan.setup = setup_;
        request(ended->plan);
        is_released_ = true;
        if (is_preview_current_) {
            commit();
        }
    }
}

void Builder::commit() {
    const auto result =
        workspace().map().unless_edited_since(requested_->revisions.committed, *std::exchange(preview_, {}));
    is_released_ = is_preview_current_ = false;
    requested_.reset();
    result ? workspace().map().commit(result->map)
           : workspace().notices().report("Could not build", result.error());
}

void Builder::request(const std::optional<BuildPlan>& plan) {
    Workspace& state = workspace();
    const Editor& editor = editor_of(state);
    const auto wanted =
        plan ? std::optional(Request{*plan, editor.setup(), state.map().revisions()}) : std::nullopt;
    if (wanted == requested_ && (is_preview_current_ || !dragging_ || state.jobs().is_running(planning))) {
        return;
    }
    if (!wanted || !requested_ || wanted->revisions != requested_->revisions) {
        preview_.reset();
    }
    requested_ = wanted;
    is_preview_current_ = false;
    state.jobs().cancel(planning);
    if (!plan) {
        return;
    }
    BuildStock stock{state.map().committed(), editor.channel_index()};
    stock.value = editor.paint_value(stock.map);
    if (stock.value && *stock.value == no_value) {
        stock.value = Error{"choose a tile; the terrain brush works only on a flat map"};
    }
    stock.symmetry = editor.setup().symmetry;
    stock.selection = row_of(setup_.tool).solid ? std::vector<Site>() : state.selection().sites;
    stock.dig_color = rgb(0xFF5A4F);
    const auto work = [chosen = *plan, stock = std::move(stock)](Progress&) {
        return carry_out(chosen, stock);
    };
    state.jobs().start(planning, "Working out the change", work, [this](Result<BuildResult> result) {
        preview_ = std::make_shared<const Result<BuildResult>>(std::move(result));
        is_preview_current_ = true;
        if (is_released_) {
            commit();
        }
    });
}

void Builder::follow_panel() {
    Workspace& state = workspace();
    const bool has_panel = state.shows(build_panel);
    if (std::exchange(had_panel_, has_panel) == has_panel) {
        return;
    }
    if (PaintSetup paint = editor_of(state).setup(); has_panel || paint.tool == EditTool::build) {
        paint.tool = has_panel ? EditTool::build : EditTool::brush;
        paint.value = has_panel ? value_to_build_with(editor_of(state).channel(), paint.value) : paint.value;
        state.dispatch(paint);
    }
    if (has_panel) {
        state.settings().choose_views(state.display().show_plane, true);
    }
}

void Builder::update() {
    follow_panel();
    // A cancelled job never hands its result back.
    if (is_released_ && !workspace().jobs().is_running(planning)) {
        is_released_ = false;
    }
    if (dragging_) {
        dragging_->plan.setup = setup_;
        request(dragging_->plan);
    } else if (!is_released_) {
        request(workspace().picking().dragged_view() ? std::nullopt : plan_at(workspace().hover()));
    }
}

bool Builder::abandon_edit() {
    const bool was_busy = std::exchange(dragging_, {}) || is_released_;
    is_released_ = false;
    if (was_busy) {
        request({});
    }
    return was_busy;
}

void Builder::add_marks(Marks& marks) const {
    if (!preview_ || !requested_ || !is_in_use()) {
        return;
    }
    const Workspace& state = workspace();
    const bool is_in_3d = dragging_ ? dragging_->plane.has_value() : state.hover().facing.has_value();
    const Site pointed = state.hover().site.value_or(requested_->plan.to);
    if (!*preview_) {
        marks.in_front.push_back(
            {{pointed}, MarkShape::flag, state.theme().error, 1, 0, capitalized(preview_->error().cause)});
        return;
    }
    const BuildResult& result = **preview_;
    marks.ghost = result.ghost;
    marks.shows_hover = !dragging_;
    const Site labelled =
        is_in_3d ? highest_in_view(state.views().orbit(), result.ghost->hull).value_or(pointed) : pointed;
    marks.in_front.push_back({{labelled}, MarkShape::flag, state.theme().accent, 1, 0, result.size});
    if (!state.display().show_plane || state.slicing().family != Family::a ||
        result.ghost->sites().size() > 200'000) {
        return;
    }
    // The 2D view has its plan, as seen from above.
    std::set<Hex> cells;
    result.ghost->sites().for_each([&](Site site, Value) {
        cells.insert(plumb(state.stacking(), site, state.slicing().active).cell());
    });
    add_border(std::vector(cells.begin(), cells.end()), state.slicing().active,
               result.ghost->document.channels[0].color(1), marks);
}

std::string Builder::mouse_hint(View view, const std::string& /*camera*/) const {
    const BuildRow& row = row_of(setup_.tool);
    if (!is_in_use()) {
        return {};
    }
    if (dragging_) {
        const bool sets_height = row.uses(BuildRow::height) && row.drag != BuildDrag::height;
        return std::string(sets_height                  ? "Wheel: height   "
                           : row.uses(BuildRow::radius) ? "Wheel: radius   "
                                                        : "") +
               "Escape: cancel";
    }
    return row.hint + camera_hint_for_tools(workspace(), view);
}

} // namespace hexscope::app::paint
