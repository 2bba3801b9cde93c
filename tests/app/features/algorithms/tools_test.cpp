#include "app/desk.hpp"

#include "drawing/views/overlays.hpp"
#include "support/specimens.hpp"

#include <hexscope/hex/line.hpp>

#include <atomic>

namespace hexscope::test {
namespace {

using Tools = Desk;

TEST_F(Tools, EachHasAPreviewNearTheOriginAndAtTheEdgeOfTheRange) {
    Dice dice;
    ASSERT_EQ(algorithm_table().size(), 28);
    for (const AlgorithmRow& entry : algorithm_table()) {
        ASSERT_EQ(&row_of(entry.algorithm), &entry);
        act(AlgorithmSetup{entry.algorithm});
        act(HoldCells{{-2, 1, 0}, {2, -1, 0}});
        const Preview preview = algorithm_preview(state);
        EXPECT_EQ(preview.problem, "") << entry.name;
        EXPECT_FALSE(preview.facts.empty() || preview.code.empty()) << entry.name;
        for (int trial = 0; trial < 12; ++trial) {
            const Site start = trial % 2 == 0 ? dice.site(3) : in_layer(cells_at_the_limit()[trial], 0);
            act(HoldCells{start, trial % 3 == 0 ? dice.site() : dice.site(3)});
            ASSERT_FALSE(plane_overlay(state, 1).empty() || lattice_overlay(state, 1).empty());
        }
    }
}

TEST_F(Tools, FollowTheMouseUntilTheyAreHeld) {
    show(&shapes_panel);
    click({-3, 0, 0});
    act(PointAt{View::plane, at({2, 1, 0})});
    EXPECT_EQ(algorithm_preview(state).cells.size(), line({-3, 0}, {2, 1}).size());
    click({2, 1, 0});
    act(PointAt{View::plane, at({})});
    EXPECT_EQ(algorithm_tools(state).end(), (Site{2, 1, 0}));
    act(Escape{});
    act(PointAt{View::plane, at({})});
    EXPECT_EQ(algorithm_tools(state).end(), Site{});
}

TEST_F(Tools, ASearchClimbsThroughLayersAndCanBeSteppedAndPlayed) {
    show(&search_panel);
    const Site peak = state.views().hull().back();
    ASSERT_GT(peak.layer, 2);
    act(HoldCells{{-3, 1, 0}, peak});
    const SearchResult whole = *algorithm_tools(state).result();
    ASSERT_EQ(whole.path.back(), peak);
    double cost = 0;
    for (std::size_t i = 1; i < whole.path.size(); ++i) {
        ASSERT_EQ(state.stacking().distance(whole.path[i - 1], whole.path[i]), 1);
        cost += algorithm_tools(state).terrain()->cost(whole.path[i - 1], whole.path[i]).value();
    }
    EXPECT_EQ(whole.cost, cost);

    act(SeekSearch{1});
    EXPECT_EQ(algorithm_tools(state).result()->visited, 1);
    EXPECT_TRUE(algorithm_tools(state).result()->read({-2, 1, 0}).is_frontier);
    EXPECT_NE(state.colors().color({-2, 1, 0}),
              state.document().channels[0].color(state.document().channels[0].values.get({-2, 1, 0})));
    act(PlaySearch{true});
    for (int tick = 0; tick < 200 && state.is_animating(); ++tick) {
        act(Advance{0.1});
    }
    EXPECT_EQ(algorithm_tools(state).result()->path, whole.path);
}

TEST_F(Tools, ARectangleIsColumnsAndRowsInEveryOffsetConvention) {
    act(AlgorithmSetup{Algorithm::rectangle});
    for (const Convention& each : conventions()) {
        if (!each.stagger || !each.read({1, 2}) || !each.read({2, 2})) {
            continue;
        }
        act(Display{.panel = &shapes_panel, .convention = &each});
        act(HoldCells{*each.read({-3, -2}), *each.read({2, 3})});
        std::vector<Site> expected(36);
        for (Coord i = 0; i < 36; ++i) {
            expected[i] = *each.read({i % 6 - 3, i / 6 - 2});
        }
        EXPECT_THAT(algorithm_preview(state).cells, testing::UnorderedElementsAreArray(expected))
            << each.name;
    }
}

TEST_F(Tools, BehaveAlikeInConventionsWithTheSameNumbers) {
    const auto previews = [&](const Convention& shown, Orientation top) {
        std::vector<std::pair<std::vector<Site>, std::string>> all;
        for (const AlgorithmRow& row : algorithm_table()) {
            const Display display{.panel = row.panel, .convention = &shown, .orientation = top};
            act(display);
            act(display);
            act(AlgorithmSetup{row.algorithm});
            act(HoldCells{{-3, 1, 0}, {2, -2, 0}});
            all.emplace_back(algorithm_preview(state).cells, algorithm_preview(state).code);
        }
        return all;
    };
    int pairs = 0;
    for (const Convention& each : conventions()) {
        const auto first = std::ranges::find_if(
            conventions(), [&](const Convention& other) { return same_numbers(each, other); });
        if (&*first != &each && !each.has_layer()) {
            EXPECT_EQ(previews(each, each.orientation()), previews(*first, each.orientation()))
                << each.name << " and " << first->name;
            ++pairs;
        }
    }
    EXPECT_GE(pairs, 6);
}

} // namespace
} // namespace hexscope::test
