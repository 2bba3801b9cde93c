#pragma once

#include "tile_shape.hpp"

#include <hexscope/map/document.hpp>

// In Tiled, a kind of link is an object layer at the map's top level, whose property `hexscope` is `links`.
// It has the kind's name and settings, and a polyline for each chain: from corner to corner, or centre to
// centre.
namespace hexscope::io::tiled {

/// A layer whose lines do not follow the grid adds a warning, and stays a layer of objects.
void read_links(const Element& map, Document& document, std::vector<Error>& warnings);

/// True for a layer that `read_links` reads whole.
bool holds_only_links(const Element& layer, const Element& map);

/// Gives `map`, which was `before`, those links. A layer whose links are as they were is left alone.
void update_links(Element& map, const Element& before, const std::vector<LinkSet>& links);

} // namespace hexscope::io::tiled
