#pragma once

#include <hexscope/hex/pixel.hpp>
#include <hexscope/io/image.hpp>

#include <algorithm>
#include <cmath>

namespace hexscope::io {

struct PlaneBox {
    Point low{HUGE_VAL, HUGE_VAL};
    Point high{-HUGE_VAL, -HUGE_VAL};

    void include(Point middle, Point reach) {
        low = {std::min(low.x, middle.x - reach.x), std::min(low.y, middle.y - reach.y)};
        high = {std::max(high.x, middle.x + reach.x), std::max(high.y, middle.y + reach.y)};
    }
};

/// Where a file's cells lie, in its pixels. They need not be regular hexagons.
struct TileGrid {
    bool columns = false; ///< Flat tops.
    Point box{56, 64};    ///< Around one cell.
    Point step{56, 48};   ///< From one column to the next, and one row to the next.
    Point origin{28, 32}; ///< The centre of axial 0,0.

    /// Between neighbours in one row (pointy) or column (flat).
    [[nodiscard]] double spacing() const { return columns ? step.y : step.x; }

    /// The length of the two edges that lie across a row (pointy) or a column (flat).
    [[nodiscard]] double side() const { return columns ? 2 * step.x - box.x : 2 * step.y - box.y; }
    [[nodiscard]] Point stretch() const;

    /// False for cells so long and thin that they cannot be drawn.
    [[nodiscard]] bool is_usable() const;

    [[nodiscard]] Point center(Hex cell) const;

    /// A centre or a corner, from three times its position.
    [[nodiscard]] Point at_thirds(Hex thirds) const { return origin + (center(thirds) - origin) / 3; }

    [[nodiscard]] std::optional<Hex> cell_at(Point pixel) const;

    /// A hexagon that fills the box. Those of neighbouring cells meet without a gap.
    [[nodiscard]] Image hexagon(Color fill, Color edge) const;
};

} // namespace hexscope::io
