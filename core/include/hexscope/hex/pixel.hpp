#pragma once

#include <hexscope/hex/cell.hpp>

#include <optional>
#include <string_view>

namespace hexscope {

/// What a hexagon has at its top: a corner or an edge.
enum class Orientation { pointy, flat };

constexpr std::string_view top_name(Orientation top) { return top == Orientation::flat ? "flat" : "pointy"; }

struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(const Point&, const Point&) = default;
};

/// How regular hexagons lie on a screen.
struct PixelLayout {
    Orientation orientation = Orientation::pointy;
    double size = 1; ///< Centre to corner; positive.
    Point origin{};  ///< The centre of axial 0,0.
    bool y_up = false;
};

Point center(Hex cell, const PixelLayout& layout);

/// The cell whose centre is nearest. A point on an edge, to within the rounding error of a double, goes
/// to the larger q, then the larger r. Empty if the point is not finite or the cell is out of range.
std::optional<Hex> pick(Point pixel, const PixelLayout& layout);

/// As `pick`, without the range check. Requires a finite point within 2^50 cells of the origin.
Hex nearest_cell(Point pixel, const PixelLayout& layout);

} // namespace hexscope
