#pragma once

#include "figure/picture.hpp"
#include "scene/frames.hpp"

namespace hexscope::figure {

/// What the 3D view shows under its overlay, from back to front, less whatever is hidden behind the rest.
/// Refused past 1,000,000 sites in view, or 150,000 shapes.
Result<Elements> draw_bodies(const scene::LatticeFrame& frame, const SiteColors& colors);

} // namespace hexscope::figure
