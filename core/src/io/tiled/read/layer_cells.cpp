#include "layer_cells.hpp"

#include <algorithm>

namespace hexscope::io::tiled {

Status LayerCells::set_row(Coord x, Coord y, std::span<const Value> tiles) {
    // Along a row q rises by one. Between staggered columns, r also falls by one at every other step.
    const Site first = offsets_->read_unchecked({x, y});
    const Coord slant = offsets_->orientation() == Orientation::flat ? 1 : 0;
    const Coord head_start = first.r - offsets_->read_unchecked({x + 1, y}).r;
    const auto site_at = [&](Coord i) {
        return Site{first.q + i, first.r - slant * floor_half(i + head_start)};
    };
    const auto is_tile = [](Value value) { return tile_id(value) != no_value; };

    // Cube coordinates only rise or only fall along a row, so its ends tell whether all of it is in range.
    const bool ends_in_range = in_range(first) && in_range(site_at(std::ssize(tiles) - 1));
    for (Coord i = 0; !ends_in_range && i < std::ssize(tiles); ++i) {
        if (is_tile(tiles[i]) && !in_range(site_at(i))) {
            return Error::of(ErrorCode::out_of_range, "cell " + std::to_string(x + i) + ',' +
                                                          std::to_string(y) + " is " +
                                                          out_of_range_error().cause);
        }
    }
    for (Coord i = 0, length = 0; i < std::ssize(tiles); i += length) {
        const Site start = site_at(i);
        const Coord phase = floor_mod(i + head_start, 2);
        length = std::min(std::ssize(tiles) - i, chunk_side - floor_mod(start.q, chunk_side));
        length = slant == 0 ? length : std::min(length, 2 * floor_mod(start.r, chunk_side) + 2 - phase);
        const auto run = tiles.subspan(i, length);
        if (std::any_of(run.begin(), run.end(), is_tile)) {
            Value* slots = &chunk_at(chunk_of(start)).values[slot_of(start)];
            for (Coord k = 0; k < length; ++k) {
                Value& slot = slots[k - slant * floor_half(k + phase) * chunk_side];
                slot = is_tile(run[k]) ? run[k] : slot;
            }
        }
    }
    return Success{};
}

} // namespace hexscope::io::tiled
