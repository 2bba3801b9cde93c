#include "tile_grid.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hexscope::io {

Point TileGrid::stretch() const {
    const double regular = spacing() * std::numbers::sqrt3 / 2;
    return columns ? Point{step.x / regular, 1} : Point{1, step.y / regular};
}

bool TileGrid::is_usable() const {
    const double proportion = stretch().x * stretch().y;
    return spacing() > 0 && proportion > 1.0 / 16 && proportion < 16;
}

Point TileGrid::center(Hex cell) const {
    const auto q = static_cast<double>(cell.q);
    const auto r = static_cast<double>(cell.r);
    return {origin.x + step.x * (columns ? q : q + r / 2), origin.y + step.y * (columns ? r + q / 2 : r)};
}

std::optional<Hex> TileGrid::cell_at(Point pixel) const {
    // Tiled also allows sides that make no hexagon. The nearest shape with the same spacing stands in.
    const double apart = columns ? step.x : step.y;
    const double straight = std::clamp(side(), 0.0, apart);
    const double length = 2 * apart - straight;
    return pick(pixel, {.orientation = columns ? Orientation::flat : Orientation::pointy,
                        .origin = origin,
                        .tile = columns ? TileBox{length, spacing(), straight}
                                        : TileBox{spacing(), length, straight}});
}

Image TileGrid::hexagon(Color fill, Color edge) const {
    Image image{static_cast<int>(box.x), static_cast<int>(box.y), {}};
    const double half_across = spacing() / 2;
    const double half_along = (columns ? box.x : box.y) / 2;
    const double slope = (half_along - side() / 2) / half_across;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Point from_middle{std::abs(x + 0.5 - box.x / 2), std::abs(y + 0.5 - box.y / 2)};
            const double across = columns ? from_middle.y : from_middle.x;
            const double along = columns ? from_middle.x : from_middle.y;
            const double inside =
                std::min(half_across - across, (half_along - slope * across - along) / std::hypot(slope, 1));
            image.pixels.push_back(inside < -1e-9 ? Color{} : mix(edge, fill, inside / 1.5));
        }
    }
    return image;
}

} // namespace hexscope::io
