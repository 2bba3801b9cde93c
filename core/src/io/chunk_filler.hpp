#pragma once

#include <hexscope/map/value_grid.hpp>
#include <hexscope/result.hpp>

#include <array>
#include <map>
#include <vector>

namespace hexscope::io {

/// Gathers a channel's values straight into chunks, in any order. That is several times faster than setting
/// each site.
class ChunkFiller {
public:
    /// Its `filled` is counted at the end.
    Chunk& chunk_at(ChunkKey key) {
        Chunk* known = recent(key);
        return known != nullptr ? *known : whole_chunk(key, entry_of(key));
    }

    /// It lasts until the next call.
    Value& at(Site site) {
        Chunk* known = recent(chunk_of(site));
        return known != nullptr ? known->values[slot_of(site)] : find(site);
    }

    void set(Site site, Value value) { at(site) = value; }

    [[nodiscard]] Coord chunk_count() const { return std::ssize(chunks_); }
    ValueGrid grid() &&;

private:
    static constexpr std::size_t most_listed = 8;

    /// A chunk is made only once it has some values, so that a map of scattered cells passes the limit on
    /// chunks before it has taken their memory.
    struct Entry {
        std::shared_ptr<Chunk> whole;
        std::array<std::uint16_t, most_listed> slots{}; ///< Of the first few values.
        std::array<Value, most_listed> values{};
        std::uint8_t listed = 0;
    };

    static constexpr Coord recent_count = 2048;

    static std::size_t place_of(ChunkKey key) { return (key.q + 67 * key.r) & (recent_count - 1); }
    [[nodiscard]] Chunk* recent(ChunkKey key) const {
        const auto& [known_key, known] = recent_[place_of(key)];
        return known_key == key ? known : nullptr;
    }
    Entry& entry_of(ChunkKey key);
    Value& find(Site site);
    Chunk& whole_chunk(ChunkKey key, Entry& entry);

    std::map<ChunkKey, Entry> chunks_;
    std::vector<std::pair<ChunkKey, Chunk*>> recent_{recent_count};
};

/// Refuses more than `max_map_chunks`.
Status check_chunk_count(Coord chunks);

} // namespace hexscope::io
