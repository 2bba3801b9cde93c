#pragma once

#include <hexscope/map/document.hpp>

#include <span>

namespace hexscope {

enum class MapShape { hexagon, rectangle, rhombus, triangle };

/// The outline of a map, the same in each of its layers.
struct MapPlan {
    static constexpr Coord max_cells = Coord{1} << 28U;

    MapShape shape = MapShape::rectangle;
    Coord width = 21; ///< A hexagon's radius, or a triangle's side.
    Coord height = 21;
    Coord layers = 1;
    Orientation top = Orientation::pointy;
    Stacking stacking = Stacking::fcc();
    std::size_t palette_set = 0; ///< Which of `palette_sets`.

    friend bool operator==(const MapPlan&, const MapPlan&) = default;
};

/// How many cells it has. Refuses a size below 1, and more than `max_cells`. O(1).
Result<Coord> count_cells(const MapPlan& plan);

/// A map of its palette set's ground. A rectangle starts at column 0 of row 0, and a hexagon is centred on
/// the origin. Refused as `count_cells` says. O(cells).
Result<Document> new_map(const MapPlan& plan);

/// Gives a map the plan's outline, keeping its own top and stacking, and each cell's coordinates. A hexagon
/// keeps the map's middle, and the others its top left. What lies outside is removed, and cells beyond the
/// old bounds take the commonest value of the lowest channel. A rectangle has the convention's
/// `rectangle_stagger`. Refused as `count_cells` says. O(old and new cells).
Status resize_map(Document& document, const MapPlan& plan);

/// Removes everything but those sites, from every channel. Coordinates stay, so nothing distorts. Refuses an
/// empty list. O(sites + values).
Status crop_map(Document& document, std::span<const Site> sites);

} // namespace hexscope
