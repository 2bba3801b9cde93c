#include <hexscope/detail/radix_heap.hpp>

#include <algorithm>
#include <utility>

namespace hexscope::detail {

void RadixHeap::grow() {
    const std::size_t old_size = links_.size();
    links_.resize(old_size + old_size / 2 + 64);
    for (std::size_t link = links_.size() - 1; link >= old_size; --link) {
        links_[link].next = std::exchange(spare_, static_cast<std::uint32_t>(link));
    }
}

bool RadixHeap::refill() {
    if (behind_ != none) {
        lists_[key_ % base].head = std::exchange(behind_, none);
        return true;
    }
    used_[0] &= ~(Key{1} << key_ % base);
    std::size_t level = 0;
    while (used_[level] == 0) {
        if (++level == levels) {
            return false;
        }
    }
    const auto digit = static_cast<unsigned>(std::countr_zero(used_[level]));
    if (level == 0) {
        key_ = key_ - key_ % base + digit;
        return true;
    }
    used_[level] &= used_[level] - 1;
    const List list = std::exchange(lists_[level * base + digit], {});
    key_ = links_[list.head].key;
    if (list.changes == 1) { // No key above level 0 is 0, so the first counted; the rest are equal to it.
        lists_[key_ % base].head = list.head;
        return true;
    }
    for (std::uint32_t link = list.head; link != none; link = links_[link].next) {
        key_ = std::min(key_, links_[link].key);
    }
    for (std::uint32_t link = list.head; link != none;) {
        file(std::exchange(link, links_[link].next));
    }
    return true;
}

} // namespace hexscope::detail
