#include <hexscope/search/rising_queue.hpp>

#include <algorithm>
#include <utility>

namespace hexscope {

void RisingQueue::grow() {
    const std::size_t old_size = links_.size();
    links_.resize(old_size + old_size / 2 + 64);
    for (std::size_t link = links_.size() - 1; link >= old_size; --link) {
        links_[link].next = std::exchange(spare_, static_cast<std::uint32_t>(link));
    }
}

bool RisingQueue::refill() {
    if (behind_ != none) {
        heads_[key_ % base] = std::exchange(behind_, none);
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
    const std::uint32_t first = std::exchange(heads_[level * base + digit], none);
    key_ = links_[first].key;
    Key greatest = key_;
    for (std::uint32_t link = first; link != none; link = links_[link].next) {
        key_ = std::min(key_, links_[link].key);
        greatest = std::max(greatest, links_[link].key);
    }
    if (key_ == greatest) {
        heads_[key_ % base] = first;
        return true;
    }
    for (std::uint32_t link = first; link != none;) {
        file(std::exchange(link, links_[link].next));
    }
    return true;
}

} // namespace hexscope
