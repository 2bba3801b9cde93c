#include "tile_shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hexscope::io::tiled {

std::optional<TileShape> TileShape::of(const Element& map) {
    constexpr Coord most = 1 << 16;
    const Result<Coord> width = map.number("tilewidth", 2, most);
    const Result<Coord> height = map.number("tileheight", 2, most);
    const Result<Coord> side = map.number("hexsidelength", -most, most, 0);
    if (!width || !height || !side) {
        return std::nullopt;
    }
    const TileShape shape{map.attribute("staggeraxis") == "x", map.attribute("staggerindex") == "even",
                          *width, *height, *side};
    const double proportion = shape.stretch().x * shape.stretch().y;
    return proportion > 1.0 / 16 && proportion < 16 ? std::optional(shape) : std::nullopt;
}

TileShape TileShape::for_stagger(Stagger stagger) const {
    const bool flat = !staggers_rows(stagger);
    const bool is_even = stagger == Stagger::even_r || stagger == Stagger::even_q;
    return {flat, is_even, flat == columns ? width : height, flat == columns ? height : width, side};
}

Point TileShape::box() const {
    const auto rounded = [](Coord whole, Coord straight) {
        const Coord slope = (whole - straight) / 2;
        return static_cast<double>(2 * slope + straight);
    };
    return {rounded(width, columns ? side : 0), rounded(height, columns ? 0 : side)};
}

Point TileShape::step() const {
    const Point size = box();
    const auto straight = static_cast<double>(side);
    return columns ? Point{(size.x + straight) / 2, size.y} : Point{size.x, (size.y + straight) / 2};
}

Point TileShape::stretch() const {
    const double regular = spacing() * std::numbers::sqrt3 / 2;
    return columns ? Point{step().x / regular, 1} : Point{1, step().y / regular};
}

Point TileShape::offset(Hex cells) const {
    const auto q = static_cast<double>(cells.q);
    const auto r = static_cast<double>(cells.r);
    const Point apart = step();
    return columns ? Point{apart.x * q, apart.y * (r + q / 2)} : Point{apart.x * (q + r / 2), apart.y * r};
}

Point TileShape::center(Hex cell) const {
    const Point moved = offset(cell);
    return {moved.x + box().x * (even && !columns ? 1 : 0.5),
            moved.y + box().y * (even && columns ? 1 : 0.5)};
}

std::optional<Hex> TileShape::cell_at(Point pixel) const {
    // Tiled also allows sides that make no hexagon. The nearest shape with the same spacing stands in.
    const double apart = columns ? step().x : step().y;
    const double straight = std::clamp(static_cast<double>(side), 0.0, apart);
    const double length = 2 * apart - straight;
    return pick(pixel, {.orientation = columns ? Orientation::flat : Orientation::pointy,
                        .origin = center({}),
                        .tile = columns ? TileBox{length, spacing(), straight}
                                        : TileBox{spacing(), length, straight}});
}

Image TileShape::hexagon(Color fill, Color edge) const {
    Image image{static_cast<int>(box().x), static_cast<int>(box().y), {}};
    const double half_across = spacing() / 2;
    const double half_along = (columns ? box().x : box().y) / 2;
    const double slope = (half_along - static_cast<double>(side) / 2) / half_across;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Point from_middle{std::abs(x + 0.5 - box().x / 2), std::abs(y + 0.5 - box().y / 2)};
            const double across = columns ? from_middle.y : from_middle.x;
            const double along = columns ? from_middle.x : from_middle.y;
            const double inside =
                std::min(half_across - across, (half_along - slope * across - along) / std::hypot(slope, 1));
            image.pixels.push_back(inside < -1e-9 ? Color{} : mix(edge, fill, inside / 1.5));
        }
    }
    return image;
}

} // namespace hexscope::io::tiled
