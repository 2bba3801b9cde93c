#pragma once

#include <hexscope/search/stepped_search.hpp>

// Whole searches in one call. Each takes a topology and a cost callback (see costs.hpp), and refuses a
// negative or non-finite cost that it meets. One that can spread without end needs walls or a budget. Cells
// off the grid are refused too. Time and memory grow with the cells visited, never with the map.

namespace hexscope {

/// The `Path` that a search of this grid with this callback gives.
template <typename Grid, typename CostOf>
using PathOn = Path<typename Grid::Cell, TotalCost<CostOf, typename Grid::Cell>>;

/// The `CostField` that it gives.
template <typename Grid, typename CostOf>
using FieldOn = CostField<Grid, TotalCost<CostOf, typename Grid::Cell>>;

/// The cheapest path, and of several, one that strays least from the straight line. No step may cost less
/// than `least_cost`; the higher it is, the less is searched. If there is no path, the error `is_answer`.
/// `least_cost` must be finite, and 0 or more. O(cells visited), plus `Search::path`.
template <Topology Grid, typename CostOf>
Result<PathOn<Grid, CostOf>> a_star(Grid grid, typename Grid::Cell from, typename Grid::Cell to,
                                    CostOf cost_of, double least_cost) {
    Search search(std::move(grid), std::move(cost_of),
                  {.sources = {from}, .goal = to, .least_cost = least_cost});
    if (search.run() == SearchState::refused) {
        return search.error();
    }
    if (auto path = search.path()) {
        return std::move(*path);
    }
    return Error::of(ErrorCode::no_path, "there is no path");
}

/// As `a_star`, when nothing is known about the least cost. O(cells that cost less to reach than the goal).
template <Topology Grid, typename CostOf>
Result<PathOn<Grid, CostOf>> dijkstra(Grid grid, typename Grid::Cell from, typename Grid::Cell to,
                                      CostOf cost_of) {
    return a_star(std::move(grid), from, to, std::move(cost_of), 0);
}

/// Runs any plan to its end, and gives what it found out about each cell. O(cells visited).
template <Topology Grid, typename CostOf>
Result<FieldOn<Grid, CostOf>> search_field(Grid grid, CostOf cost_of, SearchPlan<typename Grid::Cell> plan) {
    Search search(std::move(grid), std::move(cost_of), std::move(plan));
    if (search.run() == SearchState::refused) {
        return search.error();
    }
    return std::move(search).field();
}

/// The cells that can be reached for `budget` or less, with the cost of each and the way to it.
/// The budget must be 0 or more. O(cells reached).
template <Topology Grid, typename CostOf>
Result<FieldOn<Grid, CostOf>> movement_range(Grid grid, typename Grid::Cell from, double budget,
                                             CostOf cost_of) {
    return search_field(std::move(grid), std::move(cost_of), {.sources = {from}, .budget = budget});
}

/// The cost of reaching each cell from the nearest source, and which source that is. Cells that cost
/// more than `budget`, which must be 0 or more, are left out. O(cells reached).
template <Topology Grid, typename CostOf>
Result<FieldOn<Grid, CostOf>> distance_field(Grid grid, std::vector<typename Grid::Cell> sources,
                                             CostOf cost_of, std::optional<double> budget = std::nullopt) {
    return search_field(std::move(grid), std::move(cost_of),
                        {.sources = std::move(sources), .budget = budget});
}

/// The cost of walking from each cell to the nearest goal. A cell's `predecessor` is its next step.
/// The budget is as for `distance_field`. O(cells reached).
template <Topology Grid, typename CostOf>
Result<FieldOn<Grid, CostOf>> flow_field(Grid grid, std::vector<typename Grid::Cell> goals, CostOf cost_of,
                                         std::optional<double> budget = std::nullopt) {
    return search_field(std::move(grid), std::move(cost_of),
                        {.sources = std::move(goals), .budget = budget, .toward_sources = true});
}

} // namespace hexscope
