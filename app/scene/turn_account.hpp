#pragma once

#include "explain/turn_steps.hpp"
#include "scene/readouts.hpp"

namespace hexscope::scene {

/// The next turn of the picked site, worked out. All empty if nothing is picked.
struct TurnAccount {
    std::string title;
    std::string failure;   ///< Why some selected site would land between sites.
    Coord overwritten = 0; ///< Filled cells that moved contents would land on.
    std::vector<explain::Step> steps;
    std::vector<Fact> results;
};

TurnAccount turn_account(const workspace::Workspace& state);

} // namespace hexscope::scene
