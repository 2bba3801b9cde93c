#include "chunk_filler.hpp"

#include <hexscope/io/open_map.hpp>

#include <algorithm>
#include <utility>

namespace hexscope::io {

Chunk& ChunkFiller::whole_chunk(ChunkKey key, Entry& entry) {
    if (!entry.whole) {
        entry.whole = std::make_shared<Chunk>();
        for (std::size_t i = 0; i < entry.listed; ++i) {
            entry.whole->values[entry.slots[i]] = entry.values[i];
        }
    }
    recent_[place_of(key)] = {key, entry.whole.get()};
    return *entry.whole;
}

ChunkFiller::Entry& ChunkFiller::entry_of(ChunkKey key) {
    // Files mostly list their cells in order.
    const bool is_last = !chunks_.empty() && chunks_.rbegin()->first == key;
    return is_last ? chunks_.rbegin()->second : chunks_.try_emplace(chunks_.end(), key)->second;
}

Value& ChunkFiller::find(Site site) {
    Entry& entry = entry_of(chunk_of(site));
    if (entry.whole || entry.listed == most_listed) {
        return whole_chunk(chunk_of(site), entry).values[slot_of(site)];
    }
    const auto slot = static_cast<std::uint16_t>(slot_of(site));
    const auto end = entry.slots.begin() + entry.listed;
    const auto found = std::find(entry.slots.begin(), end, slot);
    if (found == end) {
        entry.slots[entry.listed++] = slot;
    }
    return entry.values[found - entry.slots.begin()];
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
