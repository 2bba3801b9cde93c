#pragma once

#include "tiled/syntax/element.hpp"

#include <hexscope/map/document.hpp>

namespace hexscope::io::tiled {

/// Gives the map one tile layer per channel, with the channel's place, name, group and visibility. Layers
/// that it had keep everything else, and layers of other kinds keep their places among them.
void arrange_layers(Element& map, const Document& document);

/// Gives an id to each layer and object that lacks one or repeats one, and sets the next ids.
void number_layers_and_objects(Element& map);

} // namespace hexscope::io::tiled
