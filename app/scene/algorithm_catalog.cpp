#include "scene/algorithm_catalog.hpp"

namespace hexscope::scene {

std::span<const AlgorithmEntry> algorithm_catalog() {
    using enum workspace::Algorithm;
    static constexpr auto entries = std::to_array<AlgorithmEntry>({
        {line, "Line",
         "The cells nearest to evenly spaced points. A point on an edge is a tie, and goes to the larger q, "
         "then r, so the line is the same both ways."},
        {supercover, "Supercover",
         "Every cell that the segment touches, even at a corner. Use it where nothing may slip through."},
        {ring, "Ring",
         "The cells as many steps away as the end. Ring k has 6k cells; between layers it is a shell."},
        {spiral, "Spiral",
         "The centre, then ring after ring: the order in which to look for the nearest something."},
        {wedge, "Wedge",
         "Part of a spiral between two angles, in steps of 30°: a breath weapon, or a cone of sight."},
        {hexagon, "Range",
         "The cells within so many steps. Each of q, r and s stays within that of the centre's."},
        {overlap, "Overlap",
         "The cells that two ranges share. Intersect the bounds on q, r and s; no cell has to be tested."},
        {rectangle, "Rectangle", "Columns and rows of offset coordinates, between two corners."},
        {rhombus, "Rhombus", "Bounds on q and r alone: the shape of a plain 2D array of axial cells."},
        {triangle, "Triangle", "One bound on each of q, r and s."},
        {outline, "Outline",
         "The closed loops of edges around a region, holes included. Here the region is the patch under the "
         "mouse."},
        {diagonals, "Diagonals",
         "The six cells beyond the corners. Each is the sum of two neighbouring directions, and two steps "
         "away."},
        {edges, "Edges",
         "Edges and corners are types of their own, equal whichever cell names them. Point near one."},
        {reflections, "Mirrors",
         "Six mirrors pass through a cell: three along rows and three through corners. Each swaps two of q, "
         "r and s, and three negate them too."},
        {edge_turn, "Edge turn",
         "The grid turns 180° about the middle of an edge. Click near the edge to turn about."},
        {corner_turn, "Corner turn",
         "The grid turns 120° about a corner. Click near the corner to turn about."},
        {multiply, "Multiply",
         "Multiplying by a cell, as triplex numbers, turns and scales the grid onto itself."},
        {parents, "Parents",
         "Hexagons of cells tile the plane, and are themselves the cells of a coarser grid: chunks without "
         "corners."},
        {wrap, "Wrap", "A board whose edges are joined. The shortest way may cross a seam."},
        {rounding, "Rounding",
         "From pixel to cell. Rounding q and r separately gives each cell a rhombus, and so goes wrong near "
         "the corners."},
        {ring_array, "Ring array",
         "Neighbours from ring and position alone. From ring 10 on, crosses mark the cells that a "
         "floating-point test takes for corners."},
        {path, "Path",
         "The cheapest way, counting the cost of each cell entered. Of equally cheap ways, it keeps nearest "
         "to the straight line."},
        {movement, "Movement", "Every cell that can be reached within a budget."},
        {distances, "Distances", "The cost of reaching each cell from the nearest source."},
        {flow, "Flow",
         "For each cell, the next step toward the nearest goal. One search steers any number of units."},
        {flood, "Flood", "The connected cells that hold the same value, nearest first."},
        {components, "Components",
         "The separate parts of the open ground. There is a path between two cells only if they share a "
         "colour."},
        {sight, "Sight", "Exact shadow casting within one layer. Whoever you can see can see you."},
    });
    return entries;
}

} // namespace hexscope::scene
