#pragma once

#include <hexscope/detail/compiler_hints.hpp>
#include <hexscope/lattice/site.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace hexscope::detail {

/// Searches keep what they know in pages of 32 × 32 cells of one layer, made as they are needed.
inline constexpr Coord page_side = 32;
inline constexpr std::uint32_t page_cells = page_side * page_side;

constexpr Site page_origin(Site site) { return {site.q & -page_side, site.r & -page_side, site.layer}; }

constexpr std::uint32_t page_slot(Site site) {
    return static_cast<std::uint32_t>((site.r & (page_side - 1)) * page_side + (site.q & (page_side - 1)));
}

/// Numbers pages from 0, in the order that they are added. O(1) on average. Requires sites within 2^31.
class PageIndex {
public:
    static constexpr std::uint32_t absent = UINT32_MAX;

    /// The number of the page that holds `site`, or `absent`.
    [[nodiscard]] std::uint32_t find(Site site) const { return entries_[place_of(key_of(site))].page; }

    /// Requires that the page is absent.
    std::uint32_t add(Site site);

    [[nodiscard]] std::size_t bytes() const { return entries_.capacity() * sizeof(Entry); }

private:
    struct Key {
        std::uint32_t q = 0;
        std::uint32_t r = 0;
        std::uint32_t layer = 0;

        friend bool operator==(const Key&, const Key&) = default;
    };

    struct Entry {
        Key key{};
        std::uint32_t page = absent;
    };

    static Key key_of(Site site) {
        return {static_cast<std::uint32_t>(site.q >> 5), static_cast<std::uint32_t>(site.r >> 5),
                static_cast<std::uint32_t>(site.layer)};
    }

    /// Where the key is, or else where it belongs.
    [[nodiscard]] std::size_t place_of(Key key) const {
        std::size_t place = (key.q * 0x9E37'79B9'7F4A'7C15U + key.r * 0xC13F'A9A9'02A6'328FU +
                             key.layer * 0x91E1'0DA5'C79E'7B1DU) >>
                            shift_;
        while (entries_[place].key != key && entries_[place].page != absent) {
            place = (place + 1) & (entries_.size() - 1);
        }
        return place;
    }

    std::vector<Entry> entries_ = std::vector<Entry>(16);
    unsigned shift_ = 60;
    std::uint32_t size_ = 0;
};

/// A cell's page number times `page_cells`, plus its slot.
using CellId = std::uint32_t;

/// One `Page` for each page that has been touched. Pages never move.
template <typename Page>
class Pages {
public:
    Pages() = default;
    ~Pages() = default;
    Pages(Pages&&) noexcept = default;
    Pages& operator=(Pages&&) noexcept = default;

    Pages(const Pages& other) : index_(other.index_) {
        for (const Held& held : other.pages_) {
            pages_.push_back({held.origin, std::make_unique<Page>(*held.page)});
        }
    }

    Pages& operator=(const Pages& other) {
        *this = Pages(other);
        return *this;
    }

    /// Makes the site's page if need be.
    CellId touch(Site site) {
        const std::uint32_t number = index_.find(site);
        return (number != PageIndex::absent ? number : add(site)) * page_cells + page_slot(site);
    }

    /// As `touch`, for the cell one step from `id` in its layer.
    HEXSCOPE_OUT_OF_LINE CellId touch_beside(CellId id, unsigned way) {
        const Site from = site(id);
        return touch(in_layer(from.cell() + directions[way], from.layer));
    }

    /// Null if the site's page has not been touched.
    [[nodiscard]] const Page* find(Site site) const {
        const std::uint32_t number = index_.find(site);
        return number != PageIndex::absent ? pages_[number].page.get() : nullptr;
    }

    Page& page(CellId id) { return *pages_[id / page_cells].page; }
    [[nodiscard]] const Page& page(CellId id) const { return *pages_[id / page_cells].page; }

    [[nodiscard]] Site site(CellId id) const {
        const Site& origin = pages_[id / page_cells].origin;
        return {origin.q + id % page_side, origin.r + id % page_cells / page_side, origin.layer};
    }

    [[nodiscard]] std::size_t page_count() const { return pages_.size(); }

    /// Ids run from 0 up to this.
    [[nodiscard]] std::size_t id_count() const { return pages_.size() * page_cells; }

    [[nodiscard]] std::size_t bytes() const {
        return pages_.size() * sizeof(Page) + pages_.capacity() * sizeof(Held) + index_.bytes();
    }

private:
    struct Held {
        Site origin;
        std::unique_ptr<Page> page;
    };

    HEXSCOPE_OUT_OF_LINE std::uint32_t add(Site site) {
        pages_.push_back({page_origin(site), std::make_unique<Page>()});
        return index_.add(site);
    }

    PageIndex index_;
    std::vector<Held> pages_;
};

} // namespace hexscope::detail
