#pragma once

#include "scene/furniture.hpp"

#include <optional>
#include <string>
#include <vector>

// What is painted over each view: marks, labels, axis arrows and captions.

namespace hexscope::scene {

/// An overlay before it is laid out. The window puts the parts in the view's corners, and a figure below it.
struct OverlayParts {
    Drawing marks; ///< What lies on the cells.

    explain::RichText subject;        ///< The layer, or the stacking.
    explain::RichText convention;     ///< That of the labels; empty in 3D.
    std::vector<std::string> remarks; ///< What some signs mean.
    std::string advice;               ///< How to get a better view, which is of no use on paper.
    bool labels_fit = true;           ///< False if coordinates are wanted and the cells are too small.

    std::vector<LegendEntry> legend;
    std::optional<Compass> compass;

    /// The subject, and any convention.
    [[nodiscard]] explain::RichText caption() const;
};

/// The 2D view is shown once for each of these, side by side and with one camera.
std::vector<const Convention*> plane_conventions(const workspace::Workspace& state);

OverlayParts plane_overlay_parts(const workspace::Workspace& state, double scale, const Convention& form);
OverlayParts lattice_overlay_parts(const workspace::Workspace& state, double scale);

/// Laid out for the window. Without `form`, in the labels' convention.
Drawing plane_overlay(const workspace::Workspace& state, double scale, const Convention* form = nullptr);
Drawing lattice_overlay(const workspace::Workspace& state, double scale);

} // namespace hexscope::scene
