#pragma once

#include "workspace/settings.hpp"

#include <optional>

// What can be asked of the algorithm tools.

namespace hexscope::workspace {

enum class Algorithm {
    // The Shapes panel.
    line,
    supercover,
    ring,
    spiral,
    wedge,
    hexagon,
    overlap,
    rectangle,
    rhombus,
    triangle,
    outline,
    // The Grid panel.
    diagonals,
    edges,
    reflections,
    edge_turn,
    corner_turn,
    multiply,
    parents,
    wrap,
    rounding,
    ring_array,
    // The Search panel.
    path,
    movement,
    distances,
    flow,
    flood,
    components,
    sight,
};

/// As lesson files spell them.
inline constexpr std::array<std::string_view, 28> algorithm_names{
    "line",      "supercover",  "ring",      "spiral",  "wedge",     "range",      "overlap",
    "rectangle", "rhombus",     "triangle",  "outline", "diagonals", "edges",      "mirrors",
    "edge-turn", "corner-turn", "multiply",  "parents", "wrap",      "rounding",   "ring-array",
    "path",      "movement",    "distances", "flow",    "flood",     "components", "sight"};

constexpr bool is_search(Algorithm algorithm) { return algorithm >= Algorithm::path; }

constexpr Panel panel_of(Algorithm algorithm) {
    if (is_search(algorithm)) {
        return Panel::search;
    }
    return algorithm < Algorithm::diagonals ? Panel::shapes : Panel::grid;
}

/// True if it takes a start as well as the cell under the mouse.
constexpr bool has_start(Algorithm algorithm) {
    return algorithm == Algorithm::path ||
           (algorithm < Algorithm::rounding && algorithm != Algorithm::outline &&
            algorithm != Algorithm::diagonals && algorithm != Algorithm::edges &&
            algorithm != Algorithm::parents);
}

/// True if it visits cells one by one, so that it can be played.
constexpr bool has_steps(Algorithm algorithm) {
    return is_search(algorithm) && algorithm <= Algorithm::flood;
}

enum class WrapKind { hexagon, cylinder, torus };

struct AlgorithmSetup {
    static constexpr Coord max_radius = 12;
    static constexpr Coord max_sight = 1000;

    Algorithm algorithm = Algorithm::line;
    Coord radius = 2;      ///< Of the overlapping ranges, the parents and the wrapped board.
    Coord wedge_width = 2; ///< In steps of 30°.
    WrapKind wrap = WrapKind::torus;
    bool uses_heuristic = true; ///< A* rather than Dijkstra's search.
    Coord budget = 6;
    Coord sight_radius = 8;
    std::optional<std::uint32_t> cost_channel{}; ///< An id; without, the topmost terrain decides.

    friend bool operator==(const AlgorithmSetup&, const AlgorithmSetup&) = default;
};

// clang-format off
/// Shows the search after so many cells, or at its end.
struct SeekSearch { std::optional<Coord> step; };
struct PlaySearch { bool plays; };
struct HoldCells { Site start; Site end; bool holds = true; };
// clang-format on

} // namespace hexscope::workspace
