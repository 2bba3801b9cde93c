#pragma once

#include <hexscope/lattice/slicing.hpp>

#include <optional>
#include <vector>

namespace hexscope {

/// Which sites a drawing tool covers. Some may be out of range.
struct Brush {
    static constexpr Coord max_radius = 32;
    static constexpr Coord max_solid_radius = 12;

    Stacking stacking = Stacking::fcc();
    std::optional<Family> family = Family::a; ///< It stays within one of these layers; without, it is a ball.
    Coord radius = 0;                         ///< In steps; 0 is one site.

    /// The sites within the radius of `center`. O(radius²) in a layer, and O(radius³) as a ball.
    [[nodiscard]] std::vector<Site> dab(Site center) const;

    /// A dab at every site of a connected line, so that a fast stroke has no gaps. Each site comes once. With
    /// a family, `to` is taken to lie in the layer of `from`. Visits about `stroke_work` sites, and sorts
    /// them.
    [[nodiscard]] std::vector<Site> stroke(Site from, Site to) const;

    /// The sites as many steps from `center` as `through` is, give or take the radius. Visits about
    /// `ring_work` sites.
    [[nodiscard]] std::vector<Site> ring(Site center, Site through) const;

    /// About how many sites `stroke` and `ring` would visit, to refuse huge ones beforehand. Require sites in
    /// range. O(1).
    [[nodiscard]] double stroke_work(Site from, Site to) const;
    [[nodiscard]] double ring_work(Site center, Site through) const;
};

} // namespace hexscope
