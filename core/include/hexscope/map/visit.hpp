#pragma once

#include <hexscope/map/document.hpp>

#include <algorithm>
#include <functional>

namespace hexscope {

/// Tells quickly which sites a visible channel fills. The document must outlive it, unchanged.
class FilledSites {
public:
    /// O(channels).
    explicit FilledSites(const Document& document);

    /// Any site; O(channels) in a chunk that was read lately.
    bool contains(Site site) {
        return std::ranges::any_of(readers_, [&](auto& reader) { return reader.get(site) != no_value; });
    }

private:
    std::vector<ValueGrid::Reader> readers_;
};

/// Visits each site of the chunk that a visible channel fills. O(`chunk_cells` × channels).
void for_each_filled(const Document& document, ChunkKey key, const std::function<void(Site)>& visit);

/// The same over the whole map, chunk by chunk. O(chunks × channels).
void for_each_filled(const Document& document, const std::function<void(Site)>& visit);

/// Visits values by layer, then by row and column: the convention's own if it `is_plain_offset`, and
/// otherwise r and q. It holds only a few rows at a time. O(values × log row length).
void for_each_in_reading_order(const ValueGrid& grid, const Convention& convention,
                               const std::function<void(Site, Value)>& visit);

} // namespace hexscope
