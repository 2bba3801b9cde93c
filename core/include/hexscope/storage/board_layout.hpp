#pragma once

#include <hexscope/hex/ring.hpp>
#include <hexscope/result.hpp>

#include <optional>
#include <string_view>

namespace hexscope {

enum class Layout { square, rhombus, rows, spiral, hexmod };

inline constexpr std::array layouts{Layout::square, Layout::rhombus, Layout::rows, Layout::spiral,
                                    Layout::hexmod};

std::string_view name(Layout layout);
std::string_view summary(Layout layout);
Result<Layout> find_layout(std::string_view text);

/// Where each cell of a hexagonal board lives in an array. Cells are relative to the board's centre.
/// Exact for every radius from 0 to `max_coordinate`.
struct BoardLayout {
    Layout layout = Layout::square;
    Coord radius = 0;

    /// Cells across the board.
    [[nodiscard]] constexpr Coord side() const { return 2 * radius + 1; }
    [[nodiscard]] constexpr Coord cells() const { return board_size(radius); }
    [[nodiscard]] constexpr Coord length() const {
        return layout == Layout::square || layout == Layout::rhombus ? side() * side() : cells();
    }
    [[nodiscard]] constexpr Coord waste() const { return length() - cells(); }
    [[nodiscard]] constexpr bool contains(Hex cell) const { return hexscope::length(cell) <= radius; }

    /// Requires `contains(cell)`. O(1).
    [[nodiscard]] Coord index(Hex cell) const;

    /// Empty for a wasted slot and outside the array. O(log radius).
    [[nodiscard]] std::optional<Hex> cell(Coord index) const;

    /// As `cell`, but a wasted slot gives the cell off the board that it stands for.
    /// Requires `0 <= index < length()`.
    [[nodiscard]] Hex slot_cell(Coord index) const;

    /// The board's centre as seen from slot 0 of `square` and `rhombus`; (0, 0) for the other layouts.
    [[nodiscard]] Hex cube_origin() const;

    /// For `rows`: the index and the q of the first cell in row r.
    [[nodiscard]] Coord row_start(Coord r) const;
    [[nodiscard]] constexpr Coord first_q(Coord r) const { return -radius - std::min(r, Coord{0}); }

    /// For `hexmod`: how far the index moves with each step in r.
    [[nodiscard]] constexpr Coord hexmod_stride() const { return 3 * radius + 2; }

    friend constexpr bool operator==(const BoardLayout&, const BoardLayout&) = default;
};

} // namespace hexscope
