#pragma once

#include <hexscope/hex/cell.hpp>

#include <vector>

namespace hexscope {

/// The cell nearest to `numerator / denominator`, exactly. Ties go to the larger q, then the larger r.
/// Requires `0 < denominator <= 2^60`, and a numerator within 2^62 of zero. O(1).
constexpr Hex nearest_cell(Hex numerator, Coord denominator) {
    const Hex corner{floor_div(numerator.q, denominator), floor_div(numerator.r, denominator)};
    const Hex rest = numerator - corner * denominator;
    Hex best{};
    Coord best_excess = 0;
    for (const Hex step : {Hex{0, 1}, Hex{1, 0}, Hex{1, 1}}) {
        // How much farther `corner + step` is than `corner`, in squared distance times the denominator.
        const Coord excess = denominator * (step.q + step.q * step.r + step.r) -
                             step.q * (2 * rest.q + rest.r) - step.r * (2 * rest.r + rest.q);
        if (excess <= best_excess) {
            best = step;
            best_excess = excess;
        }
    }
    return corner + best;
}

/// The cells nearest to evenly spaced points from `from` to `to`, both included. The same cells in both
/// directions and at every position. O(distance). Requires cells in range.
inline std::vector<Hex> line(Hex from, Hex to) {
    const Coord steps = distance(from, to);
    std::vector<Hex> cells(steps + 1, from);
    for (Coord i = 1; i <= steps; ++i) {
        cells[i] = from + nearest_cell((to - from) * i, steps);
    }
    return cells;
}

} // namespace hexscope
