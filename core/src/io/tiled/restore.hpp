#pragma once

#include "source.hpp"

// A channel that is not tiles is written as a layer with a tileset of its own. The layer's properties say
// what it was, so that it can come back as that.
namespace hexscope::io::tiled {

void describe_channel(Element& layer, const Channel& channel);

/// Turns such layers back into their channels, and drops their tilesets. One stays tiles if it or its
/// tileset has been given anything that the channel could not hold, such as a flip or a retouched image.
/// False if there was none.
bool restore_channels(Document& document, TiledSource& source);

} // namespace hexscope::io::tiled
