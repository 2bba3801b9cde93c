#pragma once

namespace hexscope::app {

/// Widths before the display's scale, and shares.
struct Splitters {
    double sidebar_width = 192;
    double panel_width = 372;
    double plane_share = 0.52;
    double views_share = 0.48;
};

} // namespace hexscope::app
