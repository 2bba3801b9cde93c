#include <hexscope/lattice/ray_walk.hpp>

#include <limits>

namespace hexscope {
namespace {

Site nearest_spread_site(const LatticeSpace& space, Vector point) {
    Site best = space.stacking.nearest_site(space.spread.undo(point), space.origin);
    // Spreading moves the faces, so the answer may be a neighbour or two further on.
    for (bool moved = true; moved;) {
        moved = false;
        for (const Site other : space.stacking.neighbors(best)) {
            if (length(space.position(other) - point) < length(space.position(best) - point)) {
                best = other;
                moved = true;
            }
        }
    }
    return best;
}

} // namespace

RayWalk::RayWalk(const LatticeSpace& space, Ray ray, double start)
    : space_(&space), ray_(ray), site_(nearest_spread_site(space, ray.at(start))), enter_(start) {
    find_exit();
}

void RayWalk::advance() {
    site_ = next_;
    enter_ = exit_;
    find_exit();
}

void RayWalk::find_exit() {
    const Vector from_center = ray_.at(enter_) - space_->position(site_);
    double nearest = std::numeric_limits<double>::infinity();
    for (const Site neighbor : space_->stacking.neighbors(site_)) {
        const Vector step = space_->offset(site_, neighbor);
        const double approach = dot(step, ray_.direction);
        // A ray that runs along a face never crosses it, whatever rounding says.
        if (approach > 1e-12) {
            const double t = (dot(step, step) / 2 - dot(step, from_center)) / approach;
            if (t < nearest) {
                nearest = t;
                next_ = neighbor;
            }
        }
    }
    exit_ = enter_ + std::max(nearest, 0.0);
}

} // namespace hexscope
