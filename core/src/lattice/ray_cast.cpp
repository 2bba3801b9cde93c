#include <hexscope/lattice/ray_cast.hpp>

#include <limits>

namespace hexscope {
namespace {

constexpr double missed = std::numeric_limits<double>::infinity();

// The rays below are relative to the site's centre.

double enter_sphere(Ray ray, double radius) {
    const double closest = -dot(ray.origin, ray.direction);
    const Vector miss = ray.at(closest);
    const double inside = radius * radius - dot(miss, miss);
    return inside < 0 ? missed : closest - std::sqrt(inside);
}

double enter_half_stick(Ray ray, Vector to_neighbor) {
    const Vector axis = unit(to_neighbor);
    const Vector sideways = ray.direction - axis * dot(ray.direction, axis);
    const double speed = length(sideways);
    if (speed < 1e-9) {
        return missed;
    }
    const Ray flattened{ray.origin - axis * dot(ray.origin, axis), sideways * (1 / speed)};
    const double t = enter_sphere(flattened, stick_radius) / speed;
    if (t == missed) {
        return missed;
    }
    const double along = dot(ray.at(t), axis);
    return along >= 0 && along <= length(to_neighbor) / 2 ? t : missed;
}

double enter_cell(Ray ray, const Stacking& stacking, Site site) {
    double enter = -missed;
    double exit = missed;
    for (const Site neighbor : stacking.neighbors(site)) {
        const Vector normal = stacking.offset(site, neighbor);
        const double approach = dot(normal, ray.direction);
        const double gap = 0.5 - dot(normal, ray.origin);
        if (approach > 0) {
            exit = std::min(exit, gap / approach);
        } else if (approach < 0) {
            enter = std::max(enter, gap / approach);
        } else if (gap < 0) {
            return missed;
        }
    }
    return enter <= exit ? enter : missed;
}

double enter_body(const LatticeSpace& space, Site site, Ray ray, Body body,
                  const std::function<bool(Site)>& is_solid) {
    if (body != Body::ball_and_stick) {
        return body == Body::sphere ? enter_sphere(ray, 0.5) : enter_cell(ray, space.stacking, site);
    }
    double first = enter_sphere(ray, ball_radius);
    for (const Site neighbor : space.stacking.neighbors(site)) {
        if (is_solid(neighbor)) {
            first = std::min(first, enter_half_stick(ray, space.offset(site, neighbor)));
        }
    }
    return first;
}

Site neighbor_toward(const Stacking& stacking, Site site, Vector direction) {
    const Neighbors around = stacking.neighbors(site);
    return *std::max_element(around.begin(), around.end(), [&](Site a, Site b) {
        return dot(stacking.offset(site, a), direction) < dot(stacking.offset(site, b), direction);
    });
}

} // namespace

std::optional<RayHit> cast_ray(const LatticeSpace& space, Ray ray, double start, double end, Body body,
                               const std::function<bool(Site)>& is_solid) {
    for (RayWalk walk(space, ray, start); walk.enter() <= end; walk.advance()) {
        const Site site = walk.site();
        if (!is_solid(site)) {
            continue;
        }
        const Ray local{ray.origin - space.position(site), ray.direction};
        const double t = enter_body(space, site, local, body, is_solid);
        if (t >= start && t <= end) {
            return RayHit{site, neighbor_toward(space.stacking, site, local.at(t)), t};
        }
    }
    return std::nullopt;
}

} // namespace hexscope
