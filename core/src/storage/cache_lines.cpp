#include <hexscope/storage/cache_lines.hpp>

#include <hexscope/short_list.hpp>

namespace hexscope {

Coord cache_lines_touched(const BoardLayout& board, Hex cell, Coord slot_bytes) {
    assert(slot_bytes > 0 && cache_line_bytes % slot_bytes == 0);
    const Coord slots_per_line = cache_line_bytes / slot_bytes;
    ShortList<Coord, 7> lines{board.index(cell) / slots_per_line};
    for (const Hex neighbor : neighbors(cell)) {
        if (!board.contains(neighbor)) {
            continue;
        }
        const Coord line = board.index(neighbor) / slots_per_line;
        if (std::find(lines.begin(), lines.end(), line) == lines.end()) {
            lines.push_back(line);
        }
    }
    return std::ssize(lines);
}

CacheCost cache_cost(const BoardLayout& board, Coord slot_bytes) {
    Coord total = 0;
    Coord worst = 0;
    for (const Hex cell : board.all_cells()) {
        const Coord lines = cache_lines_touched(board, cell, slot_bytes);
        total += lines;
        worst = std::max(worst, lines);
    }
    return {static_cast<double>(total) / static_cast<double>(std::max<Coord>(board.cells(), 1)), worst};
}

} // namespace hexscope
