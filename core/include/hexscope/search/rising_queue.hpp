#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

namespace hexscope {

/// A priority queue for keys that never fall below the last one taken. It is a radix heap in base 64, which
/// for small whole costs acts as a bucket queue. O(1) a push; each item is refiled at most 11 times.
class RisingQueue {
public:
    using Key = std::uint64_t;

    /// The key of the item that was last taken, or that `advance` has readied.
    [[nodiscard]] Key key() const { return key_; }

    /// Of items with equal keys, the last one pushed is taken first.
    void push(Key key, std::uint32_t item) {
        assert(key >= key_);
        file(make_link(key, item));
    }

    /// Adds an item at the present key, behind all that `push` adds there.
    void push_behind(std::uint32_t item) {
        const std::uint32_t link = make_link(key_, item);
        links_[link].next = behind_;
        behind_ = link;
    }

    /// Readies the least key. False if the queue is empty.
    bool advance() { return is_ready() || refill(); }

    /// True if an item can be taken at the present key.
    [[nodiscard]] bool is_ready() const { return heads_[key_ % base] != none; }

    /// Requires `is_ready()`.
    std::uint32_t pop() {
        std::uint32_t& head = heads_[key_ % base];
        const std::uint32_t link = head;
        head = links_[link].next;
        links_[link].next = spare_;
        spare_ = link;
        return links_[link].item;
    }

    [[nodiscard]] std::size_t bytes() const { return sizeof(*this) + links_.capacity() * sizeof(Link); }

private:
    static constexpr std::uint32_t none = 0;
    static constexpr unsigned digit_bits = 6;
    static constexpr std::size_t base = 64;
    static constexpr std::size_t levels = 11;

    struct Link {
        Key key = 0;
        std::uint32_t item = 0;
        std::uint32_t next = none;
    };

    std::uint32_t make_link(Key key, std::uint32_t item) {
        if (spare_ == none) {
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
        const auto level = static_cast<unsigned>(std::bit_width((key ^ key_) | 1U) - 1) / digit_bits;
        const Key digit = (key >> (level * digit_bits)) % base;
        std::uint32_t& head = heads_[level * base + digit];
        links_[link].next = head;
        head = link;
        used_[level] |= Key{1} << digit;
    }

    void grow();
    bool refill();

    std::vector<Link> links_ = std::vector<Link>(1);
    std::array<std::uint32_t, levels * base> heads_{};
    std::array<std::uint64_t, levels> used_{}; ///< A bit for each list that may hold something.
    std::uint32_t behind_ = none;
    std::uint32_t spare_ = none;
    Key key_ = 0;
};

} // namespace hexscope
