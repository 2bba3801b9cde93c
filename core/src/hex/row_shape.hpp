#pragma once

#include <hexscope/hex/pixel.hpp>

namespace hexscope::detail {

/// A layout's cell before `size` scales it, turned so that its top is pointy: a flat grid's "rows" are its
/// columns.
struct RowShape {
    double width = std::numbers::sqrt3; ///< Also the distance between neighbours in a row.
    double height = 2;                  ///< From tip to tip.
    double side = 1;

    static RowShape of(const PixelLayout& layout) {
        assert(layout.size > 0);
        if (!layout.tile) {
            return {};
        }
        const TileBox& tile = *layout.tile;
        assert(tile.width > 0 && tile.height > 0 && tile.side.value_or(0) >= 0);
        const bool pointy = layout.orientation == Orientation::pointy;
        const double tips = pointy ? tile.height : tile.width;
        return {pointy ? tile.width : tile.height, tips, tile.side.value_or(tips / 2)};
    }

    /// The distance between rows.
    [[nodiscard]] double pitch() const { return (height + side) / 2; }

    /// How far a tip reaches into the next row.
    [[nodiscard]] double tip() const { return (height - side) / 2; }
};

} // namespace hexscope::detail
