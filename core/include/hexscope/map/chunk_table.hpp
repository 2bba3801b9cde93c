#pragma once

#include <hexscope/map/chunk.hpp>

#include <iterator>
#include <map>
#include <memory>
#include <vector>

namespace hexscope {

using SharedChunk = std::shared_ptr<const Chunk>;

/// Chunks in key order. Copies share whole rows of chunks, so that changing one chunk of a copy, or finding
/// that change, touches one row and the list of rows rather than every chunk.
class ChunkTable {
    using Row = std::map<ChunkKey, SharedChunk>;
    using Rows = std::map<std::pair<Coord, Coord>, std::shared_ptr<Row>>;

public:
    using Entry = Row::value_type;

    /// A forward iterator over keys and chunks. Any change to the table invalidates it. Each function is
    /// O(1), averaged over a pass.
    class Iterator {
    public:
        using value_type = Entry;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(Rows::const_iterator row, Rows::const_iterator end);

        const Entry& operator*() const { return *entry_; }
        const Entry* operator->() const { return &*entry_; }
        Iterator& operator++();
        Iterator operator++(int);
        friend bool operator==(const Iterator& a, const Iterator& b) {
            return a.row_ == b.row_ && (a.row_ == a.end_ || a.entry_ == b.entry_);
        }

    private:
        Rows::const_iterator row_;
        Rows::const_iterator end_;
        Row::const_iterator entry_;
    };

    /// The chunks in key order, and how many there are. O(1).
    [[nodiscard]] Iterator begin() const { return {rows().begin(), rows().end()}; }
    [[nodiscard]] Iterator end() const { return {rows().end(), rows().end()}; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    /// The chunk with that key, or null. O(log chunks).
    [[nodiscard]] const SharedChunk* find(ChunkKey key) const;

    /// The place for that chunk, which no other table shares. It is null if new, and must then be filled.
    /// O(log chunks), plus copying the row and the list of rows if they are shared.
    SharedChunk& own(ChunkKey key);

    /// Removes the chunk, if there is one. Costs as much as `own`.
    void erase(ChunkKey key);

    /// The keys whose chunks are not shared with `earlier`, in order.
    /// O(rows + chunks in the rows that differ).
    [[nodiscard]] std::vector<ChunkKey> changes_since(const ChunkTable& earlier) const;

private:
    [[nodiscard]] const Rows& rows() const;
    Row& own_row(ChunkKey key);

    std::shared_ptr<Rows> rows_;
    std::size_t size_ = 0;
};

} // namespace hexscope
