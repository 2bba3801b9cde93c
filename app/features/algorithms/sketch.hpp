#pragma once

#include "drawing/views/readouts.hpp"
#include "features/algorithms/algorithm_tools.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

namespace hexscope::app::algorithms {

/// What the chosen algorithm tool shows, in the views and in its panel.
struct Preview {
    Marks marks;
    std::vector<Fact> facts;
    std::string code;        ///< The library call that gives it.
    std::vector<Site> cells; ///< For "Select these cells"; empty if there are too many to draw.
    std::string problem;
};

Preview algorithm_preview(const Workspace& state);

/// Builds a preview. Cells of the plane lie in the layer of the cell under the mouse.
struct Sketch {
    static constexpr Coord most_cells = 6000;

    const Workspace& state;
    const AlgorithmTools& tools = algorithm_tools(state);
    const Theme& colors = state.theme();
    const AlgorithmSetup& setup = tools.setup();
    const Family family = state.slicing().family;
    const Coord layer = to_slice(tools.end(), family).layer;
    const Hex start = to_slice(tools.start(), family).cell();
    const Hex end = to_slice(tools.end(), family).cell();
    Preview preview{};

    [[nodiscard]] Site site(Hex cell) const { return from_slice(in_layer(cell, layer), family); }

    /// Of the rectangles that the labels' convention makes.
    [[nodiscard]] Stagger stagger() const {
        return state.display().convention->rectangle_stagger(state.display().orientation);
    }

    /// The point `numerator / denominator`.
    [[nodiscard]] Place place(Hex numerator, Coord denominator = 1) const;
    [[nodiscard]] Place place(Corner corner) const { return place(corner.thirds, 3); }
    [[nodiscard]] RichText name(Hex cell) const { return site_name(state, site(cell)); }

    /// The result: tinted, outlined and counted.
    void region(std::span<const Hex> cells);
    void region(std::span<const Site> sites);
    void mark(Site at, MarkShape shape, Color color, double weight, double strength);
    void tint(Hex cell, Color color, double part = 0.6) { mark(site(cell), MarkShape::tint, color, 1, part); }
    void outline(Site at, Color color, double strength) { mark(at, MarkShape::outline, color, 3, strength); }
    void border(std::span<const Hex> cells, Color color, double weight = 2.5);
    void segment(Place from, Place to, Color color, double weight = 2, bool has_head = false);
    void arrow(Place from, Place to) { segment(from, to, colors.selection, 2, true); }
    void edge(Edge edge, Color color, double weight);
    void point(Place at, Color color, std::string label = "");
    void note(Hex cell, std::string text) { preview.marks.notes[site(cell)] = std::move(text); }
    void fact(const std::string& title, const RichText& value) { preview.facts.push_back({title, value}); }
    void legend(Color color, std::string text) { preview.marks.legend.push_back({color, std::move(text)}); }
};

// Values as C++ spells them.
inline std::string code_of(Hex cell) { return fmt::format("{{{}, {}}}", cell.q, cell.r); }
inline std::string code_of(Site site) { return fmt::format("{{{}, {}, {}}}", site.q, site.r, site.layer); }
inline std::string code_of(Coord number) { return std::to_string(number); }
inline std::string code_of(std::string_view code) { return std::string(code); }
std::string code_of(Stagger stagger);

/// "hexagon({3, -1}, 2)".
std::string call_code(const std::string& function, const auto&... arguments) {
    return function + '(' + join(std::array{code_of(arguments)...}, ", ", std::identity()) + ')';
}

/// Clockwise from direction 0.
double degrees_toward(Hex step);

void sketch_line(Sketch& sketch);
void sketch_supercover(Sketch& sketch);
void sketch_overlap(Sketch& sketch);
void sketch_outline(Sketch& sketch);
void sketch_area(Sketch& sketch);
void sketch_diagonals(Sketch& sketch);
void sketch_edges(Sketch& sketch);
void sketch_reflections(Sketch& sketch);
void sketch_edge_turn(Sketch& sketch);
void sketch_corner_turn(Sketch& sketch);
void sketch_multiply(Sketch& sketch);
void sketch_parents(Sketch& sketch);
void sketch_wrap(Sketch& sketch);
void sketch_rounding(Sketch& sketch);
void sketch_ring_array(Sketch& sketch);
void sketch_search(Sketch& sketch); ///< Shows the result of the job that runs it.

/// False unless the ends are in different layers and the tool has a meaning there.
bool sketch_across_layers(Sketch& sketch);

} // namespace hexscope::app::algorithms
