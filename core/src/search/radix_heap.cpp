#include <hexscope/detail/radix_heap.hpp>

#include <algorithm>
#include <utility>

namespace hexscope::detail {

RadixHeap::Slot RadixHeap::add_block(std::size_t stack) {
    if (spare_ == none) {
        const std::size_t old_blocks = below_.size();
        below_.resize(old_blocks + old_blocks / 2 + 8);
        items_.resize(below_.size() * block_slots);
        keys_.resize(items_.size());
        for (std::size_t block = below_.size() - 1; block >= old_blocks; --block) {
            below_[block] = std::exchange(spare_, static_cast<Slot>(block * block_slots));
        }
    }
    const Slot first = spare_;
    spare_ = std::exchange(below_[first / block_slots], tops_[stack]);
    used_[stack / base] |= Key{1} << stack % base;
    return first;
}

bool RadixHeap::refill() {
    if (tops_[behind] != none) {
        tops_[key_ % base] = std::exchange(tops_[behind], none);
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
    const Slot top = std::exchange(tops_[level * base + digit], none);
    Key least = keys_[top];
    Key differences = 0;
    for (Slot last = top; last != none; last = below_[last / block_slots]) {
        for (Slot slot = last - last % block_slots; slot <= last; ++slot) {
            least = std::min(least, keys_[slot]);
            differences |= keys_[slot] ^ keys_[top];
        }
    }
    key_ = least;
    if (differences == 0) {
        tops_[key_ % base] = top;
        return true;
    }
    for (Slot slot = top; slot != none; slot = drop(slot)) {
        push(keys_[slot], items_[slot]);
    }
    return true;
}

} // namespace hexscope::detail
