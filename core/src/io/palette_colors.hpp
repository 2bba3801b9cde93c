#pragma once

#include <hexscope/map/channel.hpp>

// Colours that a palette's names ask for.
namespace hexscope::io {

/// True if every name in its palette is a colour such as `#f7ab2d` or `rgb(247, 171, 45)`.
bool holds_colors(const Channel& channel);

/// If it `holds_colors`, gives each name its colour.
void take_css_colors(Channel& channel);

/// Each name that is a kind of ground gets its colour, unless another has taken that.
std::shared_ptr<const Palette> with_ground_colors(Palette palette);

} // namespace hexscope::io
