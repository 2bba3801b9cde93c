#include <hexscope/detail/pages.hpp>

#include <new>
#include <utility>

namespace hexscope::detail {

std::uint32_t PageIndex::add(Site site) {
    if (size_ == UINT32_MAX / page_cells) {
        throw std::bad_alloc(); // Four billion cells: there are no more ids.
    }
    if (4 * std::size_t{size_} >= entries_.size()) {
        const std::vector<Entry> old = std::exchange(entries_, std::vector<Entry>(2 * entries_.size()));
        --shift_;
        for (const Entry& entry : old) {
            if (entry.page != absent) {
                entries_[place_of(entry.key)] = entry;
            }
        }
    }
    const Key key = key_of(site);
    entries_[place_of(key)] = {key, size_};
    return size_++;
}

} // namespace hexscope::detail
