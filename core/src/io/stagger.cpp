#include "stagger.hpp"

#include <hexscope/map/extent.hpp>

#include <algorithm>

namespace hexscope::io {

bool same_numbers(const Convention& a, const Convention& b) {
    // Each convention is linear but for the parity of a row or a column, so a small patch settles it.
    for (Coord i = 0; i < 16; ++i) {
        const Site site{i % 4 - 2, i / 4 - 2};
        const Coordinates first = a.write(site);
        const Coordinates second = b.write(site);
        if (!std::equal(first.begin(), first.end(), second.begin(), second.end())) {
            return false;
        }
    }
    return true;
}

const Convention& stagger_for(const Convention& form, Orientation top) {
    for (const char* name : {"odd-r", "even-r", "odd-q", "even-q"}) {
        if (same_numbers(form, convention(name))) {
            return convention(name);
        }
    }
    return convention(top == Orientation::flat ? "odd-q" : "odd-r");
}

Frame joined(Frame a, Frame b) {
    if (a.width == 0 || a.height == 0) {
        return b;
    }
    if (b.width == 0 || b.height == 0) {
        return a;
    }
    const Coord x = std::min(a.x, b.x);
    const Coord y = std::min(a.y, b.y);
    return {x, y, std::max(a.x + a.width, b.x + b.width) - x, std::max(a.y + a.height, b.y + b.height) - y};
}

Frame value_bounds(Document document, const Convention& stagger) {
    for (Channel& channel : document.channels) {
        channel.visible = true;
    }
    Frame bounds;
    for (const Site site : hull_sites(document)) {
        const Coordinates at = stagger.write(site);
        bounds = joined(bounds, {at[0], at[1], 1, 1});
    }
    return bounds;
}

std::optional<Frame> frame_in(const Document& document, const Convention& stagger) {
    return same_numbers(*document.convention, stagger) ? document.frame : std::nullopt;
}

} // namespace hexscope::io
