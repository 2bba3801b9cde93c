#include "chunk_filler.hpp"

#include <hexscope/io/open_map.hpp>

#include <algorithm>
#include <utility>

namespace hexscope::io {

Chunk& ChunkFiller::whole_chunk(ChunkKey key, Entry& entry) {
    if (!entry.whole) {
        entry.whole = std::make_shared<Chunk>();
        for (const auto& [slot, value] : std::exchange(entry.first_few, {})) {
            entry.whole->values[slot] = value;
        }
    }
    recent_[place_of(key)] = {key, entry.whole.get()};
    return *entry.whole;
}

Value& ChunkFiller::find(Site site) {
    constexpr std::size_t most_listed = 8;
    Entry& entry = chunks_[chunk_of(site)];
    if (entry.whole || entry.first_few.size() == most_listed) {
        return whole_chunk(chunk_of(site), entry).values[slot_of(site)];
    }
    const auto listed =
        std::ranges::find(entry.first_few, slot_of(site), &std::pair<std::size_t, Value>::first);
    return listed != entry.first_few.end() ? listed->second
                                           : entry.first_few.emplace_back(slot_of(site), no_value).second;
}

ValueGrid ChunkFiller::grid() && {
    ValueGrid values;
    for (auto& [key, entry] : chunks_) {
        Chunk& chunk = whole_chunk(key, entry);
        chunk.filled = std::ssize(chunk.values) - std::ranges::count(chunk.values, no_value);
        if (chunk.filled > 0) {
            values.replace_chunk(key, std::move(entry.whole));
        }
    }
    return values;
}

Status check_chunk_count(Coord chunks) {
    if (chunks > max_map_chunks) {
        return Error::of(ErrorCode::too_large,
                         "too large: the map would pass the limit of 2 GiB of cells in memory");
    }
    return Success{};
}

} // namespace hexscope::io
