#pragma once

#include "element.hpp"

#include <hexscope/map/document.hpp>

// In Tiled, markers are points in an object layer whose property `hexscope` is `markers`. A point's type is
// `start` or `note`, and its name is the text.

namespace hexscope::io::tiled {

/// Removes the markers from the map, and their layer if that empties it. Points that were given more in
/// Tiled, such as properties, stay as objects.
std::vector<Marker> take_markers(Element& map);

/// The new objects and layer have no ids yet.
void add_markers(Element& map, const std::vector<Marker>& markers);

} // namespace hexscope::io::tiled
