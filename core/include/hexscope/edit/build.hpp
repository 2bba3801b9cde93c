#pragma once

#include <hexscope/edit/move_values.hpp>
#include <hexscope/edit/symmetry.hpp>
#include <hexscope/lattice/solid.hpp>
#include <hexscope/lattice/way.hpp>
#include <hexscope/map/site_set.hpp>
#include <hexscope/map/visit.hpp>

// Building in 3D. A site is filled if any visible channel has a value there.

namespace hexscope {

enum class BuildMode {
    build,   ///< Fills empty sites, and leaves filled ones as they are.
    dig,     ///< Empties sites, in every visible channel.
    repaint, ///< Changes filled sites, and leaves empty ones empty.
};

/// Builds, digs or repaints sites and their images under a symmetry. What is filled is judged by the document
/// as it was at the start. Sites out of range are skipped. The document must not be changed meanwhile.
///
///     Mason mason(map, BuildMode::dig);
///     for_each_site(tunnel, map.stacking, [&](Site site) { mason.work(site); });
class Mason {
public:
    /// Requires a symmetry that `fits_grid`, and unless it digs, a channel that exists. O(channels).
    Mason(Document& document, BuildMode mode, std::size_t channel = 0, Value value = no_value,
          const Symmetry& symmetry = {});
    Mason(const Mason&) = delete;
    Mason& operator=(const Mason&) = delete;

    /// O(channels), while the sites stay in one chunk.
    void work(Site site) { work(site, channel_, value_); }

    /// As `work`, but what it builds is made of the same as `source`, and nothing if that is empty.
    /// O(channels × log chunks).
    void work_like(Site site, Site source);

    /// Each site of the solid. With `has_footing`, an upright solid that is built upward also goes on down
    /// each plumb line to a filled site, so that it leaves no gap on uneven ground. Refused as `check_solid`
    /// says. O(sites).
    Status work(const Solid& solid, bool has_footing = false);

    /// The sites that `face` passes through in that many steps along `way`. Backward, which is into a solid,
    /// it takes the face itself and one step fewer. Refuses more than `Solid::max_sites`. O(sites).
    Status sweep(const SiteSet& face, Way way, Coord steps);

    /// The image of the sites in the mirror through `center` that faces `way`. Close-packed layers lack some
    /// mirrors, such as FCC's level one; a site then lands within 0.58 of its true image, and the holes that
    /// this would open in a wall are filled. O(sites).
    void mirror(const SiteSet& sites, Site center, Way way);

private:
    void work(Site site, std::size_t channel, Value value);

    Document before_;
    FilledSites filled_{before_};
    std::vector<ValueGrid::Writer> writers_;
    BuildMode mode_;
    std::size_t channel_;
    Value value_;
    Symmetry symmetry_;
    Coord layer_ = 0;
    ShortList<Isometry, 6> motions_; ///< In that layer.
};

/// Which way the surface at a site faces, judged over three cells around it. `hint` is a unit vector, such
/// as the normal of the face under the mouse; only that side counts, so a thin wall has two. O(channels).
Way facing_way(const Document& document, Site site, Vector hint);

/// The connected filled sites that are open toward `way`, and lie in one plane with `site`. O(face).
Result<SiteSet> face_at(const Document& document, Site site, Way way);

/// The connected filled sites. Refuses more than 2^27. O(piece).
Result<SiteSet> piece_at(const Document& document, Site site);

/// The sites, in `solid` or in a closed cavity of it, that are more than `thickness` cells from the outside.
/// Digging them leaves a shell that holds together, and that no step can cross. Requires a thickness of at
/// least 1. Refuses a solid whose box has more than 2^27 sites. O(that box × thickness).
Result<SiteSet> core_of(const Stacking& stacking, const SiteSet& solid, Coord thickness);

/// Turns sites upside down within their own layers, along their plumb lines, for `move_values`. Doing it
/// twice puts every site back. O(sites).
std::vector<SiteMove> plan_flip(const Stacking& stacking, std::span<const Site> sites);

/// Carries out `plan_flip`, and fills each empty site by which a thin wall would then let a step through.
/// Returns where the sites now are, with those that it filled. O(sites × channels).
std::vector<Site> flip_values(Document& document, std::span<const Site> sites);

/// Holds 1 wherever a channel of `after` differs from the one with its id in `before`. O(changed chunks).
ValueGrid changed_sites(const Document& before, const Document& after);

} // namespace hexscope
