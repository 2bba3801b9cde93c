#pragma once

#include "tiled/syntax/element.hpp"

#include <hexscope/io/image.hpp>
#include <hexscope/map/document.hpp>

namespace hexscope::io::tiled {

/// The grid of a Tiled map, in its pixels. The default suits maps made here.
struct TileShape {
    bool columns = false; ///< Flat tops.
    bool even = false;
    Coord width = 56;
    Coord height = 64;
    Coord side = 32;

    /// Empty if the map's tile size is missing or makes no usable grid.
    static std::optional<TileShape> of(const Element& map);

    /// Turned on its side if the stagger's axis is the other one.
    [[nodiscard]] TileShape for_stagger(Stagger stagger) const;

    /// From one column to the next, and one row to the next.
    [[nodiscard]] Point step() const;

    /// Of the box around a cell, which Tiled rounds down.
    [[nodiscard]] Point box() const;

    /// Between neighbours in one row (pointy) or column (flat).
    [[nodiscard]] double spacing() const { return columns ? step().y : step().x; }
    [[nodiscard]] Point stretch() const;

    /// Between the centres of cells that lie `cells` apart.
    [[nodiscard]] Point offset(Hex cells) const;

    /// From the top left corner of the map.
    [[nodiscard]] Point center(Hex cell) const;
    [[nodiscard]] std::optional<Hex> cell_at(Point pixel) const;

    /// A hexagon that fills the box. Those of neighbouring cells meet without a gap.
    [[nodiscard]] Image hexagon(Color fill, Color edge) const;

    friend bool operator==(const TileShape&, const TileShape&) = default;
};

} // namespace hexscope::io::tiled
