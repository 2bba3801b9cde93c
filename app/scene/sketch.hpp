#pragma once

#include "scene/preview.hpp"

#include <hexscope/hex/edges.hpp>

namespace hexscope::scene {

/// Builds a preview from cells of the plane, in the layer of the cell under the mouse.
class Sketch {
public:
    static constexpr Coord most_cells = 6000;

    explicit Sketch(const workspace::Workspace& workspace);

    const workspace::Workspace& state;
    const Theme& colors;
    const workspace::AlgorithmSetup& setup;
    const Hex start;
    const Hex end;
    Preview preview;

    [[nodiscard]] Site site(Hex cell) const;

    /// The point `numerator / denominator`.
    [[nodiscard]] Place place(Hex numerator, Coord denominator = 1) const;
    [[nodiscard]] Place place(Corner corner) const { return place(corner.thirds, 3); }
    [[nodiscard]] explain::RichText name(Hex cell) const { return site_name(state, site(cell)); }

    /// False, with a word in the panel, if there are too many to draw.
    bool has_room(Coord count);

    /// The answer: washed, outlined and counted.
    void region(std::span<const Hex> cells);
    void region(std::span<const Site> sites);
    void wash(Hex cell, Color color, double strength = 0.6);
    void border(std::span<const Hex> cells, Color color, double weight = 2.5);
    void segment(Place from, Place to, Color color, double weight = 2);
    void arrow(Place from, Place to, Color color);
    void edge(Edge edge, Color color, double weight);
    void point(Place at, Color color, std::string label = "");
    void note(Hex cell, std::string text);
    void fact(std::string title, explain::RichText value);
    void legend(Color color, std::string text);

private:
    Family family_;
    Coord layer_;
};

/// "{3, -1}", or with a layer "{3, -1, 2}".
std::string code_of(Hex cell);
std::string code_of(Site site);

/// Clockwise from direction 0.
double degrees_toward(Hex step);

void sketch_shape(Sketch& sketch);
void sketch_grid(Sketch& sketch);
void sketch_rounding(Sketch& sketch);
void sketch_ring_array(Sketch& sketch);
Preview search_preview(const workspace::Workspace& state);

} // namespace hexscope::scene
