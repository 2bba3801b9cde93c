#pragma once

#include "drawing/art/glyph.hpp"
#include "drawing/drawing.hpp"

#include <hexscope/hex/pixel.hpp>
#include <hexscope/map/channel.hpp>

// The files beside this one, embedded by the build. They describe their own format.
namespace hexscope::embedded {
std::string_view map_symbols();
std::string_view tool_icons();
} // namespace hexscope::embedded

namespace hexscope::app {

/// The built-in symbols, in the order of their file.
std::vector<std::string_view> symbol_names();

/// A terrain's symbol is in shades of its colour. A feature's has a pale rim, so that it shows on any
/// terrain, and is a disc if it has no symbol. Null if there is nothing to draw.
SharedGlyph symbol_glyph(const Swatch& swatch, bool is_feature);

/// A cell as it will look, for a palette or a legend.
std::vector<Stamp> swatch_sample(const Swatch& swatch, ChannelKind kind, Orientation top, glm::dvec2 at,
                                 double cell_size);

/// Requires a name in `icons.txt`.
Drawing tool_icon(std::string_view name, glm::dvec2 center, double size, Color color);

} // namespace hexscope::app
