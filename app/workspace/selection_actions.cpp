#include "workspace/workspace.hpp"

#include <hexscope/hex/ring.hpp>
#include <hexscope/lattice/shell.hpp>

namespace hexscope::workspace {

void Workspace::handle(const PointAt& action) {
    hover_ = probe(action.view, action.pixel);
    last_hovered_ = hover_.site ? hover_.site : last_hovered_;
}

void Workspace::handle(const PointAtSlot& action) {
    hover_ = {.site = storage_.site_at(action.index, implied_layer()), .slot = action.index};
    last_hovered_ = hover_.site ? hover_.site : last_hovered_;
}

void Workspace::handle(const PointAway& /*action*/) { hover_ = {}; }

void Workspace::select(std::vector<Site> sites) {
    std::erase_if(sites, [](Site site) { return !in_range(site); });
    selection_.sites = std::move(sites);
    rotation_.spinning = false;
    motion_.reset();
}

void Workspace::click(Site site, ClickMode mode) {
    clicks_.push_back(site);
    motion_.reset();
    if (mode == ClickMode::pivot || display_.tool == Tool::pivot) {
        rotation_.pivot = site;
        display_.tool = Tool::select;
        display_.panel = Panel::rotation;
        return;
    }
    if (mode == ClickMode::add) {
        selection_.toggle(site);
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
    if (const std::optional<Site> site = probe(action.view, action.pixel).site) {
        click(*site, action.mode);
    } else if (action.mode == ClickMode::replace) {
        select({});
    }
}

void Workspace::handle(const ClickSlot& action) {
    if (const auto site = storage_.site_at(action.index, implied_layer()); site && in_range(*site)) {
        click(*site, action.mode);
    }
}

void Workspace::handle(const GoTo& action) {
    select({action.site});
    views_.go_to(action.site);
}

void Workspace::handle(const ClearSelection& /*action*/) {
    select({});
    display_.tool = Tool::select;
}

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
    if (const std::optional<Site> center = selection_.picked()) {
        rotation_.pivot = *center;
        select(shell(stacking(), *center, std::max(look_.shell, Coord{1})));
    }
}

void Workspace::move_selection(const Result<std::vector<SiteMove>>& plan, std::optional<Turn> turn) {
    if (!plan) {
        report(turn ? "Could not turn" : "Could not spin", plan.error());
        return;
    }
    notice_.reset();
    const Selection before = selection_;
    std::transform(plan->begin(), plan->end(), selection_.sites.begin(),
                   [](SiteMove move) { return move.to; });
    motion_ = Motion{*plan, turn, rotation_.pivot};
    rotation_.spinning = !turn;
    follow_site(selection_.sites.back());
    if (!rotation_.moves_values) {
        return;
    }
    if (Patch patch = move_values(document_, *plan); !patch.empty()) {
        edits_.record(std::move(patch), before, selection_);
        shape_.reset();
        follow_edit();
    }
}

void Workspace::handle(const TurnSelection& action) {
    Turn& turn = rotation_.turn;
    turn.degrees = magnitude(turn.degrees) * action.direction;
    display_.panel = Panel::rotation;
    move_selection(plan_turn(stacking(), selection_.sites, turn, rotation_.pivot), turn);
}

void Workspace::handle(const SpinSelection& action) {
    if (selection_.sites.empty()) {
        handle(SelectRing{});
    }
    display_.panel = Panel::rotation;
    move_selection(plan_spin(selection_.sites, action.steps, rotation_.pivot.cell()), std::nullopt);
}

void Workspace::handle(const Advance& action) {
    if (motion_) {
        motion_->progress += action.seconds / Motion::seconds;
        if (motion_->progress >= 1) {
            motion_.reset();
        }
    }
}

} // namespace hexscope::workspace
