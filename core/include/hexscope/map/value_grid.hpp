#pragma once

#include <hexscope/map/chunk.hpp>

#include <map>
#include <memory>
#include <vector>

namespace hexscope {

/// One value per site, over the whole lattice. Only chunks that hold something take memory.
/// A copy is an O(1) snapshot: the two share every chunk until one of them writes to it.
class ValueGrid {
public:
    using SharedChunk = std::shared_ptr<const Chunk>;
    using Table = std::map<ChunkKey, SharedChunk>;

    /// Sets many values fast by remembering the last chunk. The grid must not be copied or changed by other
    /// means while a writer is in use.
    class Writer {
    public:
        explicit Writer(ValueGrid& grid) : grid_(&grid) {}
        void set(Site site, Value value);

    private:
        ValueGrid* grid_;
        ChunkKey key_;
        Chunk* chunk_ = nullptr;
    };

    /// O(log chunks).
    [[nodiscard]] Value get(Site site) const;
    void set(Site site, Value value) { Writer(*this).set(site, value); }

    /// How many sites have a value.
    [[nodiscard]] Coord size() const { return size_; }

    [[nodiscard]] const Table& chunks() const;

    /// Null where there is nothing.
    [[nodiscard]] SharedChunk chunk(ChunkKey key) const;
    void replace_chunk(ChunkKey key, SharedChunk chunk);

    /// The chunks that are not shared with `earlier`, in order. O(1) if neither was written since the copy.
    [[nodiscard]] std::vector<ChunkKey> changes_since(const ValueGrid& earlier) const;

    /// Calls `visit(site, value)` for each value, chunk by chunk.
    template <typename Visit>
    void for_each(Visit visit) const {
        for (const auto& [key, chunk] : chunks()) {
            for (std::size_t slot = 0; slot < chunk_cells; ++slot) {
                if (chunk->values[slot] != no_value) {
                    visit(key.site(slot), chunk->values[slot]);
                }
            }
        }
    }

private:
    Table& own_table();
    Chunk& own_chunk(ChunkKey key);

    std::shared_ptr<Table> table_;
    Coord size_ = 0;
};

} // namespace hexscope
