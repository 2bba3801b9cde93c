#pragma once

#include <hexscope/detail/cell_iterator.hpp>
#include <hexscope/hex/line.hpp>
#include <hexscope/hex/ring.hpp>
#include <hexscope/hex/stagger.hpp>

#include <vector>

// Shapes are lazy ranges: small values that work out their cells as a loop asks for them. Making one, each
// of its member functions and each step of a loop are O(1). They are exact while the shape lies in range.
// `rows`, `places` and `cell` are how the iterator reads a shape: its rows, the places in one, and a place's
// cell. `begin` and `end` are for the loop.

namespace hexscope {

/// The cells whose q, r and s each lie between two bounds, by r, then q. Hexagons, rhombuses and triangles
/// are of this kind, and so is the intersection `a & b` of any two.
struct CubeRange {
    Interval q;
    Interval r;
    Interval s;

    /// True if the shape has that cell.
    [[nodiscard]] constexpr bool contains(Hex at) const {
        return q.contains(at.q) && r.contains(at.r) && s.contains(at.s());
    }

    /// The number of cells.
    [[nodiscard]] constexpr Coord size() const {
        const Interval tight_r = rows();
        if (tight_r.size() == 0) {
            return 0;
        }
        // A rhombus, less the triangles that the bounds on s cut from two of its corners.
        const Interval tight_q = q & Interval{-r.last - s.last, -r.first - s.first};
        const auto cut = [](Coord side) { return side > 0 ? side * (side + 1) / 2 : 0; };
        return tight_q.size() * tight_r.size() - cut(-tight_q.first - tight_r.first - s.last) -
               cut(tight_q.last + tight_r.last + s.first);
    }

    /// The cells that are in both.
    friend constexpr CubeRange operator&(const CubeRange& a, const CubeRange& b) {
        return {a.q & b.q, a.r & b.r, a.s & b.s};
    }

    [[nodiscard]] constexpr Interval rows() const {
        return q.size() > 0 && s.size() > 0 ? r & Interval{-q.last - s.last, -q.first - s.first} : Interval{};
    }
    [[nodiscard]] constexpr Interval places(Coord row) const {
        return q & Interval{-row - s.last, -row - s.first};
    }
    static constexpr Hex cell(Coord row, Coord place) { return {place, row}; }
    [[nodiscard]] constexpr auto begin() const { return detail::CellIterator<CubeRange>::first(*this); }
    [[nodiscard]] constexpr auto end() const { return detail::CellIterator<CubeRange>::past_last(*this); }
};

/// The cells within `radius` steps of `center`: its range. `hexagon({}, 2).size() == 19`. Empty for a
/// negative radius.
constexpr CubeRange hexagon(Hex center, Coord radius) {
    const auto around = [&](Coord n) { return Interval{n - radius, n + radius}; };
    return {around(center.q), around(center.r), around(center.s())};
}

/// The cells with q and r between those of two opposite corners.
constexpr CubeRange rhombus(Hex corner, Hex opposite) {
    const Hex low{std::min(corner.q, opposite.q), std::min(corner.r, opposite.r)};
    const Hex high{std::max(corner.q, opposite.q), std::max(corner.r, opposite.r)};
    return {{low.q, high.q}, {low.r, high.r}, {high.s(), low.s()}};
}

/// The triangle with `side` cells on each edge, whose edges leave `corner` in directions `heading` and
/// `heading + 1`.
constexpr CubeRange triangle(Hex corner, Coord side, Coord heading = 0) {
    if (side <= 0) {
        return {};
    }
    const Hex a = corner + direction(heading) * (side - 1);
    const Hex b = corner + direction(heading + 1) * (side - 1);
    const auto span = [](Coord x, Coord y, Coord z) {
        return Interval{std::min({x, y, z}), std::max({x, y, z})};
    };
    return {span(corner.q, a.q, b.q), span(corner.r, a.r, b.r), span(corner.s(), a.s(), b.s())};
}

/// Columns and rows of offset coordinates, in reading order.
struct OffsetRange {
    Interval x;
    Interval y;
    Stagger stagger = Stagger::odd_r;

    /// True if the shape has that cell.
    [[nodiscard]] constexpr bool contains(Hex at) const {
        const ColumnRow place = to_offset(at, stagger);
        return x.contains(place.x) && y.contains(place.y);
    }

    /// The number of cells.
    [[nodiscard]] constexpr Coord size() const { return x.size() * y.size(); }

    [[nodiscard]] constexpr Interval rows() const { return x.size() > 0 ? y : Interval{}; }
    [[nodiscard]] constexpr Interval places(Coord /*row*/) const { return x; }
    [[nodiscard]] constexpr Hex cell(Coord row, Coord place) const {
        return from_offset({place, row}, stagger);
    }
    [[nodiscard]] constexpr auto begin() const { return detail::CellIterator<OffsetRange>::first(*this); }
    [[nodiscard]] constexpr auto end() const { return detail::CellIterator<OffsetRange>::past_last(*this); }
};

/// `width` columns by `height` rows, from column 0 of row 0. Empty if either is below 1.
constexpr OffsetRange rectangle(Coord width, Coord height, Stagger stagger) {
    return {{0, width - 1}, {0, height - 1}, stagger};
}

/// The rectangle with those cells at opposite corners.
constexpr OffsetRange rectangle(Hex corner, Hex opposite, Stagger stagger) {
    const ColumnRow a = to_offset(corner, stagger);
    const ColumnRow b = to_offset(opposite, stagger);
    return {{std::min(a.x, b.x), std::max(a.x, b.x)}, {std::min(a.y, b.y), std::max(a.y, b.y)}, stagger};
}

/// Arcs of rings, from the inside out, each clockwise. Angles count in steps of 30° clockwise from direction
/// 0.
struct ArcRange {
    Hex center;
    Interval rings;
    Coord start = 0;  ///< From 0 to 11.
    Coord width = 12; ///< From 0 to 12. Cells on either edge belong.

    /// True if the shape has that cell.
    [[nodiscard]] constexpr bool contains(Hex at) const {
        const auto [k, position] = to_ring(at - center);
        return rings.contains(k) && floor_mod(position - places(k).first, ring_size(k)) < places(k).size();
    }

    /// The number of cells.
    [[nodiscard]] constexpr Coord size() const {
        Coord count = rings.contains(0) ? 1 : 0;
        // Past the centre, each arc is `width` cells longer than the one two rings in.
        for (const Coord past : {0, 1}) {
            const Coord ring = std::max<Coord>(rings.first, 1) + past;
            const Coord arcs = ring <= rings.last ? (rings.last - ring) / 2 + 1 : 0;
            count += arcs * places(ring).size() + arcs * (arcs - 1) / 2 * width;
        }
        return count;
    }

    [[nodiscard]] constexpr Interval rows() const { return {std::max<Coord>(rings.first, 0), rings.last}; }
    [[nodiscard]] constexpr Interval places(Coord row) const {
        const Coord first = ceil_half(start * row);
        return {first, std::min(floor_half((start + width) * row), first + ring_size(row) - 1)};
    }
    [[nodiscard]] constexpr Hex cell(Coord row, Coord place) const {
        return center + from_ring({row, place});
    }
    [[nodiscard]] constexpr auto begin() const { return detail::CellIterator<ArcRange>::first(*this); }
    [[nodiscard]] constexpr auto end() const { return detail::CellIterator<ArcRange>::past_last(*this); }
};

/// The cells of `ring`, lazily.
constexpr ArcRange ring_cells(Hex center, Coord radius) { return {center, {radius, radius}}; }

/// The centre, and then each ring out to `radius`: the order of `to_spiral`.
constexpr ArcRange spiral(Hex center, Coord radius) { return {center, {0, radius}}; }

/// The part of a spiral from the angle `start` clockwise through `width`, both in steps of 30°. The 60° cone
/// about direction d is `wedge(center, radius, 2 * d - 1, 2)`.
constexpr ArcRange wedge(Hex center, Coord radius, Coord start, Coord width) {
    return {center, {0, radius}, floor_mod(start, 12), std::clamp<Coord>(width, 0, 12)};
}

/// The cells of `line`, lazily; any one of them takes O(1).
struct LineRange {
    Hex from;
    Hex to;

    /// The number of cells.
    [[nodiscard]] constexpr Coord size() const { return distance(from, to) + 1; }

    /// The cell `step` steps from `from`. Requires `0 <= step < size()`.
    constexpr Hex operator[](Coord step) const {
        return step == 0 ? from : from + nearest_cell((to - from) * step, size() - 1);
    }

    static constexpr Interval rows() { return {0, 0}; }
    [[nodiscard]] constexpr Interval places(Coord /*row*/) const { return {0, size() - 1}; }
    [[nodiscard]] constexpr Hex cell(Coord /*row*/, Coord place) const { return (*this)[place]; }
    [[nodiscard]] constexpr auto begin() const { return detail::CellIterator<LineRange>::first(*this); }
    [[nodiscard]] constexpr auto end() const { return detail::CellIterator<LineRange>::past_last(*this); }
};

/// The cells of `line(from, to)`, without storing them.
constexpr LineRange line_cells(Hex from, Hex to) { return {from, to}; }

/// Stores the cells of a shape: `to_vector(hexagon({}, 2))`. O(cells).
template <typename Cells>
std::vector<Hex> to_vector(const Cells& cells) {
    return {cells.begin(), cells.end()};
}

} // namespace hexscope
