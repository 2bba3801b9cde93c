#pragma once

#include <hexscope/map/document.hpp>
#include <hexscope/progress.hpp>

namespace hexscope {

struct LandPlan {
    static constexpr Coord max_sites = 17'000'000;
    static constexpr Coord max_peak = 256;
    static constexpr Coord max_scale = 16;

    /// The id of a channel of numbers. With 0, heights are guessed from the terrain: water is low, hills and
    /// mountains are high, and other land rises away from the shore.
    std::uint32_t heights = 0;

    Coord peak = 12;       ///< The layer of the highest cell.
    Coord depth = 3;       ///< The layers below layer 0, from 0 to `max_peak`.
    Coord scale = 1;       ///< How many sites wide each cell becomes. Heights are blended between cells.
    bool has_links = true; ///< Rivers, roads and other links are painted on the ground.
    Stacking stacking = Stacking::fcc();

    friend bool operator==(const LandPlan&, const LandPlan&) = default;
};

/// The channel of numbers that is named like a height, or else 0. O(channels).
std::uint32_t height_channel(const Document& document);

/// Roughly how many sites the land would have, if its mean height is a quarter of the peak's. Refuses more
/// than `max_sites`, a map that is empty or has layers, a measure out of range, and an id that is no channel
/// of numbers. O(chunks).
Result<Coord> check_land(const Document& document, const LandPlan& plan);

/// Turns a flat map into land. Each cell becomes an upright stack of soil over stone, and the top site has
/// the cell's values in every channel, and its markers. Water is level, in layer 0; so is the lowest land,
/// if there is no water. Links cannot climb, so they are removed.
///
/// Refused as `check_land` says, and once the land passes `max_sites`; the map is then unchanged. O(sites).
Status raise_land(Document& document, const LandPlan& plan, const KeepGoing& keep_going = {});

} // namespace hexscope
