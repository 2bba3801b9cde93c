#pragma once

#include "element.hpp"

#include <hexscope/io/image.hpp>
#include <hexscope/map/document.hpp>

// Maps as rectangles of staggered rows or columns, and where Tiled puts their cells.

namespace hexscope::io::tiled {

/// True if the two give every cell the same numbers.
bool same_numbers(const Convention& a, const Convention& b);

/// Whichever of odd-r, even-r, odd-q and even-q has the same numbers as `form`; failing that, the odd one
/// with that top.
const Convention& stagger_for(const Convention& form, Orientation top);

/// The least rectangle around both. One without cells counts as none.
Frame joined(Frame a, Frame b);

/// Around the values of all channels, hidden ones too.
Frame value_bounds(Document document, const Convention& stagger);

/// The document's frame, if it is a rectangle in that stagger too.
std::optional<Frame> frame_in(const Document& document, const Convention& stagger);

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
    [[nodiscard]] TileShape for_stagger(const Convention& stagger) const;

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
};

} // namespace hexscope::io::tiled
