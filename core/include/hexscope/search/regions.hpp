#pragma once

#include <hexscope/detail/grow_region.hpp>
#include <hexscope/search/paged_values.hpp>
#include <hexscope/search/topology.hpp>
#include <hexscope/text.hpp>

#include <limits>
#include <utility>

namespace hexscope {

/// The cells joined to `start` for which `belongs(cell)` holds, nearest first; none if it fails at `start`.
/// Refuses a region of more than `limit` cells. O(cells), without recursion.
template <Topology Grid, typename Belongs>
Result<std::vector<typename Grid::Cell>> flood_fill(const Grid& grid, typename Grid::Cell start,
                                                    Belongs belongs, std::size_t limit = 100'000'000) {
    using Cell = typename Grid::Cell;
    PagedValues<bool> asked;
    const auto take = [&](Cell, Cell cell) {
        return !std::exchange(asked[as_site(cell)], true) && belongs(cell);
    };
    std::vector<Cell> cells;
    if (grid.contains(start) && take(start, start)) {
        cells.push_back(start);
        detail::grow_region(grid, cells, limit, take);
    }
    if (cells.size() > limit) {
        return Error::of(ErrorCode::too_large,
                         "the region has more than " + count_of(static_cast<Coord>(limit), "cell"));
    }
    return cells;
}

/// Splits `cells` into connected parts, in the order of their first cells. Two neighbours are connected if
/// `joined(a, b)`, which must equal `joined(b, a)`. Repeats and cells off the grid are left out. O(cells).
template <Topology Grid, typename Cells, typename Joined>
std::vector<std::vector<typename Grid::Cell>> components(const Grid& grid, const Cells& cells,
                                                         Joined joined) {
    using Cell = typename Grid::Cell;
    PagedValues<bool> waiting;
    for (const Cell cell : cells) {
        if (grid.contains(cell)) {
            waiting[as_site(cell)] = true;
        }
    }
    const auto take = [&](Cell from, Cell to) {
        return waiting.get(as_site(to)) && joined(from, to) && std::exchange(waiting[as_site(to)], false);
    };
    std::vector<std::vector<Cell>> parts;
    for (const Cell cell : cells) {
        if (grid.contains(cell) && std::exchange(waiting[as_site(cell)], false)) {
            detail::grow_region(grid, parts.emplace_back(1, cell), std::numeric_limits<std::size_t>::max(),
                                take);
        }
    }
    return parts;
}

/// The same, with all neighbours connected. O(cells).
template <Topology Grid, typename Cells>
std::vector<std::vector<typename Grid::Cell>> components(const Grid& grid, const Cells& cells) {
    return components(grid, cells, [](auto, auto) { return true; });
}

} // namespace hexscope
