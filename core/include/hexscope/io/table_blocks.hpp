#pragma once

#include <array>
#include <cassert>
#include <memory>
#include <vector>

namespace hexscope::io {

/// A list that only grows. Copies share their blocks, so a snapshot of a million items costs 245 pointers.
template <typename T>
class BlockList {
public:
    /// Adds an item in O(1). The first one after a copy also copies the last block.
    void push_back(const T& item) {
        const std::size_t slot = size_ % block_size;
        if (slot == 0) {
            blocks_.push_back(std::make_shared<Block>());
        } else if (blocks_.back().use_count() != 1) {
            blocks_.back() = std::make_shared<Block>(*blocks_.back());
        }
        (*blocks_.back())[slot] = item;
        ++size_;
    }

    /// Requires `index < size()`. O(1).
    const T& operator[](std::size_t index) const {
        assert(index < size_);
        return (*blocks_[index / block_size])[index % block_size];
    }

    /// How many items it has. O(1).
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

private:
    static constexpr std::size_t block_size = 4096;
    using Block = std::array<T, block_size>;

    std::vector<std::shared_ptr<Block>> blocks_;
    std::size_t size_ = 0;
};

} // namespace hexscope::io
