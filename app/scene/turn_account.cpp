#include "scene/turn_account.hpp"

#include <fmt/format.h>

#include <set>

namespace hexscope::scene {

namespace {

/// Requires every selected site to land on a site.
Coord count_overwritten(const workspace::Workspace& state) {
    const std::set<Site> moving(state.selection().sites.begin(), state.selection().sites.end());
    const auto is_filled = [&](Site site) { return state.document().top_channel(site) != nullptr; };
    return std::count_if(moving.begin(), moving.end(), [&](Site site) {
        const Site to = *turn_site(state.stacking(), site, state.rotation().turn, state.rotation().pivot);
        return is_filled(site) && is_filled(to) && !moving.contains(to);
    });
}

} // namespace

TurnAccount turn_account(const workspace::Workspace& state) {
    const std::optional<Site> picked = state.selection().picked();
    if (!picked) {
        return {};
    }
    const Stacking& stacking = state.stacking();
    const Turn turn = state.rotation().turn;
    const Site pivot = state.rotation().pivot;
    TurnAccount account;
    account.title = fmt::format("The next turn: {}° {}clockwise", magnitude(turn.degrees),
                                turn.degrees < 0 ? "counter-" : "");
    // This is worked out for every frame, so a huge selection is judged by its picked cell.
    const bool is_large = state.selection().is_large();
    for (const Site site : is_large ? std::vector{*picked} : state.selection().sites) {
        if (!turn_site(stacking, site, turn, pivot)) {
            account.failure = explain::why_turn_fails(stacking, site, turn, pivot) + '.';
            return account;
        }
    }
    account.overwritten = state.rotation().moves_values && !is_large ? count_overwritten(state) : 0;
    if (turn.axis == layer_axis && stacking.shift(picked->layer) == stacking.shift(pivot.layer)) {
        account.steps = explain::turn_steps(picked->cell(), turn.degrees / 60, pivot.cell());
    } else if (stacking.is_fcc() && turn.degrees % turn.axis.degrees == 0) {
        account.steps = explain::fcc_turn_steps(*picked, turn, pivot);
    }
    const auto after = [&](Coord turns) {
        return site_name(state, *turn_site(stacking, *picked, {turn.axis, turns * turn.degrees}, pivot));
    };
    explain::RichText orbit;
    for (Coord turns = 0; magnitude(turns * turn.degrees) < 360; ++turns) {
        orbit << explain::muted(turns > 0 ? ") (" : "(") << after(turns);
    }
    account.results = {{"Result", after(0)
                                      << explain::muted("  →  ") << after(1)
                                      << explain::muted("  " + std::string(state.label_convention().name))},
                       {"Orbit", orbit << explain::muted(")")}};
    return account;
}

} // namespace hexscope::scene
