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
        const Slot slot = put(level * base + digit, item);
        keys_[slot] = key;
    }

    /// As `push`, but quicker if keys tend to be within a few units of the present one.
    void push_near(Key key, std::uint32_t item) {
        if ((key ^ key_) >= base) [[unlikely]] {
            push(key, item);
            return;
        }
        assert(key >= key_);
        put(key % base, item);
    }

    /// Adds an item at the present key, behind all that `push` adds there.
    void push_behind(std::uint32_t item) { put(behind, item); }

    /// Readies the least key. False if the queue is empty.
    bool advance() { return tops_[key_ % base] != none || refill(); }

    /// Takes items of the present key and calls `use(item)` with each, until that returns false or none is
    /// left. Requires that `advance` has just returned true, and that `use` does not change the queue.
    template <typename Use>
    void take_while(Use use) {
        const std::uint32_t* const items = items_.data();
        Slot top = tops_[key_ % base];
        bool wants_more = true;
        while (wants_more && top != none) {
            wants_more = use(items[top]);
            top = drop(top);
        }
        tops_[key_ % base] = top;
    }

    [[nodiscard]] std::size_t bytes() const {
        return sizeof(*this) + keys_.capacity() * sizeof(Key) +
               (items_.capacity() + below_.capacity() + tops_.capacity()) * sizeof(Slot);
    }

private:
    /// Stacks are chains of blocks, so that most items lie beside the next one to be taken.
    using Slot = std::uint32_t;
    static constexpr Slot block_slots = 64;

    /// The last slot of the first block, which is never used. An empty stack thus seems to have a full block
    /// on top.
    static constexpr Slot none = block_slots - 1;

    static constexpr unsigned digit_bits = 6;
    static constexpr std::size_t base = 64;
    static constexpr std::size_t levels = 11;
    static constexpr std::size_t behind = levels * base; ///< The stack of `push_behind`.

    static constexpr std::array<std::uint8_t, 64> level_of_bit = [] {
        std::array<std::uint8_t, 64> table{};
        for (unsigned bit = 0; bit < table.size(); ++bit) {
            table[bit] = static_cast<std::uint8_t>(bit / digit_bits);
        }
        return table;
    }();

    /// Returns the stack's new top.
    Slot put(std::size_t stack, std::uint32_t item) {
        Slot slot = tops_[stack] + 1;
        if (slot % block_slots == 0) [[unlikely]] {
            slot = add_block(stack);
        }
        tops_[stack] = slot;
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

    /// Returns the block's first slot.
    Slot add_block(std::size_t stack);
    bool refill();

    std::vector<std::uint32_t> items_ = std::vector<std::uint32_t>(block_slots);
    std::vector<Key> keys_ = std::vector<Key>(block_slots); ///< Read only above level 0.
    std::vector<Slot> below_ = std::vector<Slot>(1); ///< By block: the slot under it, or the next spare.
    std::vector<Slot> tops_ = std::vector<Slot>(behind + 1, none); ///< By level and digit.
    std::array<std::uint64_t, levels + 1> used_{}; ///< A bit for each stack that may hold something.
    Slot spare_ = none;
    Key key_ = 0;
};

} // namespace hexscope::detail
