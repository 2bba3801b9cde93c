#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/lattice.hpp>

#include <gmock/gmock.h>

#include <limits>
#include <span>

namespace hexscope::test {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// Every stacking, plain and spread along each family that it has, some of them far from the origin.
std::vector<LatticeSpace> assorted_spaces() {
    std::vector<LatticeSpace> spaces;
    for (const Stacking& stacking : assorted_stackings()) {
        spaces.push_back({stacking, {-999'999'000, 4, 999'999'001}});
        for (const Family family : std::span(families).first(stacking.is_fcc() ? families.size() : 1)) {
            for (const double factor : {1.15, 3.0}) {
                spaces.push_back({stacking, {1, 2, -4}, {slice_axes(stacking, family).normal, factor}});
            }
        }
    }
    return spaces;
}

double gap_to_nearest(const std::vector<Vector>& centers, Vector point) {
    double least = never;
    for (const Vector center : centers) {
        least = std::min(least, dot(center - point, center - point));
    }
    return std::sqrt(least);
}

void expect_nearest_all_along(const LatticeSpace& space, const std::vector<Vector>& centers, Ray ray) {
    double reached = -2;
    int visits = 0;
    for (RayWalk walk(space, ray, reached); reached < 2; walk.advance()) {
        ASSERT_LT(++visits, 100);
        ASSERT_EQ(walk.enter(), reached);
        ASSERT_GE(walk.exit(), reached);
        reached = walk.exit();
        // A Voronoi cell is convex, so both ends being in it puts the whole stretch in it.
        for (const double t : {walk.enter(), std::min(reached, 2.0)}) {
            ASSERT_NEAR(length(space.position(walk.site()) - ray.at(t)), gap_to_nearest(centers, ray.at(t)),
                        1e-9)
                << space.stacking.word() << " spread by " << space.spread.factor;
        }
    }
}

TEST(RayWalk, IsAlwaysInTheCellOfTheNearestSite) {
    Dice dice;
    for (const LatticeSpace& space : assorted_spaces()) {
        std::vector<Vector> centers;
        for (const Site site : sites_around(space.origin, 6)) {
            centers.push_back(space.position(site));
        }
        for (int i = 0; i < 30; ++i) {
            ASSERT_NO_FATAL_FAILURE(
                expect_nearest_all_along(space, centers, {dice.point(1), dice.direction()}));
        }
        // These run along faces and edges, and through corners.
        for (const LatticeAxis& axis : lattice_axes) {
            for (const Vector origin : {Vector{}, Vector{0.5, 0, 0}, Vector{0.5, std::sqrt(3) / 6, 0}}) {
                ASSERT_NO_FATAL_FAILURE(
                    expect_nearest_all_along(space, centers, {origin, axis_vector(axis)}));
            }
        }
    }
}

/// Solid sites as bodies that can only say whether they hold a point.
class SolidScene {
public:
    SolidScene(const LatticeSpace& space, Body body)
        : space_(space), body_(body), sites_(sites_around(space.origin, 1)) {
        std::erase_if(sites_,
                      [](Site site) { return floor_mod(site.q + 2 * site.r + 3 * site.layer, 5) < 2; });
    }

    [[nodiscard]] bool is_solid(Site site) const {
        return std::find(sites_.begin(), sites_.end(), site) != sites_.end();
    }

    [[nodiscard]] std::optional<Site> site_holding(Vector point) const {
        for (const Site site : sites_) {
            if (holds(site, point - space_.position(site))) {
                return site;
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool holds(Site site, Vector point) const {
        if (body_ == Body::sphere || length(point) > 2) {
            return length(point) < 0.5;
        }
        const Neighbors around = space_.stacking.neighbors(site);
        if (body_ == Body::cell) {
            return std::all_of(around.begin(), around.end(), [&](Site other) {
                return length(point) < length(point - space_.stacking.offset(site, other));
            });
        }
        return length(point) < ball_radius || std::any_of(around.begin(), around.end(), [&](Site other) {
                   const Vector stick = space_.offset(site, other);
                   const double share = dot(point, stick) / dot(stick, stick);
                   return share >= 0 && share <= 0.5 && length(point - stick * share) < stick_radius &&
                          is_solid(other);
               });
    }

    LatticeSpace space_;
    Body body_;
    std::vector<Site> sites_;
};

void expect_first_body(const LatticeSpace& space, Body body, Ray ray, int& hits) {
    const SolidScene scene(space, body);
    const auto hit = cast_ray(space, ray, -9, 4, body, [&](Site site) { return scene.is_solid(site); });
    const double clear_until = hit ? hit->distance - 1e-7 : 4;
    for (int i = 0; i < 150; ++i) {
        ASSERT_EQ(scene.site_holding(ray.at(clear_until - 0.04 * i)), std::nullopt);
    }
    if (hit) {
        ++hits;
        ASSERT_EQ(scene.site_holding(ray.at(hit->distance + 1e-7)), hit->site);
        ASSERT_EQ(space.stacking.distance(hit->site, hit->facing), 1);
    }
}

TEST(CastRay, FindsTheFirstBodyThatHoldsAPointOfTheRay) {
    Dice dice;
    for (const Body body : {Body::sphere, Body::ball_and_stick, Body::cell}) {
        int hits = 0;
        for (const LatticeSpace& space : assorted_spaces()) {
            SCOPED_TRACE(space.stacking.word() + " spread by " + std::to_string(space.spread.factor));
            for (int i = 0; i < 25; ++i) {
                ASSERT_NO_FATAL_FAILURE(
                    expect_first_body(space, body, {dice.point(1), dice.direction()}, hits));
            }
        }
        EXPECT_GT(hits, 200);
    }
}

TEST(CastRay, ReportsTheFaceThatItCameThrough) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        for (int i = 0; i < 200; ++i) {
            const Ray ray{dice.point(0.25), dice.direction()};
            const auto hit =
                cast_ray({stacking}, ray, -5, 5, Body::cell, [](Site site) { return site == Site{}; });
            ASSERT_TRUE(hit);
            ASSERT_EQ(hit->facing, stacking.nearest_site(ray.at(hit->distance - 1e-7), {}));
        }
    }
}

TEST(CastRay, IgnoresBodiesEnteredBeforeTheStartOrAfterTheEnd) {
    const auto first_between = [](double start, double end) {
        const auto hit = cast_ray({}, {{}, {1, 0, 0}}, start, end, Body::sphere,
                                  [](Site site) { return site.q % 3 == 0; });
        return hit ? std::optional(hit->site) : std::nullopt;
    };
    EXPECT_EQ(first_between(0, 9), (Site{3, 0, 0}));
    EXPECT_EQ(first_between(0, 2.4), std::nullopt);
}

} // namespace
} // namespace hexscope::test
