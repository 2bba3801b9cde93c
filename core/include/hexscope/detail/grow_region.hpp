#pragma once

#include <hexscope/search/topology.hpp>

#include <vector>

namespace hexscope::detail {

/// Appends to `cells`, nearest first, every cell that can be reached from its last one by steps that
/// `take(from, to)` accepts. `take` must accept no cell twice. Stops once there are more than `limit`.
template <Topology Grid, typename Take>
void grow_region(const Grid& grid, std::vector<typename Grid::Cell>& cells, std::size_t limit, Take take) {
    for (std::size_t next = cells.size() - 1; next < cells.size() && cells.size() <= limit; ++next) {
        const typename Grid::Cell from = cells[next];
        for (unsigned way = 0; way < grid.ways(); ++way) {
            const typename Grid::Cell to = grid.step(from, way);
            if (grid.contains(to) && take(from, to)) {
                cells.push_back(to);
            }
        }
    }
}

} // namespace hexscope::detail
