#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

namespace hexscope::detail {

/// A priority queue for keys that never fall below the last one taken. Its base is 64, so
/// for small whole costs it acts as a bucket queue. O(1) a push; each item is refiled at most 11 times.
class RadixHeap {
public:
    using Key = std::uint64_t;

    /// The key of the item that was last taken, or that `advance` has readied.
    [[nodiscard]] Key key() const { return key_; }

    /// Of items with equal keys, the last one pushed is taken first.
    void push(Key key, std::uint32_t item) {
        assert(key >= key_);
        // An item goes under the highest digit in which its key differs from the present one.
        const unsigned level = level_of_bit[std::bit_width((key ^ key_) | 1U) - 1];
        const Key digit = (key >> (level * digit_bits)) % base;
        Stack& stack = stacks_[level * base + digit];
        stack.changes += static_cast<std::uint32_t>(keys_[stack.top] != key);
        const Slot slot = put(stack.top, item);
        keys_[slot] = key;
        used_[level] |= Key{1} << digit;
    }

    /// As `push`, but quicker if keys tend to be within a few units of the present one.
    void push_near(Key key, std::uint32_t item) {
        if ((key ^ key_) >= base) [[unlikely]] {
            push(key, item);
            return;
        }
        assert(key >= key_);
        put(stacks_[key % base].top, item);
        used_[0] |= Key{1} << key % base;
    }

    /// Adds an item at the present key, behind all that `push` adds there.
    void push_behind(std::uint32_t item) { put(behind_, item); }

    /// Readies the least key. False if the queue is empty.
    bool advance() { return stacks_[key_ % base].top != none || refill(); }

    /// Takes items of the present key and calls `use(item)` with each, until that returns false or none is
    /// left. Requires that `advance` has just returned true, and that `use` does not change the queue.
    template <typename Use>
    void take_while(Use use) {
        const std::uint32_t* const items = items_.data();
        Slot top = stacks_[key_ % base].top;
        bool wants_more = true;
        while (wants_more && top != none) {
            wants_more = use(items[top]);
            top = drop(top);
        }
        stacks_[key_ % base].top = top;
    }

    [[nodiscard]] std::size_t bytes() const {
        return sizeof(*this) + keys_.capacity() * sizeof(Key) +
               (items_.capacity() + below_.capacity()) * sizeof(Slot);
    }

private:
    /// Stacks are chains of blocks, so that most items lie beside the next one to be taken.
    using Slot = std::uint32_t;
    static constexpr Slot block_slots = 64;

    /// The last slot of the first block, which is never used and whose key stays 0. An empty stack thus
    /// seems to have a full block on top.
    static constexpr Slot none = block_slots - 1;

    static constexpr unsigned digit_bits = 6;
    static constexpr std::size_t base = 64;
    static constexpr std::size_t levels = 11;

    static constexpr std::array<std::uint8_t, 64> level_of_bit = [] {
        std::array<std::uint8_t, 64> table{};
        for (unsigned bit = 0; bit < table.size(); ++bit) {
            table[bit] = static_cast<std::uint8_t>(bit / digit_bits);
        }
        return table;
    }();

    struct Stack {
        Slot top = none;
        std::uint32_t changes = 0; ///< How often the key changed as it grew from empty; unused at level 0.
    };

    /// Returns the new top.
    Slot put(Slot& top, std::uint32_t item) {
        Slot slot = top + 1;
        if (slot % block_slots == 0) [[unlikely]] {
            slot = block_over(top);
        }
        top = slot;
        items_[slot] = item;
        return slot;
    }

    /// Returns the slot under `top`, and frees a block that this empties.
    Slot drop(Slot top) {
        if (top % block_slots == 0) [[unlikely]] {
            return std::exchange(below_[top / block_slots], std::exchange(spare_, top));
        }
        return top - 1;
    }

    /// The first slot of a new block.
    Slot block_over(Slot top);
    bool refill();

    std::vector<std::uint32_t> items_ = std::vector<std::uint32_t>(block_slots);
    std::vector<Key> keys_ = std::vector<Key>(block_slots); ///< Read only above level 0.
    std::vector<Slot> below_ = std::vector<Slot>(1); ///< By block: the slot under it, or the next spare.
    std::array<Stack, levels * base> stacks_{};
    std::array<std::uint64_t, levels> used_{}; ///< A bit for each stack that may hold something.
    Slot behind_ = none;
    Slot spare_ = none;
    Key key_ = 0;
};

} // namespace hexscope::detail
