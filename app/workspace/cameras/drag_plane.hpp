#pragma once

#include "workspace/cameras/orbit_camera.hpp"

#include <hexscope/lattice/way.hpp>

namespace hexscope::app {

/// Keeps a drag in the 3D view on the plane where it began, whatever is built or dug meanwhile.
class DragPlane {
public:
    /// The plane through `anchor` that faces `way`. The mouse is at `pixel`, and stands for the anchor.
    DragPlane(const OrbitCamera& camera, glm::dvec2 pixel, Site anchor, Way way);

    /// Empty where the mouse is off the plane, or so near its horizon that a pixel would be many cells.
    [[nodiscard]] std::optional<Site> site_at(const OrbitCamera& camera, glm::dvec2 pixel) const;

    /// How many steps the mouse has gone out of the plane, as seen on the screen.
    [[nodiscard]] Coord steps_out(const OrbitCamera& camera, glm::dvec2 pixel) const;

private:
    Site anchor_;
    Way way_;
    glm::dvec2 grip_; ///< From the mouse to the anchor's centre.
};

} // namespace hexscope::app
