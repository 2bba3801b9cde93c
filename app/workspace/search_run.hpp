#pragma once

#include "workspace/algorithm_setup.hpp"

#include <hexscope/map/site_colors.hpp>
#include <hexscope/map/terrain.hpp>

#include <functional>

namespace hexscope::workspace {

/// Everything that decides what a search shows, but the map.
struct SearchQuestion {
    AlgorithmSetup setup;
    std::vector<Site> sources;
    Site goal;
    std::optional<Coord> step; ///< Stop after so many cells.

    friend bool operator==(const SearchQuestion&, const SearchQuestion&) = default;
};

struct CellReading {
    std::optional<double> cost{}; ///< For components, the size of the cell's own.
    std::optional<Site> predecessor{};
    bool is_frontier = false;
};

/// A search, stopped at some step.
struct SearchAnswer {
    static constexpr Color frontier_color = rgb(0xFF7A59);
    static constexpr Color light_color = rgb(0xFFE98A);
    static constexpr Color shadow_color = rgb(0x0B0D14);

    SearchQuestion question;
    Tint wash{};
    std::function<CellReading(Site)> read{};
    std::vector<Site> path{}; ///< To the goal, or so far to the cell being visited.
    std::optional<Site> current{};
    std::optional<double> cost{}; ///< Of the path to the goal.
    double dearest = 0;           ///< The cost at the light end of the colour ramp.
    Coord visited = 0;
    Coord frontier = 0;
    Coord parts = 0;
    bool is_finished = true;
    double milliseconds = 0;
    std::string problem{};
};

/// Runs the search afresh, which is what lets it be stepped either way. `report` gets the fraction done, and
/// cancels by returning false.
SearchAnswer run_search(const Document& document, const Terrain& terrain, const SearchQuestion& question,
                        const std::function<bool(double)>& report);

} // namespace hexscope::workspace
