#pragma once

#include "scene/theme.hpp"
#include "workspace/workspace.hpp"

// What is marked on the lattice. Both views draw the same marks, which is what keeps them linked.

namespace hexscope::scene {

/// A point in space, held near a site so that it is precise anywhere.
struct Place {
    Site site;
    Vector offset{};
};

enum class MarkShape {
    outline,
    ghost, ///< A see-through copy of the cell.
    dot,
    neighbor, ///< A dot that 2D draws as an arrowhead if it is above or below the layer.
    pivot,
    tint, ///< Nothing but its tint in 3D, and a wash in 2D.
};

struct Mark {
    Place place;
    MarkShape shape;
    Color color;
    double weight = 1;   ///< Of its line.
    double tint = 0;     ///< How much of its colour the site itself takes in 3D.
    std::string label{}; ///< For a dot.
    double degrees = 0;  ///< How far it has turned within the layer.
};

struct Stroke {
    std::vector<Place> points;
    Color color;
    double weight = 1;
    std::optional<workspace::View> only_in{};
};

struct LegendEntry {
    Color color;
    std::string text;
};

struct Marks {
    std::vector<Stroke> strokes; ///< Drawn first.
    std::vector<Mark> marks;
    std::vector<LegendEntry> legend;
};

Marks scene_marks(const workspace::Workspace& state);

// The parts of `scene_marks`.
void add_guides(const workspace::Workspace& state, const Theme& colors, Marks& marks);
void add_rotation_marks(const workspace::Workspace& state, const Theme& colors, Marks& marks);

} // namespace hexscope::scene
