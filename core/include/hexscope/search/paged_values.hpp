#pragma once

#include <hexscope/detail/pages.hpp>

#include <array>

namespace hexscope {

/// A value for every site in range, `T{}` until it is set. Memory is taken in pages of 32 × 32 cells, as they
/// are first written.
template <typename T>
class PagedValues {
public:
    /// The site's value, to read or write. The reference lasts as long as the container. O(1) on average.
    T& operator[](Site site) {
        const detail::CellId id = pages_.touch(site);
        return pages_.page(id)[id % detail::page_cells];
    }

    /// The site's value, without making a page. O(1) on average.
    [[nodiscard]] T get(Site site) const {
        const auto* page = pages_.find(site);
        return page != nullptr ? (*page)[detail::page_slot(site)] : T{};
    }

    /// The heap memory in use. O(1).
    [[nodiscard]] std::size_t bytes() const { return pages_.bytes(); }

private:
    detail::Pages<std::array<T, detail::page_cells>> pages_;
};

} // namespace hexscope
