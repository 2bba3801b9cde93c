#pragma once

#include <hexscope/map/value_grid.hpp>
#include <hexscope/result.hpp>

#include <map>
#include <vector>

namespace hexscope::io {

/// Gathers a channel's values straight into chunks, in any order. That is several times faster than setting
/// each site.
class ChunkFiller {
public:
    /// Its `filled` is counted at the end.
    Chunk& chunk_at(ChunkKey key) {
        const auto& [known_key, known] = recent_[place_of(key)];
        return known != nullptr && known_key == key ? *known : remember(key);
    }

    void set(Site site, Value value) { chunk_at(chunk_of(site)).values[slot_of(site)] = value; }

    [[nodiscard]] Coord chunk_count() const { return std::ssize(chunks_); }
    ValueGrid grid() &&;

private:
    static constexpr Coord recent_count = 2048;

    static std::size_t place_of(ChunkKey key) { return (key.q + 67 * key.r) & (recent_count - 1); }
    Chunk& remember(ChunkKey key);

    std::map<ChunkKey, std::shared_ptr<Chunk>> chunks_;
    std::vector<std::pair<ChunkKey, Chunk*>> recent_{recent_count};
};

/// Refuses more than `max_map_chunks`.
Status check_chunk_count(Coord chunks);

} // namespace hexscope::io
