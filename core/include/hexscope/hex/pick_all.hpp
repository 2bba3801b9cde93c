#pragma once

#include <hexscope/hex/pixel.hpp>

#include <span>

namespace hexscope {

/// Stands for a point that has no cell. It is not `in_range`.
inline constexpr Hex no_cell{2 * max_coordinate, 2 * max_coordinate};

/// `pick` for many points, several times as fast and with the same answers, on edges too. Where `pick` gives
/// nothing, the cell is `no_cell`. Requires as many cells as pixels. O(pixels), and allocates nothing.
void pick_all(std::span<const Point> pixels, const PixelLayout& layout, std::span<Hex> cells);

} // namespace hexscope
