#pragma once

#include <hexscope/hex/hierarchy.hpp>
#include <hexscope/result.hpp>

namespace hexscope {

/// A board whose edges are joined. Every function is exact and O(1), for any cells in range, on the board or
/// off it.
class WrappedBoard {
public:
    /// The cells within `radius` of 0,0, with opposite sides joined. Requires `0 <= radius <=
    /// max_coordinate`.
    static constexpr WrappedBoard hexagon(Coord radius) {
        assert(0 <= radius && radius <= max_coordinate);
        return {Kind::hexagon, radius, {}};
    }

    /// The cells of `rectangle`, with the left side joined to the right. Staggered columns must be even in
    /// number, or the seam would not fit. Gives `ErrorCode::invalid_argument` if they are not, and
    /// `out_of_range` for a size below 1 or a board past the range.
    static Result<WrappedBoard> cylinder(Coord width, Coord height, Stagger stagger);

    /// As `cylinder`, with the top joined to the bottom too. Staggered rows must be even in number.
    static Result<WrappedBoard> torus(Coord width, Coord height, Stagger stagger);

    /// The number of cells.
    [[nodiscard]] constexpr Coord size() const {
        return kind_ == Kind::hexagon ? board_size(radius_) : cells_.size();
    }

    /// True for the board's own cells, which `wrap` leaves as they are.
    [[nodiscard]] constexpr bool contains(Hex cell) const {
        return kind_ == Kind::hexagon ? length(cell) <= radius_ : cells_.contains(cell);
    }

    /// The board's own cell for any cell. Rows above and below a cylinder stay off it.
    [[nodiscard]] constexpr Hex wrap(Hex cell) const {
        if (contains(cell)) {
            return cell;
        }
        if (kind_ == Kind::hexagon) {
            return cell - center_child(parent_of(cell, radius_), radius_);
        }
        const auto [x, y] = to_offset(cell, cells_.stagger);
        return cells_.cell(kind_ == Kind::torus ? floor_mod(y, cells_.y.size()) : y,
                           floor_mod(x, cells_.x.size()));
    }

    /// The shortest step that leads from one cell to the other, across a seam if that is nearer.
    [[nodiscard]] constexpr Hex shortest_step(Hex from, Hex to) const {
        const Hex step = to - from;
        if (kind_ == Kind::hexagon) {
            return wrap(step);
        }
        // In doubled coordinates the copies of a cell form a plain rectangular grid, and distance grows
        // with each coordinate, so each can be wrapped by itself.
        const auto least = [](Coord n, Coord period) {
            return floor_mod(n + period / 2, period) - period / 2;
        };
        const bool by_rows = staggers_rows(cells_.stagger);
        const Coord x =
            by_rows ? least(2 * step.q + step.r, 2 * cells_.x.size()) : least(step.q, cells_.x.size());
        Coord y = by_rows ? step.r : 2 * step.r + step.q;
        if (kind_ == Kind::torus) {
            y = least(y, (by_rows ? 1 : 2) * cells_.y.size());
        }
        return by_rows ? Hex{(x - y) / 2, y} : Hex{x, (y - x) / 2};
    }

    /// The fewest steps between two cells, across a seam if that is nearer.
    [[nodiscard]] constexpr Coord distance(Hex a, Hex b) const { return length(shortest_step(a, b)); }

    /// The six cells beside it, wrapped, in the order of `directions`. At the top and bottom of a cylinder,
    /// some are off the board.
    [[nodiscard]] constexpr std::array<Hex, 6> neighbors(Hex cell) const {
        std::array<Hex, 6> result = hexscope::neighbors(cell);
        for (Hex& neighbor : result) {
            neighbor = wrap(neighbor);
        }
        return result;
    }

private:
    enum class Kind { hexagon, cylinder, torus };

    constexpr WrappedBoard(Kind kind, Coord radius, OffsetRange cells)
        : kind_(kind), radius_(radius), cells_(cells) {}

    static Result<WrappedBoard> joined(Kind kind, Coord width, Coord height, Stagger stagger);

    Kind kind_;
    Coord radius_;
    OffsetRange cells_;
};

} // namespace hexscope
