#pragma once

#include <hexscope/map/chunk_table.hpp>

namespace hexscope {

/// One value per site, over the whole lattice. Only chunks that hold something take memory.
/// A copy is an O(1) snapshot: the two share every chunk until one of them writes to it.
class ValueGrid {
public:
    /// Sets many values fast by remembering the last chunk. The grid must not be copied or changed by other
    /// means while a writer is in use.
    class Writer {
    public:
        /// Starts with no chunk remembered. O(1).
        explicit Writer(ValueGrid& grid) : grid_(&grid) {}

        /// As `ValueGrid::set`, in O(1) while the sites stay in one chunk.
        void set(Site site, Value value);

    private:
        ValueGrid* grid_;
        ChunkKey key_;
        Chunk* chunk_ = nullptr;
    };

    /// Gets many values fast by remembering recent chunks. The grid must outlive it, unchanged.
    class Reader {
    public:
        /// Starts with no chunk remembered. O(1).
        explicit Reader(const ValueGrid& grid) : grid_(&grid) {}

        /// As `ValueGrid::get`, in O(1) for a chunk that was read lately.
        Value get(Site site) {
            const ChunkKey key = chunk_of(site);
            Recent& recent = recent_[(key.q + 5 * key.r + 23 * key.layer) & (std::ssize(recent_) - 1)];
            if (recent.key != key) {
                const SharedChunk* found = grid_->chunks_.find(key);
                recent = {key, found != nullptr ? found->get() : nullptr};
            }
            return recent.chunk != nullptr ? recent.chunk->values[slot_of(site)] : no_value;
        }

    private:
        struct Recent {
            ChunkKey key{.layer = INT64_MIN};
            const Chunk* chunk = nullptr;
        };

        const ValueGrid* grid_;
        std::array<Recent, 64> recent_{};
    };

    /// The value at any site, or `no_value`. O(log chunks).
    [[nodiscard]] Value get(Site site) const;

    /// Sets a site, which must be in range; `no_value` erases. O(log chunks), plus copying what is shared.
    void set(Site site, Value value) { Writer(*this).set(site, value); }

    /// How many sites have a value. O(1).
    [[nodiscard]] Coord size() const { return size_; }

    /// The chunks that hold something. O(1).
    [[nodiscard]] const ChunkTable& chunks() const { return chunks_; }

    /// The chunk with that key, or null. O(log chunks).
    [[nodiscard]] SharedChunk chunk(ChunkKey key) const;

    /// Puts a whole chunk in place, or with null removes it. Its `filled` must be right. Costs as much as
    /// `ChunkTable::own`.
    void replace_chunk(ChunkKey key, SharedChunk chunk);

    /// The chunks that are not shared with `earlier`, in order. O(1) if neither was written since the copy.
    [[nodiscard]] std::vector<ChunkKey> changes_since(const ValueGrid& earlier) const {
        return chunks_.changes_since(earlier.chunks_);
    }

    /// Calls `visit(site, value)` for each value, chunk by chunk. O(chunks).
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
    Chunk& own_chunk(ChunkKey key);

    ChunkTable chunks_;
    Coord size_ = 0;
};

} // namespace hexscope
