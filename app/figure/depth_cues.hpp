#pragma once

#include "drawing/views/lattice_frame.hpp"
#include "drawing/views/occupancy.hpp"

namespace hexscope::app::figure {

/// The window's ambient occlusion and soft shadow, without OpenGL. The scene must outlive it.
class DepthCues {
public:
    DepthCues(const LatticeScene& scene, const SiteColors& colors);

    /// What a colour is multiplied by, at a point that is `offset` from a site's centre.
    [[nodiscard]] double brightness(Site site, Vector offset) const;

    /// True if most of what rested on the site has been cut away.
    [[nodiscard]] bool is_cut_face(Site site) const;

private:
    const LatticeScene& scene_;
    Occupancy occupancy_;
};

} // namespace hexscope::app::figure
