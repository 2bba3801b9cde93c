#include "plain_search.hpp"
#include "support/printers.hpp"
#include "support/specimens.hpp"
#include "support/trial_map.hpp"

#include <hexscope/hex.hpp>
#include <hexscope/search.hpp>

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace hexscope::test {
namespace {

using testing::HasSubstr;

// One callback type for each kind of search keeps this file quick to compile.
using RealCosts = std::function<std::optional<double>(Hex)>;
using WholeCosts = std::function<std::optional<int>(Hex)>;
using SiteStepCosts = std::function<std::optional<std::int64_t>(Site, Site)>;

/// A hexagon of radius 9 in which each cell takes one of `prices`, or is a wall.
RealCosts rough_cost_map(Hex hub, Coord seed, const std::vector<double>& prices) {
    return [=](Hex cell) {
        const std::uint64_t z = cell_hash(cell - hub + Hex{100 * seed, 0});
        const bool is_open = distance(cell, hub) <= 9 && z % 5 != 0;
        return is_open ? std::optional(prices[z / 5 % prices.size()]) : std::nullopt;
    };
}

double cost_along(const std::vector<Hex>& cells, const RealCosts& costs) {
    double total = 0;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        total += distance(cells[i - 1], cells[i]) == 1 ? costs(cells[i]).value_or(NAN) : NAN;
    }
    return total;
}

TEST(Search, PathsAreAsCheapAsThePlainMethodFindsAnywhere) {
    Dice dice;
    for (int trial = 0; trial < 240; ++trial) {
        const std::vector<double>& prices = price_lists[trial % price_lists.size()];
        const Hex hub = dice.cell(max_coordinate - 10);
        const RealCosts costs = rough_cost_map(hub, trial, prices);
        const Hex from = hub + dice.cell(9);
        const auto best = plain_costs<Hex>({from}, beside, [&](Hex, Hex to) { return costs(to); });
        for (int goal = 0; goal < 8; ++goal) {
            const Hex to = hub + dice.cell(9);
            const auto path = is_even(goal) ? a_star(Plane{}, from, to, costs, prices[0])
                                            : dijkstra(Plane{}, from, to, costs);
            ASSERT_EQ(static_cast<bool>(path), best.contains(to)) << trial;
            if (!path) {
                ASSERT_TRUE(path.error().is_answer);
                continue;
            }
            ASSERT_EQ(std::pair(path->cells.front(), path->cells.back()), std::pair(from, to));
            ASSERT_EQ(std::set(path->cells.begin(), path->cells.end()).size(), path->cells.size());
            ASSERT_NEAR(path->cost, best.at(to), 1e-14 * path->cost) << trial;
            ASSERT_NEAR(cost_along(path->cells, costs), best.at(to), 1e-14 * path->cost) << trial;
        }
    }
}

TEST(Search, FieldsKnowEachCostTheWayThereAndTheNearestSource) {
    Dice dice;
    for (int trial = 0; trial < 64; ++trial) {
        const Hex hub = dice.cell(max_coordinate - 10);
        const RealCosts costs = rough_cost_map(hub, trial, price_lists[trial % 3]);
        const std::vector<Hex> sources{hub + dice.cell(9), hub + dice.cell(9), hub + dice.cell(9)};
        const auto outward = plain_costs<Hex>(sources, beside, [&](Hex, Hex to) { return costs(to); });
        const auto inward = plain_costs<Hex>(
            sources, beside, [&](Hex to, Hex from) { return costs(from) ? costs(to) : std::nullopt; });
        const auto field = *distance_field(Plane{}, sources, costs);
        const auto flow = *flow_field(Plane{}, sources, costs);
        const auto near = *distance_field(Plane{}, sources, costs, 6);
        ASSERT_EQ(field.size(), std::ssize(outward));
        ASSERT_EQ(flow.cells().size(), inward.size());
        for (const auto& [cell, cost] : outward) {
            ASSERT_EQ(field.cost(cell), cost);
            ASSERT_EQ(cost_along(field.path_to(cell), costs), cost);
            ASSERT_EQ(field.path_to(cell).front(), sources.at(*field.source(cell)));
            ASSERT_EQ(near.cost(cell), cost <= 6 ? std::optional(cost) : std::nullopt);
        }
        for (const auto& [cell, cost] : inward) {
            const std::vector<Hex> back = flow.path_to(cell);
            ASSERT_EQ(flow.cost(cell), cost);
            ASSERT_EQ(cost_along({back.rbegin(), back.rend()}, costs), cost);
        }
        const Search fresh(Plane{}, costs,
                           {.sources = sources, .goal = hub, .least_cost = price_lists[trial % 3][0]});
        auto copy = fresh;
        ASSERT_EQ(copy.run() == SearchState::found ? std::optional(copy.path()->cost) : std::nullopt,
                  field.cost(hub));
    }
}

TEST(Search, EdgeCostsWorkInEveryStacking) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        const Site from = dice.site(max_coordinate - 10);
        const SiteStepCosts costs = [&](Site a, Site b) {
            const std::uint64_t z = cell_hash({a.q * 7 + b.r + a.layer, a.r * 5 + b.q + 3 * b.layer});
            const bool is_open = stacking.distance(from, b) <= 3 && z % 4 != 0;
            return is_open ? std::optional(static_cast<std::int64_t>(1 + z / 4 % 9) << 33) : std::nullopt;
        };
        const auto around = [&](Site site) {
            const Neighbors sites = stacking.neighbors(site);
            return std::vector(sites.begin(), sites.end());
        };
        const auto best = plain_costs<Site>({from}, around, costs);
        ASSERT_EQ(distance_field(Stacked(stacking), {from}, costs)->size(), std::ssize(best));
        for (const auto& [to, cost] : best) {
            const auto path = *a_star(Stacked(stacking), from, to, costs, 0x1p33);
            std::int64_t total = 0;
            for (std::size_t i = 1; i < path.cells.size(); ++i) {
                ASSERT_EQ(stacking.distance(path.cells[i - 1], path.cells[i]), 1);
                total += costs(path.cells[i - 1], path.cells[i]).value();
            }
            ASSERT_EQ(std::pair(path.cost, total), std::pair(static_cast<std::int64_t>(cost), path.cost));
        }
    }
}

TEST(Search, CrossesTheSeamsOfWrappedBoards) {
    const WholeCosts costs = [](Hex cell) { return 1 + cell_hash(cell) % 3; };
    for (const WrappedBoard& board : {WrappedBoard::hexagon(5), *WrappedBoard::torus(9, 8, Stagger::even_r),
                                      *WrappedBoard::cylinder(10, 7, Stagger::odd_q)}) {
        const auto around = [&](Hex cell) {
            const auto cells = board.neighbors(cell);
            return std::vector(cells.begin(), cells.end());
        };
        const auto best = plain_costs<Hex>(
            {{1, 0}}, around, [&](Hex, Hex to) { return board.contains(to) ? costs(to) : std::nullopt; });
        ASSERT_EQ(std::ssize(best), board.size());
        for (const auto& [to, cost] : best) {
            ASSERT_EQ(a_star(Wrapped{board}, {1, 0}, to, costs, 1)->cost, cost);
        }
        EXPECT_THAT(refusal(a_star(Wrapped{board}, {0, 50}, {}, costs, 1)), HasSubstr("off the grid"));
    }
}

double farthest_stray(const std::vector<Hex>& cells) {
    const detail::StraightLine<Plane> straight_line({}, cells.front(), cells.back());
    double farthest = 0;
    for (const Hex cell : cells) {
        farthest = std::max(farthest, straight_line.stray({}, cell));
    }
    return std::sqrt(farthest);
}

TEST(Search, AnOpenMapIsCrossedAlongTheLine) {
    Dice dice;
    for (int trial = 0; trial < 200; ++trial) {
        const double price = std::array{1.0, 0.1, 7.3, 0.0}[trial % 4];
        const Hex from = dice.cell(max_coordinate - 200);
        const Hex to = from + dice.cell(25);
        const RealCosts costs = [&](Hex) { return price; };
        const auto path = *a_star(Plane{}, from, to, costs, trial % 8 < 4 ? price : 0);
        ASSERT_LE(farthest_stray(path.cells), 0.5 + 1e-9) << trial;
        ASSERT_TRUE(price == 0 || std::ssize(path.cells) == distance(from, to) + 1);
    }
}

TEST(Search, NoEquallyCheapPathStraysLess) {
    Dice dice;
    for (int trial = 0; trial < 400; ++trial) {
        const std::vector<double>& prices = price_lists[trial % 6];
        const RealCosts costs = rough_cost_map({}, trial, prices);
        const Hex from = dice.cell(9);
        const Hex to = dice.cell(9);
        const auto path = a_star(Plane{}, from, to, costs, prices[0]);
        if (path && farthest_stray(path->cells) > 0.01) {
            const double bound = farthest_stray(path->cells) - 1e-6;
            const auto best = plain_costs<Hex>({from}, beside, [&](Hex, Hex cell) {
                return farthest_stray({from, cell, to}) < bound ? costs(cell) : std::nullopt;
            });
            ASSERT_TRUE(!best.contains(to) || best.at(to) > path->cost + 1e-9) << trial;
        }
    }
}

TEST(Search, CostSurvivesReversalAndEverySymmetry) {
    const TrialMap map(40);
    const WholeCosts costs = map.costs();
    const int cost = a_star(Plane{}, {-40, 0}, {40, 0}, costs, 1)->cost;
    EXPECT_EQ(a_star(Plane{}, {40, 0}, {-40, 0}, costs, 1)->cost, cost);
    for (Coord i = 0; i < 12; ++i) {
        const Hex pivot{-300'000'001, 77};
        const Isometry move = i < 6 ? Isometry::turn(i, pivot) : Isometry::mirror(i, pivot);
        const WholeCosts image = [&](Hex cell) { return costs(move.inverse().apply(cell)); };
        EXPECT_EQ(a_star(Plane{}, move.apply({-40, 0}), move.apply({40, 0}), image, 1)->cost, cost);
    }
}

TEST(Search, FindsTheKnownOptimumOfTheTrialMap) {
    const TrialMap map(256);
    EXPECT_EQ(a_star(Plane{}, {-256, 0}, {256, 0}, WholeCosts(map.costs()), 1)->cost, 1106);
    EXPECT_EQ(dijkstra(Plane{}, {-256, 0}, {256, 0}, RealCosts(map.costs<double>()))->cost, 1106);
}

TEST(Search, EachStepVisitsOneCellOfTheFrontier) {
    const TrialMap map(12);
    const WholeCosts costs = map.costs();
    const auto whole = *distance_field(Plane{}, {{}}, costs);
    Search search(Plane{}, costs, {.sources = {{}}, .goal = Hex{12, 0}, .least_cost = 1});
    EXPECT_EQ(search.current(), std::nullopt);
    for (auto before = search.field(); search.step(); before = search.field()) {
        const Hex cell = search.current().value();
        ASSERT_EQ(before.state(cell), CellState::frontier);
        ASSERT_EQ(search.field().size(), before.size() + 1);
        ASSERT_EQ(search.field().cost(cell), whole.cost(cell));
        ASSERT_FALSE(search.path());
        for (const Hex waiting : search.field().cells(CellState::frontier)) {
            ASSERT_TRUE(search.field().contains(search.field().predecessor(waiting).value()));
        }
    }
    EXPECT_EQ(search.path().value().cost, whole.cost({12, 0}));

    Search sliced(Plane{}, costs, {.sources = {{}}});
    EXPECT_EQ(sliced.run(100), SearchState::running);
    EXPECT_EQ(sliced.field().size(), 100);
    EXPECT_EQ(sliced.run(), SearchState::exhausted);
}

template <typename Costs>
std::uint64_t order_fingerprint(const Costs& costs, double least, Coord slice) {
    Search search(Plane{}, costs, {.sources = {{-120, 0}}, .goal = Hex{120, 0}, .least_cost = least});
    std::uint64_t print = 0;
    const auto add = [&](Hex cell) { print = print * 31 + cell_hash(cell); };
    while (search.run(slice) == SearchState::running) {
        add(search.current().value());
    }
    for (const Hex cell : search.field().cells()) {
        add(search.field().predecessor(cell).value_or(cell));
    }
    std::ranges::for_each(search.path().value().cells, add);
    return print;
}

/// Lessons and saved figures show this order, so tuning must not change it.
TEST(Search, TheOrderOfVisitsAndTiesIsAsReleased) {
    const TrialMap map(120);
    const WholeCosts whole = map.costs();
    const RealCosts real = map.costs<double>();
    EXPECT_EQ(order_fingerprint(whole, 1, 1), 755383982404260302U);
    EXPECT_EQ(order_fingerprint(whole, 1, 1000), 17877633156154035337U);
    EXPECT_EQ(order_fingerprint(real, 1, 1), 12866140139369958092U);
    EXPECT_EQ(order_fingerprint(real, 1, 1000), 15525477523368149231U);
    EXPECT_EQ(order_fingerprint(real, 0.3, 1000), 9394168192447230669U);
}

TEST(Search, WorkGrowsWithThePathAndStaysInRange) {
    const WholeCosts open = [](Hex) { return 1; };
    const Hex corner{max_coordinate, 0};
    Search search(Plane{}, open, {.sources = {corner}, .goal = corner + Hex{-9000, -3001}, .least_cost = 1});
    ASSERT_EQ(search.run(), SearchState::found);
    EXPECT_LT(search.field().size(), 2 * 12'001);
    EXPECT_EQ(movement_range(Plane{}, corner, 40, open)->size(), 41 * 41);
    EXPECT_LT(distance_field(Plane{}, {corner, -corner}, open, 3)->bytes(), 60'000U);
}

TEST(Search, RefusesBadCostsAndNamesTheCell) {
    const auto with = [](double odd_one) {
        const RealCosts costs = [=](Hex cell) { return cell == Hex{2, 0} ? odd_one : 1; };
        return refusal(a_star(Plane{}, {}, {4, 0}, costs, 1));
    };
    EXPECT_THAT(with(-1), HasSubstr("cell 2,0: its cost is negative"));
    EXPECT_THAT(with(NAN), HasSubstr("not a finite number"));
    EXPECT_THAT(with(INFINITY), HasSubstr("not a finite number"));
    EXPECT_THAT(with(0.5), HasSubstr("below the least cost"));
    EXPECT_EQ(with(1e308), "accepted");
    const SiteStepCosts downhill = [](Site from, Site to) { return to.q < from.q && to == Site{} ? -1 : 1; };
    EXPECT_THAT(refusal(movement_range(Stacked::flat(), {}, 3, downhill)), HasSubstr("negative"));
    const WholeCosts lowest = [](Hex) { return std::numeric_limits<int>::lowest(); };
    EXPECT_THAT(refusal(dijkstra(Plane{}, {}, {3, 0}, lowest)), HasSubstr("negative"));
    const WholeCosts dear = [](Hex) { return 1'000'000'000; };
    EXPECT_THAT(refusal(dijkstra(Plane{}, {}, {3, 0}, dear)), HasSubstr("add up to more"));
    EXPECT_THAT(refusal(movement_range(Plane{}, {}, -1, dear)), HasSubstr("budget"));
    EXPECT_THAT(refusal(a_star(Plane{}, {}, {}, dear, NAN)), HasSubstr("least cost"));
}

TEST(Search, ABudgetAllowsForRounding) {
    EXPECT_EQ(movement_range(Plane{}, {}, 0.3, RealCosts([](Hex) { return 0.1; }))->size(), board_size(3));
    EXPECT_EQ(movement_range(Plane{}, {}, 2.9, WholeCosts([](Hex) { return 1; }))->size(), board_size(2));
}

} // namespace
} // namespace hexscope::test
