#include "workspace/cameras/volume.hpp"

#include <hexscope/map/extent.hpp>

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

/// Where the ray is within a body's reach of the volume's sites, measured along each axis of space.
std::pair<double, double> span_near(const Volume& volume, const LatticeSpace& space, Ray ray) {
    constexpr double far = std::numeric_limits<double>::max();
    std::pair span{-far, far};
    for (const auto axis : {&Vector::x, &Vector::y, &Vector::z}) {
        double low = far;
        double high = -far;
        for (const Site site : volume.hull) {
            const double at = space.position(site).*axis - ray.origin.*axis;
            low = std::min(low, at - 1);
            high = std::max(high, at + 1);
        }
        const double speed = std::abs(ray.direction.*axis) < 1e-12 ? 1e-12 : ray.direction.*axis;
        span = {std::max(span.first, std::min(low / speed, high / speed)),
                std::min(span.second, std::max(low / speed, high / speed))};
    }
    return span;
}

} // namespace

SiteBox volume_box(SiteBox content, Site focus, Coord side_limit) {
    for (Coord side = std::min(side_limit, Volume::max_side);; side -= chunk_side) {
        const auto q = covering_range(content.low.q, content.high.q, focus.q, chunk_side, side);
        const auto r = covering_range(content.low.r, content.high.r, focus.r, chunk_side, side);
        const auto layers = covering_range(content.low.layer, content.high.layer, focus.layer, 1, side);
        const auto count = [](std::pair<Coord, Coord> range) { return range.second - range.first + 1; };
        if (count(q) * count(r) * count(layers) <= Volume::max_texels) {
            return {{q.first, r.first, layers.first}, {q.second, r.second, layers.second}};
        }
    }
}

Volume make_volume(const Document& document, std::span<const Site> hull, SiteBox box, const Volume& earlier,
                   const Document& earlier_document) {
    if (std::all_of(hull.begin(), hull.end(), [&](Site site) { return box.contains(site); })) {
        return {box, {hull.begin(), hull.end()}, false};
    }
    return {box,
            box == earlier.box ? updated_hull(earlier.hull, earlier_document, document, box)
                               : hull_sites(document, box),
            true};
}

std::optional<RayHit> pick_site(const Document& document, const Volume& volume, const OrbitCamera& camera,
                                const Slicing& slicing, Body body, glm::dvec2 pixel) {
    const auto [ray, eye] = camera.sight_through(pixel);
    const auto [start, end] = span_near(volume, camera.space, ray);
    if (volume.hull.empty() || std::max(start, eye) > end) {
        return std::nullopt;
    }
    return cast_ray(camera.space, ray, std::max(start, eye), end, body, [&](Site site) {
        return volume.box.contains(site) && slicing.presence(slicing.layers_above(site)) == Presence::solid &&
               document.top_channel(site) != nullptr;
    });
}

} // namespace hexscope::app
