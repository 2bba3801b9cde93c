#pragma once

#include <hexscope/hex/cell.hpp>

#include <iterator>
#include <vector>

namespace hexscope {

/// Whole numbers, both ends included. Empty if `last < first`.
struct Interval {
    Coord first = 0;
    Coord last = -1;

    [[nodiscard]] constexpr Coord size() const { return std::max<Coord>(last - first + 1, 0); }
    [[nodiscard]] constexpr bool contains(Coord n) const { return first <= n && n <= last; }

    friend constexpr Interval operator&(Interval a, Interval b) {
        return {std::max(a.first, b.first), std::min(a.last, b.last)};
    }
};

/// Walks a shape that gives its `rows()`, the `places(row)` in each, and the `cell(row, place)`. It holds a
/// copy of the shape, so it never dangles, and it allocates nothing.
template <typename Shape>
class CellIterator {
public:
    using value_type = Hex;
    using difference_type = std::ptrdiff_t;
    using reference = Hex;
    using pointer = void;
    using iterator_category = std::input_iterator_tag;
    using iterator_concept = std::forward_iterator_tag;

    constexpr CellIterator() = default;

    static constexpr CellIterator first(const Shape& shape) { return {shape, shape.rows().first}; }
    static constexpr CellIterator past_last(const Shape& shape) {
        return {shape, shape.rows().first + shape.rows().size()};
    }

    constexpr Hex operator*() const { return shape_.cell(row_, places_.first); }

    constexpr CellIterator& operator++() {
        if (++places_.first > places_.last) {
            enter(row_ + 1);
        }
        return *this;
    }

    constexpr CellIterator operator++(int) {
        const CellIterator before = *this;
        ++*this;
        return before;
    }

    friend constexpr bool operator==(const CellIterator& a, const CellIterator& b) {
        return a.row_ == b.row_ && a.places_.first == b.places_.first;
    }

private:
    constexpr CellIterator(const Shape& shape, Coord row) : shape_(shape) { enter(row); }

    constexpr void enter(Coord row) {
        for (row_ = row; row_ <= shape_.rows().last; ++row_) {
            places_ = shape_.places(row_);
            if (places_.size() > 0) {
                return;
            }
        }
        places_ = {};
    }

    Shape shape_{};
    Coord row_ = 0;
    Interval places_{};
};

/// The cells of a lazy range, stored.
template <typename Cells>
std::vector<Hex> to_vector(const Cells& cells) {
    return {cells.begin(), cells.end()};
}

} // namespace hexscope
