#pragma once

#include <hexscope/detail/board_cells.hpp>
#include <hexscope/hex/ring.hpp>
#include <hexscope/hex/shapes.hpp>
#include <hexscope/result.hpp>

#include <array>
#include <optional>
#include <string_view>

namespace hexscope {

/// An order for a board's cells in an array. `rectangle` is for rectangular boards, the rest for hexagonal.
enum class Layout { square, rhombus, rows, spiral, hexmod, rectangle };

/// The layouts of a hexagonal board, which a radius is enough to describe.
inline constexpr std::array layouts{Layout::square, Layout::rhombus, Layout::rows, Layout::spiral,
                                    Layout::hexmod};

/// Those, and `rectangle`.
inline constexpr std::array all_layouts{Layout::square, Layout::rhombus, Layout::rows,
                                        Layout::spiral, Layout::hexmod,  Layout::rectangle};

/// The enumerator's name, such as "hexmod". O(1).
std::string_view name(Layout layout);

/// A line that describes the order. O(1).
std::string_view summary(Layout layout);

/// The one of `layouts` with this name, in any letter case; else `ErrorCode::unknown_name`. O(text).
Result<Layout> find_layout(std::string_view text);

/// Where each cell of a board lives in an array. A hexagonal board is centred on 0,0, and a rectangular one
/// starts there. Exact for every radius, width and height from 0 to `max_coordinate`.
///
///     constexpr BoardLayout board = BoardLayout::rectangle(8, 6, Stagger::odd_r);
///     static_assert(board.index(from_offset({3, 2}, Stagger::odd_r)) == 2 * 8 + 3);
struct BoardLayout {
    using Cell = Hex;

    Layout layout = Layout::square;
    Coord radius = 0; ///< For every layout but `rectangle`.

    // For `rectangle` alone.
    Coord width = 1;
    Coord height = 1;
    Stagger stagger = Stagger::odd_r;

    /// The cells within `steps` of 0,0. Requires one of `layouts`. O(1).
    static constexpr BoardLayout hexagon(Coord steps, Layout order = Layout::rows) {
        assert(0 <= steps && steps <= max_coordinate && order != Layout::rectangle);
        return {order, steps};
    }

    /// Offset coordinates from 0,0, row after row in every stagger: the index is y·columns + x. O(1).
    static constexpr BoardLayout rectangle(Coord columns, Coord rows, Stagger offsets) {
        assert(0 <= columns && columns <= max_coordinate && 0 <= rows && rows <= max_coordinate);
        return {Layout::rectangle, 0, columns, rows, offsets};
    }

    /// Cells across the board. O(1).
    [[nodiscard]] constexpr Coord side() const {
        return layout == Layout::rectangle ? width : 2 * radius + 1;
    }

    /// Cells on the board. O(1).
    [[nodiscard]] constexpr Coord cells() const {
        return layout == Layout::rectangle ? width * height : board_size(radius);
    }

    /// Slots in the array. O(1).
    [[nodiscard]] constexpr Coord length() const {
        return layout == Layout::square || layout == Layout::rhombus ? side() * side() : cells();
    }

    /// Slots that hold no cell. O(1).
    [[nodiscard]] constexpr Coord waste() const { return length() - cells(); }

    /// True if the cell is on the board. Takes any cell in range, and `no_cell`. O(1).
    [[nodiscard]] constexpr bool contains(Hex cell) const {
        return layout == Layout::rectangle ? hexscope::rectangle(width, height, stagger).contains(cell)
                                           : hexscope::length(cell) <= radius;
    }

    /// The board's cells as a lazy range: by r, then q, or for a rectangle by y, then x. O(1) a cell.
    [[nodiscard]] constexpr detail::BoardCells all_cells() const {
        return {layout == Layout::rectangle, hexscope::hexagon({}, radius),
                hexscope::rectangle(width, height, stagger)};
    }

    /// The cell's slot. Requires `contains(cell)`. O(1).
    [[nodiscard]] constexpr Coord index(Hex cell) const {
        assert(contains(cell));
        const Hex moved = cell + cube_origin();
        switch (layout) {
        case Layout::square: return moved.q * side() + moved.r + floor_half(moved.q);
        case Layout::rhombus: return moved.r * side() + moved.q;
        case Layout::rows: return row_start(cell.r) + cell.q - first_q(cell.r);
        case Layout::spiral: return to_spiral(cell);
        case Layout::hexmod: return floor_mod(cell.q + hexmod_stride() * cell.r, cells());
        case Layout::rectangle: break;
        }
        const auto [x, y] = to_offset(cell, stagger);
        return y * width + x;
    }

    /// The cell in a slot. Empty for a wasted slot and outside the array. O(log radius) for `rows` and
    /// `spiral`, else O(1).
    [[nodiscard]] std::optional<Hex> cell(Coord index) const;

    /// As `cell`, and at its cost, but a wasted slot gives the cell off the board that it stands for.
    /// Requires `0 <= index < length()`.
    [[nodiscard]] Hex slot_cell(Coord index) const;

    /// The board's centre as seen from slot 0 of `square` and `rhombus`; (0, 0) for the other layouts. O(1).
    [[nodiscard]] constexpr Hex cube_origin() const {
        if (layout == Layout::square) {
            return {radius, radius - floor_half(radius)};
        }
        return layout == Layout::rhombus ? Hex{radius, radius} : Hex{};
    }

    /// For `rows`: the index of the first cell in row r. Requires `-radius <= r <= radius`. O(1).
    [[nodiscard]] constexpr Coord row_start(Coord r) const {
        const auto in_first_rows = [&](Coord count) {
            return count * (radius + 1) + count * (count - 1) / 2;
        };
        return r <= 0 ? in_first_rows(r + radius) : board_size(radius) - in_first_rows(radius + 1 - r);
    }

    /// For `rows`: the q of that cell. O(1).
    [[nodiscard]] constexpr Coord first_q(Coord r) const { return -radius - std::min(r, Coord{0}); }

    /// For `hexmod`: how far the index moves with each step in r. O(1).
    [[nodiscard]] constexpr Coord hexmod_stride() const { return 3 * radius + 2; }

    friend constexpr bool operator==(const BoardLayout&, const BoardLayout&) = default;
};

} // namespace hexscope
