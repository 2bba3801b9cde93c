#pragma once

#include <hexscope/edit/noise_terrain.hpp>

namespace hexscope {

/// Mostly within -0.7 to 0.7, and exactly the same at each of the site's images. The plan's level is not
/// used.
double symmetric_noise(const Stacking& stacking, Site site, const ShortList<Isometry, 6>& motions,
                       const NoisePlan& plan);

} // namespace hexscope
