#pragma once

#include <hexscope/hex/cell.hpp>
#include <hexscope/hex/stagger.hpp>

#include <array>
#include <iosfwd>
#include <numbers>
#include <optional>
#include <string_view>

namespace hexscope {

/// What a hexagon has at its top: a corner or an edge.
enum class Orientation { pointy, flat };

/// "pointy" or "flat". O(1).
constexpr std::string_view top_name(Orientation top) { return top == Orientation::flat ? "flat" : "pointy"; }

/// A position or a size in pixels. Each operator works on x and y separately, in O(1).
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(const Point&, const Point&) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
    friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Point operator*(double factor, Point a) { return a * factor; }
    friend constexpr Point operator/(Point a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    friend constexpr Point& operator+=(Point& a, Point b) { return a = a + b; }
    friend constexpr Point& operator-=(Point& a, Point b) { return a = a - b; }
};

/// Prints "16,14.5", with the stream's precision. O(1).
template <typename Char>
std::basic_ostream<Char>& operator<<(std::basic_ostream<Char>& out, Point point) {
    return out << point.x << ',' << point.y;
}

/// A hexagon that need not be regular, as Tiled and Godot describe one. Width and height must be positive.
struct TileBox {
    double width = 1;
    double height = 1;

    /// The length of the two edges that lie along the box: Tiled's "hex side length". From 0, which makes
    /// diamonds, upward. If empty, it is half a pointy tile's height or a flat tile's width, as in Godot.
    std::optional<double> side{};

    friend constexpr bool operator==(const TileBox&, const TileBox&) = default;
};

/// How cells lie on a screen. They are regular hexagons unless `tile` is set.
///
///     const PixelLayout regular{.orientation = Orientation::flat, .size = 24};
///     const PixelLayout sprites{.origin = {400, 300}, .tile = TileBox{32, 28, 12}};
struct PixelLayout {
    Orientation orientation = Orientation::pointy;
    double size = 1; ///< Centre to corner; with a `tile`, the factor by which it is zoomed. Positive.
    Point origin{};  ///< The centre of axial 0,0.
    bool y_up = false;
    std::optional<TileBox> tile{};

    /// Regular hexagons, stretched to one size along x and another along y. Both must be positive. O(1).
    ///
    ///     PixelLayout::stretched(Orientation::pointy, {24, 12}); // Half as tall as size 24.
    static constexpr PixelLayout stretched(Orientation top, Point sizes, Point center_of_zero = {}) {
        const Point unit = PixelLayout{top}.box();
        return {top, 1, center_of_zero, false, TileBox{unit.x * sizes.x, unit.y * sizes.y}};
    }

    /// An engine's map of offset coordinates, with its top left corner at pixel 0,0 and y down. O(1).
    ///
    ///     const PixelLayout map = PixelLayout::of_tiles(Stagger::odd_r, {32, 28, 12});
    ///     center(from_offset({0, 1}, Stagger::odd_r), map); // 32,34
    static constexpr PixelLayout of_tiles(Stagger stagger, TileBox shape) {
        const Point first{stagger == Stagger::even_r ? shape.width : shape.width / 2,
                          stagger == Stagger::even_q ? shape.height : shape.height / 2};
        return {staggers_rows(stagger) ? Orientation::pointy : Orientation::flat, 1, first, false, shape};
    }

    /// The width and height of one cell, in pixels: a sprite goes at `center(cell, layout) - layout.box() /
    /// 2`. O(1).
    [[nodiscard]] constexpr Point box() const {
        if (tile) {
            return Point{tile->width, tile->height} * size;
        }
        using std::numbers::sqrt3;
        return (orientation == Orientation::pointy ? Point{sqrt3, 2} : Point{2, sqrt3}) * size;
    }

    friend constexpr bool operator==(const PixelLayout&, const PixelLayout&) = default;
};

/// The pixel in the middle of a cell. Requires a cell in range. O(1).
Point center(Hex cell, const PixelLayout& layout);

/// A cell's outline. Corner i lies between directions i and i + 1, so they run clockwise when y is down.
/// Neighbours get the very same numbers for a shared corner, so a mesh has no cracks. Requires a cell in
/// range. O(1).
///
///     corners({0, 0}, {.tile = TileBox{32, 28, 12}}); // 16,6  0,14  -16,6  -16,-6  0,-14  16,-6
std::array<Point, 6> corners(Hex cell, const PixelLayout& layout);

/// The cell whose outline holds the point. A point on an edge, to within the rounding error of a double, goes
/// to the larger q, then the larger r. Empty if the point is not finite or the cell is out of range. O(1).
std::optional<Hex> pick(Point pixel, const PixelLayout& layout);

/// As `pick`, without the range check. Requires a finite point within 2^50 cells of the origin. O(1).
Hex nearest_cell(Point pixel, const PixelLayout& layout);

} // namespace hexscope
