#pragma once

#include "figure/page.hpp"

namespace hexscope::app::figure {

/// Gives the picture its sheets, turned whichever way needs fewer. Neighbours overlap by 10 mm, and both have
/// the same crosses there to line up. Refuses more than 400.
Status spread_over_sheets(Picture& picture, Paper paper);

/// Draws where the sheets lie on the whole picture, in place of them.
void outline_sheets(Picture& picture);

} // namespace hexscope::app::figure
