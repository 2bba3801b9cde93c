#include <hexscope/map/value_grid.hpp>
#include <hexscope/progress.hpp>

namespace hexscope {

void ValueGrid::Writer::set(Site site, Value value) {
    checkpoint();
    const ChunkKey key = chunk_of(site);
    if (chunk_ == nullptr || key != key_) {
        if (grid_->get(site) == value) {
            return;
        }
        key_ = key;
        chunk_ = &grid_->own_chunk(key);
    }
    Value& slot = chunk_->values[slot_of(site)];
    const Coord gained = (value != no_value ? 1 : 0) - (slot != no_value ? 1 : 0);
    slot = value;
    chunk_->filled += gained;
    grid_->size_ += gained;
    if (chunk_->filled == 0) {
        chunk_ = nullptr;
        grid_->chunks_.erase(key);
    }
}

Value ValueGrid::get(Site site) const {
    const SharedChunk* found = chunks_.find(chunk_of(site));
    return found == nullptr ? no_value : (*found)->values[slot_of(site)];
}

SharedChunk ValueGrid::chunk(ChunkKey key) const {
    const SharedChunk* found = chunks_.find(key);
    return found == nullptr ? nullptr : *found;
}

void ValueGrid::replace_chunk(ChunkKey key, SharedChunk chunk) {
    checkpoint(chunk_cells);
    const SharedChunk* old = chunks_.find(key);
    size_ -= old != nullptr ? (*old)->filled : 0;
    if (chunk && chunk->filled > 0) {
        size_ += chunk->filled;
        chunks_.own(key) = std::move(chunk);
    } else if (old != nullptr) {
        chunks_.erase(key);
    }
}

Chunk& ValueGrid::own_chunk(ChunkKey key) {
    SharedChunk& chunk = chunks_.own(key);
    if (chunk.use_count() != 1) {
        chunk = chunk ? std::make_shared<Chunk>(*chunk) : std::make_shared<Chunk>();
    }
    // No chunk is created const, and nobody else can see this one.
    return const_cast<Chunk&>(*chunk);
}

} // namespace hexscope
