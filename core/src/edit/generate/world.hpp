#pragma once

#include <hexscope/edit/generate.hpp>
#include <hexscope/search/paged_values.hpp>

#include <span>

// A world while it is being made. Each stage does to a cell's images what it does to the cell.

namespace hexscope::generate {

struct Plot {
    Hex cell;
    bool is_lone = false; ///< It has an image off the map.
    bool is_water = true;
    int height = 0; ///< In metres; below 0 under water.
    const Swatch* terrain = nullptr;
    const Swatch* feature = nullptr;
};

class World {
public:
    /// `ground` has the map's own palette, whose costs count.
    World(const Document& document, const Channel& ground, const WorldPlan& wanted, const Symmetry& symmetry);

    /// Null off the map.
    [[nodiscard]] Plot* at(Hex cell);
    [[nodiscard]] const Plot* at(Hex cell) const;
    [[nodiscard]] std::size_t place_of(const Plot& plot) const { return &plot - plots.data(); }

    /// Each once, and the cell itself first.
    [[nodiscard]] std::vector<Hex> images(Hex cell) const;

    /// A smooth field with features `size` cells wide. Each `purpose` gives another.
    [[nodiscard]] double field(Hex cell, std::uint64_t purpose, double size) const;

    /// From 0 to 1, and unrelated from cell to cell. It is the same at a cell's images.
    [[nodiscard]] double chance(Hex cell, std::uint64_t purpose) const;

    /// For each plot, the steps to the nearest for which `is_source` holds, or the number of plots.
    [[nodiscard]] std::vector<int> steps_from(const std::function<bool(const Plot&)>& is_source) const;

    /// The map's own terrain of that name, or else the land set's.
    [[nodiscard]] const Swatch* terrain(std::string_view name) const { return &terrains_.find(name)->second; }

    /// For each plot, a number from 1 that it shares with those that it is joined to; 0 unless `belongs`.
    [[nodiscard]] std::vector<std::size_t> parts(const std::function<bool(const Plot&)>& belongs) const;

    void add_with_images(LinkSet& links, Edge edge) const;

    WorldPlan plan;
    Coord layer = 0;
    ShortList<Isometry, 6> motions;
    std::vector<Plot> plots;
    LinkSet rivers;
    LinkSet roads;
    std::vector<Hex> starts;
    std::vector<Hex> towns; ///< With the starts.

private:
    Stacking stacking_;
    PagedValues<std::uint32_t> places_; ///< In `plots`, from 1.
    std::map<std::string, Swatch, std::less<>> terrains_;
};

// The stages, in order.

void raise_land(World& world);
void choose_terrain(World& world);
void run_rivers(World& world);
Status place_starts(World& world);
void found_towns(World& world);
Status lay_roads(World& world, const std::function<bool(double)>& report);
std::vector<Marker> name_places(const World& world);

} // namespace hexscope::generate
