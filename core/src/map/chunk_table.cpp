#include <hexscope/map/chunk_table.hpp>
#include <hexscope/progress.hpp>

#include <algorithm>

namespace hexscope {
namespace {

/// Walks two maps together, and visits the keys whose pointers differ. A missing one is null.
template <typename Map, typename Visit>
void for_each_unshared(const Map& first, const Map& second, Visit visit) {
    auto a = first.begin();
    auto b = second.begin();
    while (a != first.end() || b != second.end()) {
        const bool in_first = b == second.end() || (a != first.end() && a->first <= b->first);
        const bool in_second = a == first.end() || (b != second.end() && b->first <= a->first);
        const auto& key = in_first ? a->first : b->first;
        const auto* one = in_first ? (a++)->second.get() : nullptr;
        const auto* other = in_second ? (b++)->second.get() : nullptr;
        if (one != other) {
            visit(key, one, other);
        }
    }
}

} // namespace

ChunkTable::Iterator::Iterator(Rows::const_iterator row, Rows::const_iterator end) : row_(row), end_(end) {
    if (row_ != end_) {
        entry_ = row_->second->cbegin();
    }
}

ChunkTable::Iterator& ChunkTable::Iterator::operator++() {
    checkpoint(chunk_cells);
    if (++entry_ == row_->second->cend()) {
        *this = {std::next(row_), end_};
    }
    return *this;
}

ChunkTable::Iterator ChunkTable::Iterator::operator++(int) {
    const Iterator before = *this;
    ++*this;
    return before;
}

const ChunkTable::Rows& ChunkTable::rows() const {
    static const Rows none;
    return rows_ ? *rows_ : none;
}

const SharedChunk* ChunkTable::find(ChunkKey key) const {
    checkpoint(4);
    const auto row = rows().find({key.layer, key.r});
    if (row == rows().end()) {
        return nullptr;
    }
    const auto entry = row->second->find(key);
    return entry == row->second->end() ? nullptr : &entry->second;
}

ChunkTable::Row& ChunkTable::own_row(ChunkKey key) {
    if (rows_.use_count() != 1) {
        rows_ = std::make_shared<Rows>(rows());
    }
    std::shared_ptr<Row>& row = (*rows_)[{key.layer, key.r}];
    if (row.use_count() != 1) {
        row = row ? std::make_shared<Row>(*row) : std::make_shared<Row>();
    }
    return *row;
}

SharedChunk& ChunkTable::own(ChunkKey key) {
    const auto [entry, added] = own_row(key).try_emplace(key);
    size_ += added ? 1 : 0;
    return entry->second;
}

void ChunkTable::erase(ChunkKey key) {
    Row& row = own_row(key);
    size_ -= row.erase(key);
    if (row.empty()) {
        rows_->erase({key.layer, key.r});
    }
}

std::vector<ChunkKey> ChunkTable::changes_since(const ChunkTable& earlier) const {
    std::vector<ChunkKey> keys;
    if (rows_ == earlier.rows_) {
        return keys;
    }
    const Row none;
    for_each_unshared(rows(), earlier.rows(), [&](auto /*row*/, const Row* now, const Row* before) {
        for_each_unshared(now != nullptr ? *now : none, before != nullptr ? *before : none,
                          [&](ChunkKey key, const Chunk*, const Chunk*) { keys.push_back(key); });
    });
    return keys;
}

} // namespace hexscope
