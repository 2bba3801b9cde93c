#include <hexscope/hex/pixel.hpp>

#include "row_shape.hpp"

#include <hexscope/hex/edges.hpp>

#include <cmath>
#include <limits>

namespace hexscope {
namespace {

using detail::RowShape;

/// A point in units that put every centre on whole numbers: `along` a row in half cells, `across` rows in
/// thirds of a row.
struct RowPoint {
    double along;
    double across;
    double slack; ///< How far rounding may have moved it.
    double weight; ///< Each point is nearest to its own cell's centre if distance is weight·along² + across².
};

RowPoint to_row_point(Point pixel, const PixelLayout& layout) {
    const RowShape shape = RowShape::of(layout);
    const bool pointy = layout.orientation == Orientation::pointy;
    const double x = (pixel.x - layout.origin.x) / layout.size * 2;
    const double y = (pixel.y - layout.origin.y) / layout.size * (layout.y_up ? -2 : 2);
    const double along = (pointy ? x : y) / shape.width;
    double across = pointy ? y : x;
    double weight = 3;
    // The pixel was rounded before the origin was taken off it.
    double origin = 2 * (std::abs(layout.origin.x) + std::abs(layout.origin.y)) / layout.size;
    if (layout.tile) {
        const double two_thirds = 2 * shape.pitch() / 3;
        across /= two_thirds;
        weight = 9 * shape.tip() / shape.pitch();
        origin /= std::min(shape.width, two_thirds);
    }
    constexpr double negligible = 1e-4;
    const double scale = 1 + std::abs(along) + std::abs(across) + origin;
    return {along, across, std::min(4 * std::numeric_limits<double>::epsilon() * scale, negligible), weight};
}

struct Candidate {
    Hex cell;
    double squared_distance;
};

Candidate nearest_in_row(const RowPoint& point, double row, Orientation orientation) {
    const double column = std::floor((point.along - row + 1 + point.slack) / 2);
    const double along = point.along - (2 * column + row);
    const double across = point.across - 3 * row;
    const Hex cell{static_cast<Coord>(column), static_cast<Coord>(row)};
    return {orientation == Orientation::pointy ? cell : Hex{cell.r, cell.q},
            point.weight * along * along + across * across};
}

Hex cell_holding(const RowPoint& point, Orientation orientation) {
    double row = std::floor(point.across / 3);
    // Diamonds' tips reach the middle of the next row, where a tie must see the later row too.
    if (3 * (row + 1) - point.across <= point.slack) [[unlikely]] {
        ++row;
    }
    const Candidate first = nearest_in_row(point, row, orientation);
    const Candidate second = nearest_in_row(point, row + 1, orientation);
    const double lead = second.squared_distance - first.squared_distance;
    if (std::abs(lead) <= 6 * point.slack) {
        return std::max(first.cell, second.cell);
    }
    return lead > 0 ? first.cell : second.cell;
}

/// With the place in a row as q and the row as r, whatever the orientation.
Hex in_rows(Hex cell, const PixelLayout& layout) {
    return layout.orientation == Orientation::pointy ? cell : Hex{cell.r, cell.q};
}

/// The pixel that lies `half_cells` along the rows, and `across` them in the units of `shape`.
Point row_pixel(double half_cells, double across, const RowShape& shape, const PixelLayout& layout) {
    const double along = half_cells * (layout.size * shape.width / 2);
    const Point offset = layout.orientation == Orientation::pointy ? Point{along, across * layout.size}
                                                                   : Point{across * layout.size, along};
    return layout.origin + Point{offset.x, layout.y_up ? -offset.y : offset.y};
}

} // namespace

Point center(Hex cell, const PixelLayout& layout) {
    const RowShape shape = RowShape::of(layout);
    const auto [place, row] = in_rows(cell, layout);
    return row_pixel(static_cast<double>(2 * place + row), static_cast<double>(row) * shape.pitch(), shape,
                     layout);
}

Point pixel_of(Edge edge, const PixelLayout& layout) {
    PixelLayout halved = layout;
    halved.size /= 2;
    return center(edge.halves, halved);
}

Point pixel_of(Corner corner, const PixelLayout& layout) {
    // Each corner is the tip of exactly one cell, which lies two thirds of a row from it on a regular grid.
    const RowShape shape = RowShape::of(layout);
    const auto [place_thirds, row_thirds] = in_rows(corner.thirds, layout);
    const Coord toward = floor_mod(row_thirds, 3) == 2 ? 1 : -1;
    const Coord row = (row_thirds - 2 * toward) / 3;
    const Coord half_cells = (2 * place_thirds + row_thirds) / 3;
    return row_pixel(static_cast<double>(half_cells),
                     static_cast<double>(row) * shape.pitch() +
                         static_cast<double>(toward) * shape.height / 2,
                     shape, layout);
}

std::array<Point, 6> corners(Hex cell, const PixelLayout& layout) {
    std::array<Point, 6> outline;
    for (Coord index = 0; index < 6; ++index) {
        outline[index] = pixel_of(Corner::of(cell, index), layout);
    }
    return outline;
}

Hex nearest_cell(Point pixel, const PixelLayout& layout) {
    return cell_holding(to_row_point(pixel, layout), layout.orientation);
}

std::optional<Hex> pick(Point pixel, const PixelLayout& layout) {
    const RowPoint point = to_row_point(pixel, layout);
    constexpr double far_out = 4.0 * max_coordinate;
    if (!(std::abs(point.along) < far_out && std::abs(point.across) < far_out)) {
        return std::nullopt;
    }
    const Hex cell = cell_holding(point, layout.orientation);
    return in_range(cell) ? std::optional(cell) : std::nullopt;
}

} // namespace hexscope
