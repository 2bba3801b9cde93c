#pragma once

#include <hexscope/storage/board_layout.hpp>
#include <hexscope/storage/solid_layout.hpp>

#include <cstddef>
#include <iterator>
#include <optional>

// What `HexMap` asks of a layout, put the same way for boards and for solids.

namespace hexscope::detail {

/// Steps through the sites of a solid in slot order.
class SiteIterator {
public:
    using value_type = Site;
    using difference_type = std::ptrdiff_t;
    using reference = Site;
    using pointer = void;
    using iterator_category = std::input_iterator_tag;
    using iterator_concept = std::forward_iterator_tag;

    SiteIterator() = default;
    SiteIterator(const SolidLayout& solid, Coord slot) : solid_(solid), slot_(slot) { skip_waste(); }

    Site operator*() const { return *site_; }

    SiteIterator& operator++() {
        ++slot_;
        skip_waste();
        return *this;
    }

    SiteIterator operator++(int) {
        const SiteIterator before = *this;
        ++*this;
        return before;
    }

    friend bool operator==(const SiteIterator& a, const SiteIterator& b) { return a.slot_ == b.slot_; }

private:
    void skip_waste() {
        site_ = solid_.site(slot_);
        while (!site_ && slot_ < solid_.length()) {
            site_ = solid_.site(++slot_);
        }
    }

    SolidLayout solid_;
    Coord slot_ = 0;
    std::optional<Site> site_;
};

struct SolidSites {
    SolidLayout solid;

    [[nodiscard]] SiteIterator begin() const { return {solid, 0}; }
    [[nodiscard]] SiteIterator end() const { return {solid, solid.length()}; }
};

inline BoardCells layout_cells(const BoardLayout& board) { return board.all_cells(); }
inline SolidSites layout_cells(const SolidLayout& solid) { return {solid}; }

inline bool layout_has(const BoardLayout& board, Hex cell) { return board.contains(cell); }
inline bool layout_has(const SolidLayout& solid, Site site) { return solid.index(site).has_value(); }

/// Requires `layout_has`.
inline Coord layout_slot(const BoardLayout& board, Hex cell) { return board.index(cell); }
inline Coord layout_slot(const SolidLayout& solid, Site site) {
    const std::optional<Coord> slot = solid.index(site);
    assert(slot);
    return *slot;
}

} // namespace hexscope::detail
