#pragma once

#include <hexscope/detail/step_cost.hpp>
#include <hexscope/search/cost_field.hpp>
#include <hexscope/search/paged_values.hpp>

#include <functional>
#include <queue>
#include <tuple>

namespace hexscope::detail {

/// The straight line between a path's ends.
template <Topology Grid>
class StraightLine {
public:
    using Cell = typename Grid::Cell;

    StraightLine(const Grid& grid, Cell from, Cell to) : from_(from), along_(grid.offset(from, to)) {}

    /// The squared distance from a cell's centre to the segment, in cell widths.
    [[nodiscard]] double stray(const Grid& grid, Cell cell) const {
        const Vector to_cell = grid.offset(from_, cell);
        const double share = dot(to_cell, along_) / std::max(dot(along_, along_), 0.5);
        const Vector aside = to_cell - along_ * std::clamp(share, 0.0, 1.0);
        return dot(aside, aside);
    }

private:
    Cell from_;
    Vector along_;
};

/// Of the cheapest paths from `start` to `goal` through visited cells, one whose farthest cell is nearest to
/// the straight line. It works back from the goal, over steps that waste nothing, nearest cells first.
/// Requires that the field spreads from `start` and has visited `goal`.
template <Topology Grid, typename Cost, typename CostOf>
std::vector<typename Grid::Cell> straightest_path(const CostField<Grid, Cost>& field, CostOf& cost_of,
                                                  typename Grid::Cell start, typename Grid::Cell goal) {
    using Cell = typename Grid::Cell;
    const Grid& grid = field.grid();
    const StraightLine<Grid> straight_line(grid, start, goal);
    const auto wastes_nothing = [&](Cell from, Cell to) {
        const auto price = field.contains(from) ? step_cost(cost_of, from, to) : std::nullopt;
        const Cost total = *field.cost(to);
        return price && (static_cast<Cost>(*price) <= total - *field.cost(from) + rounding_of(total) ||
                         field.predecessor(to) == from);
    };

    constexpr std::uint8_t at_goal = 255;
    PagedValues<std::uint8_t> onward; // The way toward the goal, plus 1.
    using Waiting = std::tuple<double, Coord, Cell>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
    onward[as_site(goal)] = at_goal;
    waiting.emplace(0, 0, goal);
    while (onward.get(as_site(start)) == 0) {
        const Cell cell = std::get<2>(waiting.top());
        waiting.pop();
        for (unsigned way = 0; way < grid.ways(); ++way) {
            const Cell before = grid.step(cell, way);
            if (onward.get(as_site(before)) == 0 && wastes_nothing(before, cell)) {
                onward[as_site(before)] = static_cast<std::uint8_t>(grid.opposite(way) + 1);
                waiting.emplace(straight_line.stray(grid, before), grid.distance(start, before), before);
            }
        }
    }

    std::vector<Cell> cells{start};
    while (cells.back() != goal) {
        cells.push_back(grid.step(cells.back(), onward.get(as_site(cells.back())) - 1U));
    }
    return cells;
}

} // namespace hexscope::detail
