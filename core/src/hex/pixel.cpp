#include <hexscope/hex/pixel.hpp>

#include <cmath>
#include <limits>
#include <numbers>

namespace hexscope {
namespace {

using std::numbers::sqrt3;

/// A point in units that put every centre and corner on whole numbers: `along` a row in half cells,
/// `across` rows in thirds of a row. Flat grids swap the axes, so their "rows" are columns.
struct RowPoint {
    double along;
    double across;
};

RowPoint to_row_point(Point pixel, const PixelLayout& layout) {
    const double x = (pixel.x - layout.origin.x) / layout.size * 2;
    const double y = (pixel.y - layout.origin.y) / layout.size * (layout.y_up ? -2 : 2);
    return layout.orientation == Orientation::pointy ? RowPoint{x / sqrt3, y} : RowPoint{y / sqrt3, x};
}

/// How far rounding may have moved the point. The pixel was rounded before the origin was taken off it.
double rounding_slack(RowPoint point, const PixelLayout& layout) {
    constexpr double negligible = 1e-4;
    const double origin = 2 * (std::abs(layout.origin.x) + std::abs(layout.origin.y)) / layout.size;
    const double scale = 1 + std::abs(point.along) + std::abs(point.across) + origin;
    return std::min(4 * std::numeric_limits<double>::epsilon() * scale, negligible);
}

struct Candidate {
    Hex cell;
    double squared_distance;
};

Candidate nearest_in_row(RowPoint point, double row, double slack, Orientation orientation) {
    const double column = std::floor((point.along - row + 1 + slack) / 2);
    const double along = point.along - (2 * column + row);
    const double across = point.across - 3 * row;
    const Hex cell{static_cast<Coord>(column), static_cast<Coord>(row)};
    return {orientation == Orientation::pointy ? cell : Hex{cell.r, cell.q},
            3 * along * along + across * across};
}

} // namespace

Point center(Hex cell, const PixelLayout& layout) {
    const bool pointy = layout.orientation == Orientation::pointy;
    const auto half_cells = static_cast<double>(pointy ? 2 * cell.q + cell.r : 2 * cell.r + cell.q);
    const double along = half_cells * (layout.size * sqrt3 / 2);
    const double across = static_cast<double>(pointy ? cell.r : cell.q) * 1.5 * layout.size;
    const double down = pointy ? across : along;
    return {layout.origin.x + (pointy ? along : across), layout.origin.y + (layout.y_up ? -down : down)};
}

Hex nearest_cell(Point pixel, const PixelLayout& layout) {
    assert(layout.size > 0);
    const RowPoint point = to_row_point(pixel, layout);
    const double slack = rounding_slack(point, layout);
    const double row = std::floor(point.across / 3);
    const Candidate first = nearest_in_row(point, row, slack, layout.orientation);
    const Candidate second = nearest_in_row(point, row + 1, slack, layout.orientation);
    const double lead = second.squared_distance - first.squared_distance;
    if (std::abs(lead) <= 6 * slack) {
        return std::max(first.cell, second.cell);
    }
    return lead > 0 ? first.cell : second.cell;
}

std::optional<Hex> pick(Point pixel, const PixelLayout& layout) {
    const RowPoint point = to_row_point(pixel, layout);
    constexpr double far_out = 4.0 * max_coordinate;
    if (!(std::abs(point.along) < far_out && std::abs(point.across) < far_out)) {
        return std::nullopt;
    }
    const Hex cell = nearest_cell(pixel, layout);
    return in_range(cell) ? std::optional(cell) : std::nullopt;
}

} // namespace hexscope
