#pragma once

#include "features/modes.hpp"
#include "workspace/choices.hpp"

// The algorithm tools, and what can be asked of them.

namespace hexscope::app::algorithms {

inline constexpr Panel shapes_panel{.name = "shapes", .mode = &algorithms_mode, .is_optional = true};
inline constexpr Panel grid_panel{.name = "grid", .mode = &algorithms_mode, .is_optional = true};
inline constexpr Panel search_panel{"search", &algorithms_mode};

// clang-format off
enum class Algorithm {
    line, supercover, ring, spiral, wedge, hexagon, overlap, rectangle, rhombus, triangle, outline,
    diagonals, edges, reflections, edge_turn, corner_turn, multiply, parents, wrap, rounding, ring_array,
    path, movement, distances, flow, flood, components, sight,
};
// clang-format on

enum class WrapKind { hexagon, cylinder, torus };
inline const Choices<WrapKind> wrap_choices{{WrapKind::hexagon, "Hexagon", "", "hexagon"},
                                            {WrapKind::cylinder, "Cylinder", "", "cylinder"},
                                            {WrapKind::torus, "Torus", "", "torus"}};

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
/// As a lesson sets the tools. `end` has one site, to hold it, or none.
struct ToolScene { AlgorithmSetup setup{}; Site start{}; std::vector<Site> end{}; bool opens_panel = false; };
// clang-format on

struct Sketch;

/// The cells that a tool takes, beside the one under the mouse.
enum class Takes { nothing, start, more_sources };

/// What an algorithm tool is called, and what it does.
struct AlgorithmRow {
    Algorithm algorithm;
    std::string_view key; ///< As lesson files spell it.
    const char* name;
    const Panel* panel;
    Takes takes;
    void (*sketch)(Sketch&);
    const char* summary;
    bool has_steps = false; ///< It visits cells one by one, so that it can be played.
};

std::span<const AlgorithmRow> algorithm_table();
const AlgorithmRow& row_of(Algorithm algorithm);

inline bool is_search(Algorithm algorithm) { return row_of(algorithm).panel == &search_panel; }
inline bool has_start(Algorithm algorithm) { return row_of(algorithm).takes == Takes::start; }
inline bool has_more_sources(Algorithm algorithm) { return row_of(algorithm).takes == Takes::more_sources; }

} // namespace hexscope::app::algorithms
