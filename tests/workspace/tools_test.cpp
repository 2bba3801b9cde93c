#include "workspace/desk.hpp"

#include "scene/algorithm_catalog.hpp"
#include "scene/overlays.hpp"
#include "scene/preview.hpp"
#include "support/specimens.hpp"

#include <hexscope/hex/line.hpp>

#include <atomic>

namespace hexscope::test {
namespace {

using namespace workspace;

using Tools = Desk;

TEST_F(Tools, EachHasAPreviewNearTheOriginAndAtTheEdgeOfTheRange) {
    Dice dice;
    ASSERT_EQ(scene::algorithm_catalog().size(), algorithm_names.size());
    for (const scene::AlgorithmEntry& entry : scene::algorithm_catalog()) {
        ASSERT_EQ(&scene::algorithm_catalog()[static_cast<std::size_t>(entry.algorithm)], &entry);
        act(AlgorithmSetup{entry.algorithm});
        act(HoldCells{{-2, 1, 0}, {2, -1, 0}});
        const scene::Preview preview = scene::algorithm_preview(state);
        EXPECT_EQ(preview.problem, "") << entry.name;
        EXPECT_FALSE(preview.facts.empty() || preview.code.empty()) << entry.name;
        for (int trial = 0; trial < 12; ++trial) {
            const Site start = trial % 2 == 0 ? dice.site(3) : in_layer(cells_at_the_limit()[trial], 0);
            act(HoldCells{start, trial % 3 == 0 ? dice.site() : dice.site(3)});
            ASSERT_FALSE(scene::plane_overlay(state, 1).empty() || scene::lattice_overlay(state, 1).empty());
        }
    }
}

TEST_F(Tools, FollowTheMouseUntilTheyAreHeld) {
    show(Panel::shapes);
    click({-3, 0, 0});
    act(PointAt{View::plane, at({2, 1, 0})});
    EXPECT_EQ(scene::algorithm_preview(state).cells.size(), line({-3, 0}, {2, 1}).size());
    click({2, 1, 0});
    act(PointAt{View::plane, at({})});
    EXPECT_EQ(state.explorer().end(), (Site{2, 1, 0}));
    act(Escape{});
    act(PointAt{View::plane, at({})});
    EXPECT_EQ(state.explorer().end(), Site{});
}

TEST_F(Tools, ASearchClimbsThroughLayersAndCanBeSteppedAndPlayed) {
    show(Panel::search);
    const Site peak = state.views().hull().back();
    ASSERT_GT(peak.layer, 2);
    act(HoldCells{{-3, 1, 0}, peak});
    const SearchAnswer whole = *state.explorer().answer();
    ASSERT_EQ(whole.path.back(), peak);
    double cost = 0;
    for (std::size_t i = 1; i < whole.path.size(); ++i) {
        ASSERT_EQ(state.stacking().distance(whole.path[i - 1], whole.path[i]), 1);
        cost += state.explorer().terrain()->cost(whole.path[i]).value();
    }
    EXPECT_EQ(whole.cost, cost);

    act(SeekSearch{1});
    EXPECT_EQ(state.explorer().answer()->visited, 1);
    EXPECT_TRUE(state.explorer().answer()->read({-2, 1, 0}).is_frontier);
    EXPECT_NE(state.colors().color({-2, 1, 0}),
              state.document().channels[0].color(state.document().channels[0].values.get({-2, 1, 0})));
    act(PlaySearch{true});
    for (int tick = 0; tick < 200 && state.is_animating(); ++tick) {
        act(Advance{0.1});
    }
    EXPECT_EQ(state.explorer().answer()->path, whole.path);
}

} // namespace
} // namespace hexscope::test
