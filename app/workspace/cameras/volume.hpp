#pragma once

#include "workspace/cameras/orbit_camera.hpp"
#include "workspace/settings.hpp"

namespace hexscope::app {

/// In pixels. Smaller sites are drawn as plain cells, since the gaps between spheres would shimmer.
inline constexpr double least_shaped_zoom = 2;

/// From a site's centre to just past the farthest point of its body.
constexpr double body_reach(Body body) { return body == Body::cell ? 0.77 : 0.52; }

/// Sticks about a pixel wide are only a haze, through which some rays would go far. Drawing and picking then
/// stop in this filled cell along the ray, counted from 1.
inline std::optional<int> most_cells_passed(Body body, const OrbitCamera& camera) {
    return body == Body::ball_and_stick && camera.zoom < 14 ? std::optional(6) : std::nullopt;
}

/// The space between two planes across `normal`.
struct Slab {
    Vector normal;
    double low;
    double high;

    friend bool operator==(const Slab&, const Slab&) = default;
};

/// Tight bounds around sites, so that rays start and stop near them.
struct Fence {
    static constexpr std::size_t slab_count = 16;

    std::array<Slab, slab_count> slabs{};

    // A ball, before any spread.
    Vector middle;
    double radius = 0;

    /// Where a ray is between all the slabs' planes. It misses if the first is the larger.
    [[nodiscard]] std::pair<double, double> span(Ray ray) const;

    /// The slab across a family's layers.
    [[nodiscard]] const Slab& across(Family family) const;

    friend bool operator==(const Fence&, const Fence&) = default;
};

/// The part of a document that the 3D view holds: all of it, unless it is too large for one texture.
struct Volume {
    static constexpr Coord max_side = 1024;
    static constexpr Coord max_texels = Coord{1} << 26U;

    SiteBox box;            ///< Whole chunks in q and r.
    std::vector<Site> hull; ///< Of the sites in the box; empty if there are none.
    bool is_partial = false;
    Fence centers; ///< Around the sites' centres, from that of `box.low`.

    /// Around the bodies that are on show, in the camera's space. Requires a volume that is not empty.
    [[nodiscard]] Fence fence(const LatticeSpace& space, const Slicing& slicing, Body body) const;

    friend bool operator==(const Volume&, const Volume&) = default;
};

/// The box to hold for content within `content`, as near to `focus` as the limits require.
/// `side_limit` is the longest side that the graphics card allows.
SiteBox volume_box(SiteBox content, Site focus, Coord side_limit);

/// `earlier` is the volume of `earlier_document`, from which an edit is followed cheaply.
Volume make_volume(const Document& document, std::span<const Site> hull, SiteBox box, const Volume& earlier,
                   const Document& earlier_document);

/// Tells which sites are on show and solid. The arguments must outlive it.
std::function<bool(Site)> solid_sites(const Document& document, const Volume& volume, const Slicing& slicing);

/// The first solid site on show under a pixel. Hidden, faded and cut sites are passed through.
std::optional<RayHit> pick_site(const Document& document, const Volume& volume, const OrbitCamera& camera,
                                const Slicing& slicing, Body body, glm::dvec2 pixel);

} // namespace hexscope::app
