#pragma once

#include "workspace/cameras/plane_camera.hpp"
#include "workspace/cameras/volume.hpp"
#include "workspace/cameras/walker.hpp"
#include "workspace/selection.hpp"

namespace hexscope::app {

// What can be asked of the two views. Pixels are the framebuffer's, from a view's top left.
// clang-format off
struct SetScale { double scale; };
struct ResizeView { View view; glm::dvec2 size; };
struct Pan { View view; glm::dvec2 pixels; };
struct Zoom { View view; glm::dvec2 pixel; double factor; };
struct Orbit { glm::dvec2 pixels; };
struct Fit {};
struct LookAlong { Family family; };
struct ResetOrbit {};
struct Aim { double yaw_degrees; double pitch_degrees; bool glides = false; };
struct LookFrom { Vector side; }; ///< From the other side, if it looks from that one already.
struct OrbitAbout { Site site; }; ///< On a walk, goes there.
struct Walk { std::optional<Site> from; }; ///< Without a site, goes back to orbiting.

/// Whatever the view's size. `middle` is q and r in 2D, and a position in 3D.
struct PlaceCamera { View view; Vector middle; double cells_across; };
struct Advance { double seconds; }; ///< Moves animations on.
// clang-format on

/// The two cameras, the active layer that links them, and the extent of what they look at.
/// A view keeps its content fitted through resizes until the user moves it.
class Views {
public:
    explicit Views(Coord texture_side_limit) : side_limit_(texture_side_limit) {}

    [[nodiscard]] const PlaneCamera& plane() const { return plane_; }
    [[nodiscard]] const OrbitCamera& orbit() const { return orbit_; }
    [[nodiscard]] const Slicing& slicing() const { return slicing_; }
    [[nodiscard]] const Volume& volume() const { return volume_; }
    [[nodiscard]] const std::vector<Site>& hull() const { return hull_; }
    [[nodiscard]] Coord side_limit() const { return side_limit_; }

    /// True if the map has one layer, or none.
    [[nodiscard]] bool is_flat() const;

    /// The first and last layer of the active family that hold anything.
    [[nodiscard]] std::pair<Coord, Coord> layer_range() const;

    /// Empty beyond the range of cells.
    [[nodiscard]] Hover probe_plane(glm::dvec2 pixel) const;

    /// Where a view draws a site's centre, or would. Empty behind the eye.
    [[nodiscard]] std::optional<glm::dvec2> pixel_of(View view, Site site) const;

    /// False if the site is in a layer that the view leaves out or fades.
    [[nodiscard]] bool shows(View view, Site site) const;

    /// Starts afresh on another document.
    void open(const Document& document, Family upright);

    /// Follows an edit, leaving the cameras where they are.
    void follow(const Document& document);

    /// If the family changes, the active layer becomes the one through `keep`.
    void set_slicing(Slicing slicing, std::optional<Site> keep);
    void set_projection(Orientation orientation, bool orthographic);

    /// Draws the 2D view's hexagons in these proportions, in place of the map's own.
    void stretch_cells(std::optional<glm::dvec2> stretch);

    /// Makes the site's layer active and centres both views on it.
    void go_to(Site site);

    /// Makes the first site's layer active, and fits both views to the sites with some cells around them.
    void zoom_to(std::span<const Site> sites);

    /// Zooms the 2D view out, if need be, to show these cells in the stacking's own layers.
    void reveal(std::span<const Hex> cells);

    void apply(const SetScale& action);
    void apply(const ResizeView& action);
    void apply(const Pan& action);
    void apply(const Zoom& action);
    void apply(const Orbit& action);
    void apply(const Fit& action);
    void apply(const LookAlong& action);
    void apply(const ResetOrbit& action);
    void apply(const Aim& action);
    void apply(const PlaceCamera& action);
    void apply(const LookFrom& action);
    void apply(const OrbitAbout& action);
    void apply(const Walk& action);
    void apply(const Steering& steering);

    [[nodiscard]] Aim aim() const;
    [[nodiscard]] PlaceCamera place_of(View view) const;
    [[nodiscard]] bool is_gliding() const {
        return glide_ || homing_ || (walk_ && walk_->walker.is_moving());
    }
    void apply(const Advance& action);

private:
    void let_go();
    void stop_walking();
    void widen_for_walk();
    void refit();
    void return_to_content();
    [[nodiscard]] SiteBox wanted_box() const;
    void update_volume();
    void update_stretch();
    [[nodiscard]] double shift(Coord layer) const;

    /// The turn that lines the 3D view up with the 2D one.
    [[nodiscard]] double plane_yaw(Family family) const;

    Coord side_limit_;
    double scale_ = 1;
    Document document_;
    std::vector<Site> hull_;
    // These hold through resizes, until the user moves a view.
    std::vector<Site> zoomed_to_;
    std::array<std::optional<PlaceCamera>, 2> placed_;

    struct Glide {
        Aim from;
        Aim to;
        double seconds = 0;
        double pause = 0.4;
        double end = 2.6;
    };
    std::optional<Glide> glide_;
    std::optional<Site> homing_; ///< The target is on its way there.

    struct Walking {
        Walker walker;
        OrbitCamera before;
        bool was_fitted;
    };
    std::optional<Walking> walk_;
    std::optional<glm::dvec2> given_stretch_;
    Volume volume_;
    Slicing slicing_;
    PlaneCamera plane_;
    OrbitCamera orbit_;
    Family natural_upright_ = Family::a;
    bool plane_fitted_ = true;
    bool orbit_fitted_ = true;
};

} // namespace hexscope::app
