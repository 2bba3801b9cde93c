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
        file(make_link(key, item));
    }

    /// As `push`, but quicker if keys tend to be within a few units of the present one.
    void push_near(Key key, std::uint32_t item) {
        if ((key ^ key_) >= base) [[unlikely]] {
            push(key, item);
            return;
        }
        assert(key >= key_);
        const std::uint32_t link = make_link(key, item);
        links_[link].next = std::exchange(lists_[key % base].head, link);
        used_[0] |= Key{1} << key % base;
    }

    /// Adds an item at the present key, behind all that `push` adds there.
    void push_behind(std::uint32_t item) {
        const std::uint32_t link = make_link(key_, item);
        links_[link].next = behind_;
        behind_ = link;
    }

    /// Readies the least key. False if the queue is empty.
    bool advance() { return lists_[key_ % base].head != none || refill(); }

    /// Takes items of the present key and calls `use(item)` with each, until that returns false or none is
    /// left. Requires that `advance` has just returned true, and that `use` does not change the queue.
    template <typename Use>
    void take_while(Use use) {
        std::uint32_t& head = lists_[key_ % base].head;
        Link* const links = links_.data();
        Link* last = nullptr;
        std::uint32_t next = head;
        do {
            last = &links[next];
            next = last->next;
        } while (use(last->item) && next != none);
        last->next = std::exchange(spare_, std::exchange(head, next));
    }

    [[nodiscard]] std::size_t bytes() const { return sizeof(*this) + links_.capacity() * sizeof(Link); }

private:
    static constexpr std::uint32_t none = 0;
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

    struct Link {
        Key key = 0;
        std::uint32_t item = 0;
        std::uint32_t next = none;
    };

    struct List {
        std::uint32_t head = none;
        std::uint32_t changes = 0; ///< How often the key changed as it grew from empty; unused at level 0.
    };

    std::uint32_t make_link(Key key, std::uint32_t item) {
        if (spare_ == none) [[unlikely]] {
            grow();
        }
        const std::uint32_t link = spare_;
        spare_ = links_[link].next;
        links_[link].key = key;
        links_[link].item = item;
        return link;
    }

    /// An item goes under the highest digit in which its key differs from the present one.
    void file(std::uint32_t link) {
        const Key key = links_[link].key;
        const unsigned level = level_of_bit[std::bit_width((key ^ key_) | 1U) - 1];
        const Key digit = (key >> (level * digit_bits)) % base;
        List& list = lists_[level * base + digit];
        list.changes += static_cast<std::uint32_t>(links_[list.head].key != key);
        links_[link].next = std::exchange(list.head, link);
        used_[level] |= Key{1} << digit;
    }

    void grow();
    bool refill();

    std::vector<Link> links_ = std::vector<Link>(1); ///< The first is `none`, whose key stays 0.
    std::array<List, levels * base> lists_{};
    std::array<std::uint64_t, levels> used_{}; ///< A bit for each list that may hold something.
    std::uint32_t behind_ = none;
    std::uint32_t spare_ = none;
    Key key_ = 0;
};

} // namespace hexscope::detail
