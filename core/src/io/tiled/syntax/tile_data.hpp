#pragma once

#include "element.hpp"

#include <functional>
#include <span>

namespace hexscope::io::tiled {

// Of the chunks that are written for an infinite map.
inline constexpr Coord least_chunk_side = 4;
inline constexpr Coord most_chunk_side = 1024;

/// Takes the next few tile values, in reading order.
using TileSink = std::function<Status(std::span<const Value>)>;

/// Decodes the tiles in `block`, which is `data` itself or one of its chunks. There must be exactly
/// `width × height` of them; the sink never gets more.
Status read_tiles(const Element& data, const Element& block, Coord width, Coord height, const TileSink& sink);

} // namespace hexscope::io::tiled
