#include <hexscope/detail/radix_heap.hpp>

#include <algorithm>
#include <utility>

namespace hexscope::detail {

RadixHeap::Slot RadixHeap::block_over(Slot top) {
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
    spare_ = std::exchange(below_[first / block_slots], top);
    return first;
}

bool RadixHeap::refill() {
    if (behind_ != none) {
        stacks_[key_ % base].top = std::exchange(behind_, none);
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
    const Stack stack = std::exchange(stacks_[level * base + digit], {});
    key_ = keys_[stack.top];
    if (stack.changes == 1) { // No key above level 0 is 0, so the first counted; the rest are equal to it.
        stacks_[key_ % base].top = stack.top;
        return true;
    }
    for (Slot slot = stack.top; slot != none;) {
        key_ = std::min(key_, keys_[slot]);
        slot = slot % block_slots == 0 ? below_[slot / block_slots] : slot - 1;
    }
    for (Slot slot = stack.top; slot != none; slot = drop(slot)) {
        push(keys_[slot], items_[slot]);
    }
    return true;
}

} // namespace hexscope::detail
