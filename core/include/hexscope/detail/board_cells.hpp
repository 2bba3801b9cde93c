#pragma once

#include <hexscope/detail/cell_iterator.hpp>
#include <hexscope/hex/shapes.hpp>

namespace hexscope::detail {

/// One range type for the cells of either shape of board.
struct BoardCells {
    bool is_rectangle = false;
    CubeRange hexagon;
    OffsetRange rectangle;

    [[nodiscard]] constexpr Interval rows() const { return is_rectangle ? rectangle.rows() : hexagon.r; }
    [[nodiscard]] constexpr Interval places(Coord row) const {
        return is_rectangle ? rectangle.places(row) : hexagon.places(row);
    }
    [[nodiscard]] constexpr Hex cell(Coord row, Coord place) const {
        return is_rectangle ? rectangle.cell(row, place) : CubeRange::cell(row, place);
    }
    [[nodiscard]] constexpr auto begin() const { return CellIterator<BoardCells>::first(*this); }
    [[nodiscard]] constexpr auto end() const { return CellIterator<BoardCells>::past_last(*this); }
};

} // namespace hexscope::detail
