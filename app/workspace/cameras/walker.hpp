#pragma once

#include "workspace/cameras/orbit_camera.hpp"

#include <glm/vec3.hpp>

#include <functional>

namespace hexscope::app {

/// The keys that are held: -1, 0 or 1 for right, forward and up.
struct Steering {
    glm::ivec3 way{0};
    bool runs = false;

    friend bool operator==(const Steering&, const Steering&) = default;
};

/// Carries a camera's eye along the ground and through caves, but never into a solid site.
class Walker {
public:
    using IsSolid = std::function<bool(Site)>;

    /// Stands the camera at `start`, or at the first open site above it.
    Walker(OrbitCamera& camera, Site start, const IsSolid& is_solid);

    [[nodiscard]] bool is_moving() const {
        return steering.way != glm::ivec3(0) || !has_landed_ || stride != 0;
    }
    void advance(OrbitCamera& camera, double seconds, const IsSolid& is_solid);

    /// The ground may have changed.
    void unsettle() { has_landed_ = false; }

    Steering steering;
    double stride = 0; ///< Still to be walked forward, from the wheel.

private:
    bool is_flying_ = false; ///< Rising or sinking by the keys turns gravity off, until the ground is met.
    bool has_landed_ = false;
};

} // namespace hexscope::app
