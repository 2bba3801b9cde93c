#pragma once

#include "tile_grid.hpp"
#include "tiled/syntax/element.hpp"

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

    /// The nearest to another program's grid.
    static TileShape like(const TileGrid& grid);

    /// Turned on its side if the stagger's axis is the other one.
    [[nodiscard]] TileShape for_stagger(Stagger stagger) const;

    /// Its origin is measured from the top left corner of the map. Tiled rounds a cell's box down.
    [[nodiscard]] TileGrid grid() const;

    friend bool operator==(const TileShape&, const TileShape&) = default;
};

} // namespace hexscope::io::tiled
