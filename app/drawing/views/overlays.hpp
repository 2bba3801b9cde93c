#pragma once

#include "drawing/overlay_widgets.hpp"
#include "workspace/workspace.hpp"

// What is painted over each view: marks, labels, axis arrows and captions.

namespace hexscope::app {

/// The features' marks, with the selection, the map's markers and the hover.
Marks view_marks(const Workspace& state);

/// An overlay before it is laid out. The window puts the parts in the view's corners, and a figure below it.
struct OverlayParts {
    Drawing marks; ///< What lies on the cells.

    RichText subject;                 ///< The layer, or the stacking.
    RichText convention;              ///< That of the labels; empty in 3D.
    std::vector<std::string> remarks; ///< What some signs mean.
    std::string advice;               ///< How to get a better view, which is of no use on paper.
    bool labels_fit = true;           ///< False if coordinates are wanted and the cells are too small.
    Coord names_left_out = 0;

    std::vector<LegendEntry> legend;
    bool is_legend_for_figures = false;
    std::optional<Compass> compass;
    std::vector<glm::dvec2> lasso;

    /// The subject, and any convention.
    [[nodiscard]] RichText caption() const;
};

/// The 2D view is shown once for each of these, side by side and with one camera.
std::vector<const Convention*> plane_conventions(const Workspace& state);

/// Writes in the cells of the 2D view, where they are large enough: coordinates, and any cost, number, text
/// or arrow. True if there was room for the coordinates.
bool add_cell_labels(Drawing& drawing, const Workspace& state, const Marks& marks,
                     const Convention& convention, Pen pen);

/// Draws the marks' insets and regions.
void add_cell_layers(Drawing& drawing, const Workspace& state, const Marks& marks, Pen pen);

OverlayParts plane_overlay_parts(const Workspace& state, double scale, const Convention& convention);
OverlayParts lattice_overlay_parts(const Workspace& state, double scale);
Compass lattice_compass(const Workspace& state, Pen pen);

/// Laid out for the window. Without `convention`, in the labels' convention.
Drawing plane_overlay(const Workspace& state, double scale, const Convention* convention = nullptr);
Drawing lattice_overlay(const Workspace& state, double scale);

} // namespace hexscope::app
