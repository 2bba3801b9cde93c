#pragma once

#include "workspace/cameras/orbit_camera.hpp"
#include "workspace/settings.hpp"

namespace hexscope::app {

/// The part of a document that the 3D view holds: all of it, unless it is too large for one texture.
struct Volume {
    static constexpr Coord max_side = 1024;
    static constexpr Coord max_texels = Coord{1} << 25U;

    SiteBox box;            ///< Whole chunks in q and r.
    std::vector<Site> hull; ///< Of the sites in the box; empty if there are none.
    bool is_partial = false;

    friend bool operator==(const Volume&, const Volume&) = default;
};

/// The box to hold for content within `content`, as near to `focus` as the limits require.
/// `side_limit` is the longest side that the graphics card allows.
SiteBox volume_box(SiteBox content, Site focus, Coord side_limit);

/// `earlier` is the volume of `earlier_document`, from which an edit is followed cheaply.
Volume make_volume(const Document& document, std::span<const Site> hull, SiteBox box, const Volume& earlier,
                   const Document& earlier_document);

/// The first solid site on show under a pixel. Hidden, faded and cut sites are passed through.
std::optional<RayHit> pick_site(const Document& document, const Volume& volume, const OrbitCamera& camera,
                                const Slicing& slicing, Body body, glm::dvec2 pixel);

} // namespace hexscope::app
