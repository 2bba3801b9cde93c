#include "tile_shape.hpp"

#include <cmath>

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
    return shape.grid().is_usable() ? std::optional(shape) : std::nullopt;
}

TileShape TileShape::like(const TileGrid& grid) {
    return {grid.columns, false, std::llround(grid.box.x), std::llround(grid.box.y),
            std::llround(grid.side())};
}

TileShape TileShape::for_stagger(Stagger stagger) const {
    const bool flat = !staggers_rows(stagger);
    const bool is_even = stagger == Stagger::even_r || stagger == Stagger::even_q;
    return {flat, is_even, flat == columns ? width : height, flat == columns ? height : width, side};
}

TileGrid TileShape::grid() const {
    const auto rounded = [](Coord whole, Coord straight) {
        const Coord slope = (whole - straight) / 2;
        return static_cast<double>(2 * slope + straight);
    };
    const Point box{rounded(width, columns ? side : 0), rounded(height, columns ? 0 : side)};
    const auto straight = static_cast<double>(side);
    return {columns,
            box,
            columns ? Point{(box.x + straight) / 2, box.y} : Point{box.x, (box.y + straight) / 2},
            {box.x * (even && !columns ? 1 : 0.5), box.y * (even && columns ? 1 : 0.5)}};
}

} // namespace hexscope::io::tiled
