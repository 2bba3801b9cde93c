#include <hexscope/map/value_grid.hpp>

namespace hexscope {

void ValueGrid::Writer::set(Site site, Value value) {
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
        grid_->table_->erase(key);
    }
}

const ValueGrid::Table& ValueGrid::chunks() const {
    static const Table none;
    return table_ ? *table_ : none;
}

Value ValueGrid::get(Site site) const {
    const auto found = chunks().find(chunk_of(site));
    return found == chunks().end() ? no_value : found->second->values[slot_of(site)];
}

ValueGrid::SharedChunk ValueGrid::chunk(ChunkKey key) const {
    const auto found = chunks().find(key);
    return found == chunks().end() ? nullptr : found->second;
}

void ValueGrid::replace_chunk(ChunkKey key, SharedChunk chunk) {
    Table& table = own_table();
    if (const auto old = table.extract(key)) {
        size_ -= old.mapped()->filled;
    }
    if (chunk && chunk->filled > 0) {
        size_ += chunk->filled;
        table.emplace(key, std::move(chunk));
    }
}

std::vector<ChunkKey> ValueGrid::changes_since(const ValueGrid& earlier) const {
    if (table_ == earlier.table_) {
        return {};
    }
    std::vector<Table::value_type> unshared;
    std::set_symmetric_difference(chunks().begin(), chunks().end(), earlier.chunks().begin(),
                                  earlier.chunks().end(), std::back_inserter(unshared));
    std::vector<ChunkKey> keys;
    for (const auto& [key, chunk] : unshared) {
        if (keys.empty() || keys.back() != key) {
            keys.push_back(key);
        }
    }
    return keys;
}

ValueGrid::Table& ValueGrid::own_table() {
    if (table_.use_count() != 1) {
        table_ = std::make_shared<Table>(chunks());
    }
    return *table_;
}

Chunk& ValueGrid::own_chunk(ChunkKey key) {
    Table& table = own_table();
    const auto found = table.find(key);
    if (found != table.end() && found->second.use_count() == 1) {
        // No chunk is created const, and nobody else can see this one.
        return *std::const_pointer_cast<Chunk>(found->second);
    }
    auto own = found == table.end() ? std::make_shared<Chunk>() : std::make_shared<Chunk>(*found->second);
    table[key] = own;
    return *own;
}

} // namespace hexscope
