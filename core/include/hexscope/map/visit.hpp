#pragma once

#include <hexscope/map/document.hpp>

#include <functional>

namespace hexscope {

/// Visits each site of the chunk that a visible channel fills.
void for_each_filled(const Document& document, ChunkKey key, const std::function<void(Site)>& visit);

/// The same over the whole map, chunk by chunk.
void for_each_filled(const Document& document, const std::function<void(Site)>& visit);

/// Visits values by layer, then by row and column of the offset coordinates that suit `convention`.
/// It holds only a few rows at a time.
void for_each_in_reading_order(const ValueGrid& grid, const Convention& convention,
                               const std::function<void(Site, Value)>& visit);

} // namespace hexscope
