#pragma once

#include <hexscope/map/document.hpp>

// Maps as rectangles of staggered rows or columns.

namespace hexscope::io {

/// Whichever of odd-r, even-r, odd-q and even-q has the same numbers as `convention`; failing that, the odd
/// one with that top.
const Convention& offset_convention_for(const Convention& convention, Orientation top);

/// The least rectangle around both. One without cells counts as none.
MapRectangle joined(MapRectangle a, MapRectangle b);

/// Around the values of all channels, hidden ones too.
MapRectangle value_bounds(Document document, const Convention& convention);

/// The document's rectangle, if that convention numbers its cells alike.
std::optional<MapRectangle> rectangle_in(const Document& document, const Convention& convention);

} // namespace hexscope::io
