#pragma once

#include <hexscope/edit/symmetry.hpp>

#include <functional>

namespace hexscope {

enum class Landform { continents, islands, lakes };

struct WorldPlan {
    static constexpr Coord max_cells = Coord{1} << 21U;

    std::uint64_t seed = 1;
    Landform landform = Landform::continents;
    double land = 0.56;      ///< The share of the cells that are dry, from 0.1 to 0.95.
    double mountains = 0.09; ///< The share of the land, from 0 to 0.3.
    double warmth = 0;       ///< From -1, which is mostly snow and pines, to 1.
    double wetness = 0;      ///< From -1, which is mostly scrub and sand, to 1.
    double rivers = 0.5;     ///< How many, from 0 to 1.
    double towns = 0.5;      ///< How many, from 0 to 1.
    Coord players = 2;       ///< From 0 to 16. With a symmetry it is rounded to whole sets of images.

    friend bool operator==(const WorldPlan&, const WorldPlan&) = default;
};

/// The share of land that suits it. O(1).
constexpr double usual_land(Landform landform) {
    return landform == Landform::islands ? 0.33 : landform == Landform::lakes ? 0.86 : 0.56;
}

/// Makes a world on the cells of a flat map, in place of its terrain, features, links, names and starts. Its
/// heights, in metres, go in a hidden channel named "height".
///
/// - Each river runs downhill to water, where a corner's height is the mean of its three cells'.
/// - All but the names has the symmetry. A cell that has an image off the map becomes water.
/// - Roads join the towns of each land. Starts can reach each other, by fords and passes if need be.
///
/// Refuses a map that is empty, has layers or passes `max_cells`, and one with no room for the starts. The
/// map is then unchanged. `report` gets the fraction done, and ends the work early by returning false.
/// Requires `fits_grid`. O(cells × log cells), and a search for each town.
Status generate_world(Document& document, const WorldPlan& plan, const Symmetry& symmetry = {},
                      const std::function<bool(double)>& report = {});

} // namespace hexscope
