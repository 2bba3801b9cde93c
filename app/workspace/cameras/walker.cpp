#include "workspace/cameras/walker.hpp"

#include <hexscope/lattice/ray_cast.hpp>

namespace hexscope::app {
namespace {

constexpr double eye_height = 2;
constexpr double walking_speed = 5;
constexpr double elbow_room = 0.82; // From a site's centre: a little beyond its cell's farthest corner.

/// The camera's surroundings, without the spread.
struct Ground {
    LatticeSpace space;
    Vector up;
    const Walker::IsSolid& is_solid;

    [[nodiscard]] Site site_at(Vector point) const {
        return space.stacking.nearest_site(point, space.origin);
    }

    /// How far the eye must rise to stand, or to stoop under a roof. Empty with nothing below.
    [[nodiscard]] std::optional<double> rise_to_stand(Vector eye) const {
        // A ledge under one foot is no floor.
        std::optional<RayHit> floor;
        const Vector aside = unit(cross(up, {0.3, 0.9, 0.1})) * 0.4;
        for (const Vector foot : {aside, -aside, cross(up, aside), cross(aside, up)}) {
            const auto hit = cast_ray(space, {eye + foot, -up}, 0, 400, Body::cell, is_solid);
            floor = hit && !is_solid(site_at(eye + foot)) && (!floor || hit->distance > floor->distance)
                        ? hit
                        : floor;
        }
        if (!floor) {
            return std::nullopt;
        }
        const auto roof = cast_ray(space, {eye, up}, 0, 2 * eye_height, Body::cell, is_solid);
        return std::min(eye_height, roof ? 0.58 * (floor->distance + roof->distance) : eye_height) -
               floor->distance;
    }

    /// As far along `move` as it can get, sliding past what is in the way.
    [[nodiscard]] Vector moved(Vector eye, Vector move) const {
        const int parts = static_cast<int>(std::ceil(length(move) / 0.1));
        for (int part = 0; part < parts; ++part) {
            Vector next = eye + move * (1.0 / parts);
            // One who has been built over can walk out.
            if (!is_solid(site_at(eye))) {
                // Only the floor lifts the eye, so that it does not creep up a rough wall.
                const Vector push = pushed_clear(pushed_clear(next)) - next;
                next = next + push - up * (dot(move, up) < 0 ? 0 : std::max(dot(push, up), 0.0));
                next = is_solid(site_at(next)) ? eye : next;
            }
            eye = next;
        }
        return eye;
    }

    [[nodiscard]] Vector pushed_clear(Vector eye) const {
        for (const Site site : space.stacking.neighbors(site_at(eye))) {
            const Vector away = eye - space.position(site);
            if (length(away) < elbow_room && is_solid(site)) {
                eye = eye + unit(away) * (elbow_room - length(away));
            }
        }
        return eye;
    }
};

Ground ground_of(const OrbitCamera& camera, const Walker::IsSolid& is_solid) {
    return {{camera.space.stacking, camera.space.origin}, camera.upward(), is_solid};
}

} // namespace

Walker::Walker(OrbitCamera& camera, Site start, const IsSolid& is_solid) {
    camera.walk_yaw = camera.walking ? camera.walk_yaw : camera.yaw;
    camera.walking = true;
    camera.pitch = 0.08;
    camera.center_on(start);
    const Ground ground = ground_of(camera, is_solid);
    Vector eye;
    while (is_solid(ground.site_at(eye))) {
        eye = eye + ground.up * 0.5;
    }
    camera.place_eye(ground.moved(eye, ground.up * ground.rise_to_stand(eye).value_or(0)));
}

void Walker::advance(OrbitCamera& camera, double seconds, const IsSolid& is_solid) {
    const Ground ground = ground_of(camera, is_solid);
    const Vector right = camera.axes().right;
    const Vector ahead = cross(right, ground.up);
    const auto [across, forward, upward] = std::array{steering.way.x, steering.way.y, steering.way.z};
    const double pace = walking_speed * (steering.runs ? 3 : 1) * seconds;
    const double wheeled = std::clamp(stride, -3 * walking_speed * seconds, 3 * walking_speed * seconds);
    stride -= wheeled;
    const Vector level =
        (right * across + ahead * forward) * (pace / std::max(std::hypot(across, forward), 1.0));
    const Vector eye = ground.moved(camera.eye(), level + ahead * wheeled + ground.up * (upward * pace));

    const double rise = ground.rise_to_stand(eye).value_or(0);
    is_flying_ = upward != 0 || (is_flying_ && rise < -0.1);
    const double wanted = is_flying_ ? 0 : std::max(rise * std::min(9 * seconds, 1.0), -14 * seconds);
    const Vector settled = ground.moved(eye, ground.up * wanted);
    // It has landed too when it is wedged, and gets no nearer.
    has_landed_ = std::abs(rise) < 0.03 || std::abs(dot(settled - eye, ground.up)) <= 0.3 * std::abs(wanted);
    camera.place_eye(settled);
}

} // namespace hexscope::app
