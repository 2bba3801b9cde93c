#pragma once

#include <hexscope/storage/board_layout.hpp>

namespace hexscope {

inline constexpr Coord cache_line_bytes = 64;

/// How many cache lines hold a cell and its neighbours on the board, in an array that starts on a line.
/// Requires `board.contains(cell)` and a `slot_bytes` that divides `cache_line_bytes`. O(1).
Coord cache_lines_touched(const BoardLayout& board, Hex cell, Coord slot_bytes);

struct CacheCost {
    double mean = 0;
    Coord worst = 0;
};

/// `cache_lines_touched` over the whole board, with the same `slot_bytes`. O(cells).
CacheCost cache_cost(const BoardLayout& board, Coord slot_bytes);

} // namespace hexscope
