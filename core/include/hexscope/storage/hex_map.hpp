#pragma once

#include <hexscope/detail/bool_array.hpp>
#include <hexscope/detail/layout_access.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

namespace hexscope {

/// A value for every cell of a board, in one array. `Board` is `BoardLayout`, or `SolidLayout` for a value at
/// every site of a solid. References stay valid until the map is assigned to or destroyed; a map that was
/// moved from may only be assigned to or destroyed.
///
///     HexMap<int> height(BoardLayout::rectangle(40, 30, Stagger::odd_r));
///     height[{3, 2}] = 7;
///     for (auto [cell, value] : height) {
///         value += cell.r;
///     }
template <typename T, typename Board = BoardLayout>
class HexMap {
public:
    /// `Hex`, or `Site` in a solid.
    using Cell = typename Board::Cell;

    /// What a loop gets. `value` refers into the map, even if the entry is a copy.
    template <typename Value>
    struct Entry {
        Cell cell;
        Value& value;
    };

    /// A forward iterator over entries.
    template <typename Value>
    class Iterator;

    using iterator = Iterator<T>;
    using const_iterator = Iterator<const T>;

    /// A map of no cells, to be assigned to later. O(1).
    HexMap() requires std::is_same_v<Board, BoardLayout> : HexMap(Board::rectangle(0, 0, Stagger::odd_r)) {}

    /// Every value is `T{}`. O(slots), in time and memory.
    explicit HexMap(const Board& layout)
        : layout_(layout), slots_(static_cast<std::size_t>(layout.length())) {}

    /// Every value is a copy of `value`. O(slots), in time and memory.
    HexMap(const Board& layout, const T& value)
        : layout_(layout), slots_(static_cast<std::size_t>(layout.length()), value) {}

    /// Which cells there are, and where each is stored. O(1).
    [[nodiscard]] const Board& layout() const { return layout_; }

    /// The number of cells. O(1).
    [[nodiscard]] std::size_t size() const {
        return static_cast<std::size_t>(layout_.length() - layout_.waste());
    }

    /// True if there are no cells. O(1).
    [[nodiscard]] bool empty() const { return size() == 0; }

    /// True if the cell is on the board. Takes any cell in range, and `no_cell`. O(1).
    [[nodiscard]] bool contains(Cell cell) const { return detail::layout_has(layout_, cell); }

    /// The cell's value. Requires `contains(cell)`. O(1).
    T& operator[](Cell cell) { return slots_.data()[detail::layout_slot(layout_, cell)]; }
    const T& operator[](Cell cell) const { return slots_.data()[detail::layout_slot(layout_, cell)]; }

    /// The cell's value, or null where `contains` is false: `if (int* value = map.find(cell))`. O(1).
    [[nodiscard]] T* find(Cell cell) { return contains(cell) ? &(*this)[cell] : nullptr; }
    [[nodiscard]] const T* find(Cell cell) const { return contains(cell) ? &(*this)[cell] : nullptr; }

    /// The cell's value. Throws `std::out_of_range` where `contains` is false. O(1).
    [[nodiscard]] T& at(Cell cell) { return (*this)[checked(cell)]; }
    [[nodiscard]] const T& at(Cell cell) const { return (*this)[checked(cell)]; }

    /// A copy of the cell's value, or `outside` where `contains` is false. O(1).
    [[nodiscard]] T value_or(Cell cell, const T& outside) const {
        return contains(cell) ? (*this)[cell] : outside;
    }

    /// Sets every value. O(slots).
    void fill(const T& value) { std::fill_n(slots_.data(), slots_.size(), value); }

    /// The array itself, in the layout's order and with its wasted slots: to save, or to send to a GPU. O(1).
    [[nodiscard]] std::span<T> slots() { return {slots_.data(), slots_.size()}; }
    [[nodiscard]] std::span<const T> slots() const { return {slots_.data(), slots_.size()}; }

    /// The cells alone, as a lazy range, in the order of `begin` and at its cost.
    [[nodiscard]] auto cells() const { return detail::layout_cells(layout_); }

    /// Every cell with its value. A board's come in the order of `BoardLayout::all_cells`, so changing its
    /// layout changes no result; a solid's come in slot order. A step is O(1), but O(log size) in
    /// `hex_layers`.
    [[nodiscard]] iterator begin() { return {layout_, slots_.data(), cells().begin()}; }
    [[nodiscard]] iterator end() { return {layout_, slots_.data(), cells().end()}; }
    [[nodiscard]] const_iterator begin() const { return {layout_, slots_.data(), cells().begin()}; }
    [[nodiscard]] const_iterator end() const { return {layout_, slots_.data(), cells().end()}; }

    /// True if the layouts are equal, and each cell's value. Wasted slots do not count. O(cells).
    friend bool operator==(const HexMap& a, const HexMap& b) {
        return a.layout_ == b.layout_ && std::all_of(a.begin(), a.end(), [&](const auto& entry) {
                   return entry.value == b[entry.cell];
               });
    }

private:
    using CellIterator = decltype(detail::layout_cells(std::declval<Board>()).begin());

    [[nodiscard]] Cell checked(Cell cell) const {
        if (!contains(cell)) {
            throw std::out_of_range("HexMap::at: the cell is off the board");
        }
        return cell;
    }

    Board layout_;
    std::conditional_t<std::is_same_v<T, bool>, detail::BoolArray, std::vector<T>> slots_;
};

/// A forward iterator over cells and their values. A step costs what one of `cells()` does, and `*` and `->`
/// what the layout's `index` does.
template <typename T, typename Board>
template <typename Value>
class HexMap<T, Board>::Iterator {
public:
    using value_type = Entry<Value>;
    using difference_type = std::ptrdiff_t;
    using reference = const Entry<Value>; // Const, so that `auto& [cell, value]` can bind to it too.
    using iterator_category = std::input_iterator_tag;
    using iterator_concept = std::forward_iterator_tag;

    /// Holds the entry that `->` points to.
    struct Arrow {
        Entry<Value> entry;
        const Entry<Value>* operator->() const { return &entry; }
    };
    using pointer = Arrow;

    Iterator() = default;
    Iterator(const Board& layout, Value* slots, CellIterator at) : layout_(layout), slots_(slots), at_(at) {}

    reference operator*() const {
        const Cell cell = *at_;
        return {cell, slots_[detail::layout_slot(layout_, cell)]};
    }

    Arrow operator->() const { return {**this}; }

    Iterator& operator++() {
        ++at_;
        return *this;
    }

    Iterator operator++(int) { return {layout_, slots_, at_++}; }

    friend bool operator==(const Iterator& a, const Iterator& b) { return a.at_ == b.at_; }

private:
    Board layout_{};
    Value* slots_ = nullptr;
    CellIterator at_{};
};

} // namespace hexscope
