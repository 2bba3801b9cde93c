#pragma once

#include "drawing/art/glyph.hpp"

#include <hexscope/io/artist.hpp>

// Vector art as pixels: for the window, and for the pictures that formats write.

namespace hexscope::app::figure {

/// On a clear ground.
io::Image image_of_stamps(std::span<const Stamp> stamps, glm::ivec2 size);

/// The same for the part from `low` on, with each colour multiplied by its alpha.
io::Image premultiplied_image(std::span<const Stamp> stamps, glm::dvec2 low, glm::ivec2 size);

extern const io::Artist artist;

} // namespace hexscope::app::figure
