#include "drawing/marks.hpp"

#include <hexscope/lattice/stacking.hpp>
#include <hexscope/map/extent.hpp>

namespace hexscope::app {

Ghost::Ghost(const Stacking& stacking, ValueGrid sites, Color color) : document{stacking} {
    document.add_channel({.name = "", .palette = std::make_shared<Palette>(Palette{{1, {"", color}}})})
        .values = std::move(sites);
    hull = hull_sites(document);
}

void add_route(std::span<const Site> sites, Color color, Marks& marks) {
    constexpr std::size_t longest_piece = 1000;
    for (std::size_t i = 1; i < sites.size(); ++i) {
        const bool goes_on = i > 1 && sites[i].layer == sites[i - 1].layer &&
                             sites[i].layer == sites[i - 2].layer &&
                             marks.strokes.back().points.size() < longest_piece;
        if (!goes_on) {
            marks.strokes.push_back({{{sites[i - 1]}}, color, 3});
        }
        marks.strokes.back().points.push_back({sites[i]});
    }
}

void add_border(std::span<const Hex> cells, Coord layer, Color color, Marks& marks) {
    add_outlines(outlines(cells), layer, color, marks);
}

void add_outlines(std::span<const Outline> loops, Coord layer, Color color, Marks& marks) {
    for (const Outline& loop : loops) {
        Stroke stroke{{}, color, 2, View::plane};
        for (const Corner corner : loop.corners) {
            const Hex cell = cells_of(corner)[0];
            stroke.points.push_back({in_layer(cell, layer), thirds_to_vector(corner.thirds - cell * 3, 0)});
        }
        stroke.points.push_back(stroke.points.front());
        marks.strokes.push_back(std::move(stroke));
    }
}

} // namespace hexscope::app
