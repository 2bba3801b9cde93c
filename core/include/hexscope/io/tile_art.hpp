#pragma once

#include <hexscope/io/image.hpp>
#include <hexscope/map/document.hpp>

namespace hexscope::io {

/// The factors on x and y that take regular hexagons to the proportions of the document's Tiled map. The one
/// along its rows (pointy) or columns (flat) is 1, and both are for any other map.
Point tile_stretch(const Document& document);

/// One tile at its true size, without its flips and turns. Empty if its image is missing.
std::optional<Image> tile_picture(const Document& document, Value tile);

} // namespace hexscope::io
