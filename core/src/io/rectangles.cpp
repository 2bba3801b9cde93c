#include "rectangles.hpp"

#include <hexscope/map/extent.hpp>

#include <algorithm>

namespace hexscope::io {

const Convention& offset_convention_for(const Convention& convention, Orientation top) {
    const Stagger odd = top == Orientation::flat ? Stagger::odd_q : Stagger::odd_r;
    return offset_convention(convention.is_plain_offset() ? *convention.stagger : odd);
}

MapRectangle joined(MapRectangle a, MapRectangle b) {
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

MapRectangle value_bounds(Document document, const Convention& convention) {
    for (Channel& channel : document.channels) {
        channel.visible = true;
    }
    MapRectangle bounds;
    for (const Site site : hull_sites(document)) {
        const Coordinates at = convention.write(site);
        bounds = joined(bounds, {at[0], at[1], 1, 1});
    }
    return bounds;
}

std::optional<MapRectangle> rectangle_in(const Document& document, const Convention& convention) {
    return same_numbers(*document.convention, convention) ? document.rectangle : std::nullopt;
}

} // namespace hexscope::io
