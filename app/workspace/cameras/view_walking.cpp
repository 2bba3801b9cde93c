// Going to a site, in orbit or on foot.

#include "workspace/cameras/views.hpp"

namespace hexscope::app {

void Views::apply(const OrbitAbout& action) {
    if (walk_) {
        apply(Walk{action.site});
        return;
    }
    let_go();
    orbit_fitted_ = false;
    homing_ = action.site;
}

void Views::apply(const Walk& action) {
    if (!action.from) {
        stop_walking();
        return;
    }
    let_go();
    const OrbitCamera before = walk_ ? walk_->before : orbit_;
    const bool was_fitted = walk_ ? walk_->was_fitted : orbit_fitted_;
    walk_ = {Walker(orbit_, *action.from, solid_sites(document_, volume_, slicing_)), before, was_fitted};
    orbit_fitted_ = false;
    widen_for_walk();
    update_volume();
}

void Views::apply(const Steering& steering) {
    if (walk_) {
        walk_->walker.steering = steering;
    }
}

void Views::widen_for_walk() {
    // The longer side of the view spans 90°.
    orbit_.zoom = walk_ ? 0.5 * std::max(orbit_.viewport.x, orbit_.viewport.y) : orbit_.zoom;
}

void Views::stop_walking() {
    if (!walk_) {
        return;
    }
    const auto [walker, before, was_fitted] = *std::exchange(walk_, {});
    orbit_.walking = false;
    orbit_.space.origin = before.space.origin;
    orbit_.target = before.target;
    orbit_.yaw = before.yaw;
    orbit_.pitch = before.pitch;
    orbit_.zoom = before.zoom;
    orbit_fitted_ = was_fitted;
    update_volume();
    refit();
}

} // namespace hexscope::app
