#pragma once

#include "drawing/art/art_view.hpp"
#include "drawing/tokens.hpp"

#include <hexscope/map/document.hpp>

namespace hexscope::app {

/// A name for each region of the visible channels of regions, on its cell that is nearest to its middle. A
/// large channel is sampled, so this is quick for any map.
std::vector<Marker> region_names(const Document& document);

struct Lettering {
    std::vector<Label> labels;
    std::vector<Area> taken; ///< By each label.
    Coord left_out = 0;      ///< Names in view for which there was no room.
};

/// Letters the map's names and `regions`, larger ones first, so that none overlaps another. On a screen the
/// smaller ones are left out as cells shrink. On a poster all grow with the cells, and stay within the
/// picture. Where there is room, they keep clear of the `signs` too.
Lettering letter_names(const Document& document, std::span<const Marker> regions, const ArtView& view,
                       bool is_poster, std::span<const Area> signs = {});

} // namespace hexscope::app
