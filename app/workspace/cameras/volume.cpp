#include "workspace/cameras/volume.hpp"

#include <hexscope/lattice/turn.hpp>
#include <hexscope/map/extent.hpp>
#include <hexscope/map/visit.hpp>

#include <limits>

namespace hexscope::app {
namespace {

/// Whole steps of `grain` that cover `[low, high]`, or as many as fit in `longest` around `focus`.
std::pair<Coord, Coord> covering_range(Coord low, Coord high, Coord focus, Coord grain, Coord longest) {
    const Coord first = floor_div(low, grain);
    const Coord last = floor_div(high, grain);
    const Coord count = std::min(last - first + 1, longest / grain);
    const Coord start = std::clamp(floor_div(focus, grain) - count / 2, first, last - count + 1);
    return {start * grain, (start + count) * grain - 1};
}

std::size_t slab_across(Family family) { return index_in(lattice_axes, name(family), &LatticeAxis::name); }

Fence fence_around(const Stacking& stacking, Site origin, std::span<const Site> hull) {
    Fence fence;
    if (hull.empty()) {
        return fence;
    }
    std::vector<Vector> points(hull.size());
    std::ranges::transform(hull, points.begin(), [&](Site site) { return stacking.offset(origin, site); });
    const auto extent_along = [&](Vector normal) {
        const auto [low, high] = std::ranges::minmax(points, {}, [&](Vector at) { return dot(normal, at); });
        return Slab{normal, dot(normal, low), dot(normal, high)};
    };
    for (std::size_t i = 0; i < Fence::slab_count; ++i) {
        // FCC's axes are the normals of its shapes' faces; three more fit the sides of columns and boxes.
        fence.slabs[i] = extent_along(unit(i < lattice_axes.size()
                                               ? axis_vector(lattice_axes[i])
                                               : thirds_to_vector(hollows[i - lattice_axes.size()], 0)));
    }
    for (const Vector axis : {Vector{1, 0, 0}, Vector{0, 1, 0}, Vector{0, 0, 1}}) {
        const Slab slab = extent_along(axis);
        fence.middle = fence.middle + axis * ((slab.low + slab.high) / 2);
    }
    for (const Vector at : points) {
        fence.radius = std::max(fence.radius, length(at - fence.middle));
    }
    return fence;
}

} // namespace

std::pair<double, double> Fence::span(Ray ray) const {
    constexpr double far = std::numeric_limits<double>::max();
    std::pair span{-far, far};
    for (const auto& [normal, low, high] : slabs) {
        const double speed =
            std::abs(dot(normal, ray.direction)) < 1e-12 ? 1e-12 : dot(normal, ray.direction);
        const double first = (low - dot(normal, ray.origin)) / speed;
        const double second = (high - dot(normal, ray.origin)) / speed;
        span = {std::max(span.first, std::min(first, second)),
                std::min(span.second, std::max(first, second))};
    }
    return span;
}

const Slab& Fence::across(Family family) const { return slabs[slab_across(family)]; }

Fence Volume::fence(const LatticeSpace& space, const Slicing& slicing, Body body) const {
    const Vector corner = space.stacking.offset(space.origin, box.low);
    Fence placed{centers.slabs, corner + centers.middle, centers.radius + body_reach(body)};
    for (Slab& slab : placed.slabs) {
        const Vector normal = space.spread.undo(slab.normal);
        const double start = dot(slab.normal, corner);
        slab = {unit(normal), (start + slab.low) / length(normal), (start + slab.high) / length(normal)};
    }
    Slab& layers = placed.slabs[slab_across(slicing.family)];
    const double active =
        dot(layers.normal, space.position(from_slice({0, 0, slicing.active}, slicing.family)));
    if (slicing.presence(1) == Presence::hidden) {
        layers.high = std::clamp(active, layers.low, layers.high);
    }
    if (slicing.presence(-1) == Presence::hidden) {
        layers.low = std::clamp(active, layers.low, layers.high);
    }
    for (Slab& slab : placed.slabs) {
        slab.low -= body_reach(body);
        slab.high += body_reach(body);
    }
    return placed;
}

SiteBox volume_box(SiteBox content, Site focus, Coord side_limit) {
    constexpr Coord layer_grain = 8; // So that building upward seldom needs a new box.
    for (Coord side = std::min(side_limit, Volume::max_side);; side -= chunk_side) {
        const auto q = covering_range(content.low.q, content.high.q, focus.q, chunk_side, side);
        const auto r = covering_range(content.low.r, content.high.r, focus.r, chunk_side, side);
        const auto layers =
            covering_range(content.low.layer, content.high.layer, focus.layer, layer_grain, side);
        const auto count = [](std::pair<Coord, Coord> range) { return range.second - range.first + 1; };
        if (count(q) * count(r) * count(layers) <= Volume::max_texels) {
            return {{q.first, r.first, layers.first}, {q.second, r.second, layers.second}};
        }
    }
}

Volume make_volume(const Document& document, std::span<const Site> hull, SiteBox box, const Volume& earlier,
                   const Document& earlier_document) {
    Volume volume{box, {hull.begin(), hull.end()}, false, {}};
    if (!std::ranges::all_of(hull, [&](Site site) { return box.contains(site); })) {
        volume.hull = box == earlier.box ? updated_hull(earlier.hull, earlier_document, document, box)
                                         : hull_sites(document, box);
        volume.is_partial = true;
    }
    volume.centers = fence_around(document.stacking, box.low, volume.hull);
    return volume;
}

std::function<bool(Site)> solid_sites(const Document& document, const Volume& volume,
                                      const Slicing& slicing) {
    return [&, filled = FilledSites(document)](Site site) mutable {
        return volume.box.contains(site) && slicing.presence(slicing.layers_above(site)) == Presence::solid &&
               filled.contains(site);
    };
}

std::optional<RayHit> pick_site(const Document& document, const Volume& volume, const OrbitCamera& camera,
                                const Slicing& slicing, Body body, glm::dvec2 pixel) {
    const auto [ray, eye] = camera.sight_through(pixel);
    const auto [start, end] = volume.fence(camera.space, slicing, body).span(ray);
    if (volume.hull.empty() || std::max(start, eye) > end) {
        return std::nullopt;
    }
    const auto is_solid = solid_sites(document, volume, slicing);
    std::optional<RayHit> last;
    if (const std::optional<int> most = most_cells_passed(body, camera)) {
        int passed = 0;
        Site before;
        for (RayWalk walk(camera.space, ray, std::max(start, eye)); walk.enter() <= end && !last;
             walk.advance()) {
            passed += is_solid(walk.site()) ? 1 : 0;
            last = passed == *most ? std::optional(RayHit{walk.site(), before, walk.enter()}) : std::nullopt;
            before = walk.site();
        }
    }
    const auto hit =
        cast_ray(camera.space, ray, std::max(start, eye), last ? last->distance : end, body, is_solid);
    return hit ? hit : last;
}

} // namespace hexscope::app
