#pragma once

#include "tile_shape.hpp"

#include <hexscope/map/document.hpp>

// In Tiled, markers are points in an object layer whose property `hexscope` is `markers`. A point's type is
// its kind, such as `start`, and its name is the text. Points that were given more, such as properties, are
// only objects.
namespace hexscope::io::tiled {

std::vector<Marker> read_markers(const Element& map);

bool is_marker(const Element& object, const Element& layer, const std::optional<TileShape>& shape);

/// True if the layer has markers and nothing else.
bool holds_only_markers(const Element& layer, const Element& map);

/// Makes the map's points match the markers. A point that stays, moves or is renamed keeps its id and all
/// else, since other objects may refer to it. `before` is the map that the points were placed in.
void update_markers(Element& map, const Element& before, const std::vector<Marker>& markers);

} // namespace hexscope::io::tiled
