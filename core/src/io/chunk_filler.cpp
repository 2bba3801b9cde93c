#include "chunk_filler.hpp"

#include <hexscope/io/open_map.hpp>

#include <algorithm>

namespace hexscope::io {

Chunk& ChunkFiller::remember(ChunkKey key) {
    std::shared_ptr<Chunk>& own = chunks_[key];
    if (!own) {
        own = std::make_shared<Chunk>();
    }
    recent_[place_of(key)] = {key, own.get()};
    return *own;
}

ValueGrid ChunkFiller::grid() && {
    ValueGrid values;
    for (auto& [key, chunk] : chunks_) {
        chunk->filled = std::ssize(chunk->values) - std::ranges::count(chunk->values, no_value);
        if (chunk->filled > 0) {
            values.replace_chunk(key, std::move(chunk));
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
