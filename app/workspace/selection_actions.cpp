#include "workspace/workspace.hpp"

#include <hexscope/hex/ring.hpp>
#include <hexscope/lattice/shell.hpp>

namespace hexscope::workspace {

void Workspace::handle(const PointAt& action) {
    hover_ = probe(action.view, action.pixel);
    last_hovered_ = hover_.site ? hover_.site : last_hovered_;
    editor_.point_at(hover_);
    if (mode() == Mode::algorithms) {
        explorer_.point_at(hover_);
    }
}

void Workspace::handle(const PointAtSlot& action) {
    hover_ = {.site = storage_.site_at(action.index, implied_layer()), .slot = action.index};
    last_hovered_ = hover_.site ? hover_.site : last_hovered_;
}

void Workspace::handle(const PointAway& /*action*/) { hover_ = {}; }

void Workspace::select(std::vector<Site> sites) {
    draft_.select(std::move(sites));
    rotation_.spinning = false;
    motion_.reset();
}

void Workspace::click(Site site, ClickMode mode) {
    motion_.reset();
    if (this->mode() == Mode::geometry && (mode == ClickMode::pivot || display_.tool == Tool::pivot)) {
        rotation_.pivot = site;
        display_.tool = Tool::select;
        display_.panel = Panel::rotation;
        return;
    }
    if (mode == ClickMode::add) {
        std::vector<Site> sites = selection().sites;
        if (std::erase(sites, site) == 0) {
            sites.push_back(site);
        }
        draft_.select(std::move(sites));
    } else {
        select({site});
    }
    follow_site(site);
}

void Workspace::follow_site(Site site) {
    // With layers cut away, following would take away the very layers in view.
    if (Slicing followed = slicing(); followed.others == Others::shown) {
        followed.active += followed.layers_above(site);
        handle(followed);
    }
}

void Workspace::handle(const ClickAt& action) {
    const Hover under = probe(action.view, action.pixel);
    if (under.site) {
        clicks_.push_back(*under.site);
    }
    if (judge(under)) {
        return;
    }
    if (mode() == Mode::algorithms) {
        explorer_.click(under, action.mode);
    } else if (mode() == Mode::design && editor_.click(action, under)) {
        motion_.reset();
    } else if (under.site) {
        click(*under.site, action.mode);
    } else if (action.mode == ClickMode::replace) {
        select({});
    }
}

void Workspace::handle(const Press& action) {
    motion_.reset();
    hover_ = probe(action.view, action.pixel);
    if (hover_.site) {
        clicks_.push_back(*hover_.site);
    }
    editor_.press(action, hover_);
}

void Workspace::handle(const Drag& action) {
    if (const std::optional<Gesture>& gesture = editor_.gesture()) {
        hover_ = probe(gesture->view, action.pixel);
        editor_.drag(action.pixel, hover_);
    }
}

void Workspace::handle(const ClickSlot& action) {
    if (judge({.site = storage_.site_at(action.index, implied_layer()), .slot = action.index})) {
        return;
    }
    if (const auto site = storage_.site_at(action.index, implied_layer()); site && in_range(*site)) {
        clicks_.push_back(*site);
        click(*site, action.mode);
    }
}

void Workspace::handle(const GoTo& action) {
    select({action.site});
    views_.go_to(action.site);
}

void Workspace::handle(const Escape& /*action*/) {
    if (editor_.abandon()) {
        return;
    }
    if (notices_.latest) {
        notices_.latest.reset();
    } else if (const auto job = jobs_.shown();
               job && job->can_cancel && job->seconds > Jobs::noticeable_seconds) {
        handle(CancelJobs{});
    } else if (display_.presenting) {
        handle(Present{false});
    } else if (mode() != Mode::algorithms || !explorer_.release()) {
        select({});
        display_.tool = Tool::select;
    }
}

void Workspace::handle(const SelectSites& action) { select(action.sites); }

void Workspace::handle(const SelectRing& /*action*/) {
    // Position 0 comes last, so that it is the picked cell, whose progress can be followed.
    std::vector<Site> sites;
    for (Coord position = 1; position <= ring_size(rotation_.ring); ++position) {
        sites.push_back(
            in_layer(rotation_.pivot.cell() + from_ring({rotation_.ring, position}), rotation_.pivot.layer));
    }
    select(std::move(sites));
    rotation_.spinning = true;
    follow_site(rotation_.pivot);
}

void Workspace::handle(const SelectShell& /*action*/) {
    if (const std::optional<Site> center = selection().picked()) {
        rotation_.pivot = *center;
        select(shell(stacking(), *center, std::max(look_.shell, Coord{1})));
    }
}

void Workspace::move_selection(const Planner& planner, const std::string& verb) {
    // The pivot stays put from one turn to the next, so that six turns come back to the start.
    const bool centers = mode() == Mode::design && pivot_selection_ != draft_.revisions().selection &&
                         !selection().sites.empty();
    auto work = [=, this, document = draft_.committed(), from = selection(), old_pivot = rotation_.pivot,
                 moves_values = rotation_.moves_values || mode() == Mode::design]() -> Finish {
        const Site pivot = centers ? middle_site(document.stacking, from.sites) : old_pivot;
        const Result<Motion> motion = planner(document.stacking, from.sites, pivot);
        if (!motion) {
            return [=, this, error = motion.error()] {
                rotation_.pivot = pivot;
                notices_.report("Could not " + verb, error);
            };
        }
        const std::optional<Turn> turn = motion->turn;
        const Isometry of_tiles = Isometry::turn(turn && turn->axis == layer_axis ? turn->degrees / 60 : 0);
        const auto moved = moves_values
                               ? moved_cells(document, motion->moves, of_tiles)
                               : std::make_shared<MovedCells>(MovedCells{{}, destinations(motion->moves)});
        return [=, this, shown = from.is_large() ? std::nullopt : std::optional(*motion)] {
            editor_.abandon();
            notices_.latest.reset();
            motion_ = shown;
            rotation_.pivot = pivot;
            rotation_.spinning = !turn;
            moves_values ? draft_.commit(std::move(moved->document), std::move(moved->sites))
                         : draft_.select(std::move(moved->sites));
            pivot_selection_ = draft_.revisions().selection;
            follow_site(selection().sites.back());
        };
    };
    editor_.work_on(selection().sites.size(), "Moving the cells", std::move(work));
}

void Workspace::handle(const TurnSelection& action) {
    if (editor_.is_pasting()) {
        editor_.turn_clip(Isometry::turn(action.direction));
        return;
    }
    editor_.abandon();
    const bool is_design = mode() == Mode::design;
    if (!is_design) {
        rotation_.turn.degrees = magnitude(rotation_.turn.degrees) * action.direction;
        display_.panel = Panel::rotation;
    }
    move_selection(
        [is_design, asked = is_design ? Turn{layer_axis, 60 * action.direction} : rotation_.turn](
            const Stacking& stacking, std::span<const Site> sites, Site pivot) -> Result<Motion> {
            Turn turn = asked;
            auto moves = plan_turn(stacking, sites, turn, pivot);
            // Layers with different letters fit each other again only after 120°.
            if (!moves && is_design) {
                turn.degrees *= 2;
                moves = plan_turn(stacking, sites, turn, pivot);
            }
            return moves ? Result(Motion{std::move(*moves), turn, pivot}) : moves.error();
        },
        "turn");
}

void Workspace::handle(const SpinSelection& action) {
    editor_.abandon();
    if (mode() != Mode::design) {
        display_.panel = Panel::rotation;
        if (selection().sites.empty()) {
            handle(SelectRing{});
        }
    }
    move_selection(
        [steps = action.steps](const Stacking&, std::span<const Site> sites, Site pivot) -> Result<Motion> {
            HEXSCOPE_TRY(moves, plan_spin(sites, steps, pivot.cell()));
            return Motion{std::move(moves), std::nullopt, pivot};
        },
        "spin");
}

} // namespace hexscope::workspace
