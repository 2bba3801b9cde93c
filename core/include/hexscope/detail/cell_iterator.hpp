#pragma once

#include <hexscope/hex/cell.hpp>
#include <hexscope/hex/interval.hpp>

#include <iterator>

namespace hexscope::detail {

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

} // namespace hexscope::detail
