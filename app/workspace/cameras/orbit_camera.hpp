#pragma once

#include <hexscope/lattice/ray_walk.hpp>
#include <hexscope/lattice/slicing.hpp>

#include <glm/vec2.hpp>

#include <span>

namespace hexscope::app {

struct ViewAxes {
    Vector right;
    Vector up;
    Vector forward;
};

struct Projected {
    glm::dvec2 pixel;
    double scale; ///< Pixels per sphere diameter there.
    double depth; ///< Beyond the target.
};

/// The one transform behind 3D drawing and picking. Points are relative to the centre of
/// `space.origin`, which follows the target. Pixels are the framebuffer's, from the view's top left.
struct OrbitCamera {
    static constexpr double min_zoom = 0.05;
    static constexpr double max_zoom = 2000;

    LatticeSpace space{};
    glm::dvec2 viewport{320, 240};
    Vector target{};            ///< Before the spread is applied.
    Family upright = Family::a; ///< The layers that look level.
    double yaw = 0.35;
    double pitch = 0.5; ///< From the level; at π/2 the layers look as they do in 2D.
    double zoom = 40;   ///< Pixels per sphere diameter, at the target.
    bool orthographic = false;

    /// The eye is then 1 behind the target, and the zoom follows the viewport.
    bool walking = false;
    double walk_yaw = 0; ///< When the walk began.

    [[nodiscard]] ViewAxes axes() const;

    /// The normal of the layers that look level.
    [[nodiscard]] Vector upward() const;

    /// Toward the light. It stays over the viewer's left shoulder, except on a walk.
    [[nodiscard]] Vector sun() const;

    /// One over the distance from the eye to the target; 0 if orthographic.
    [[nodiscard]] double convergence() const;

    /// Before the spread. Requires a camera that is not orthographic.
    [[nodiscard]] Vector eye() const;
    void place_eye(Vector eye);

    /// Its origin is level with the target, and `eye` is the distance along it to the eye.
    struct Sight {
        Ray ray;
        double eye;
    };
    [[nodiscard]] Sight sight_through(glm::dvec2 pixel) const;

    /// Empty at and behind the eye.
    [[nodiscard]] std::optional<Projected> project(Vector point) const;

    void orbit(glm::dvec2 pixels);

    /// Turns about the eye, as a head does.
    void look(glm::dvec2 pixels);
    void pan(glm::dvec2 pixels);
    void zoom_about(glm::dvec2 pixel, double factor);
    void center_on(Site site);
    void fit(std::span<const Site> sites, double largest_zoom);

    friend bool operator==(const OrbitCamera&, const OrbitCamera&) = default;
};

} // namespace hexscope::app
