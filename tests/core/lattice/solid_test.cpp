#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/lattice/solid.hpp>
#include <hexscope/lattice/way.hpp>

#include <gmock/gmock.h>

#include <set>

namespace hexscope::test {
namespace {

std::set<Site> sites_of(const Solid& solid, const Stacking& stacking) {
    std::set<Site> sites;
    for_each_site(solid, stacking, [&](Site site) { EXPECT_TRUE(sites.insert(site).second); });
    return sites;
}

Vector level_part(Vector v) { return {v.x, v.y, 0}; }

/// How far inside the solid a site is, in floating point; negative outside.
double plain_depth(const Solid& solid, const Stacking& stacking, Site site) {
    const Vector at = stacking.offset(solid.from, site);
    const Vector end = stacking.offset(solid.from, solid.to);
    const auto radius = static_cast<double>(solid.radius) + 0.5;
    if (solid.kind == SolidKind::ball) {
        return length(end) - length(at);
    }
    if (solid.kind == SolidKind::cylinder) {
        const double along = dot(at, unit(end));
        return std::min({std::max(radius, 0.7638) - length(cross(at, unit(end))), along + 0.5,
                         length(end) + 0.5 - along});
    }
    const Coord up = (site.layer - solid.from.layer) * (solid.height > 0 ? 1 : -1);
    if (up < 0 || up >= magnitude(solid.height)) {
        return -1;
    }
    if (solid.kind == SolidKind::column) {
        return std::max(radius, 0.58) - length(level_part(at));
    }
    if (solid.kind == SolidKind::box) {
        return std::min(0.5 + std::abs(end.x) / 2 - std::abs(at.x - end.x / 2),
                        0.43 + std::abs(end.y) / 2 - std::abs(at.y - end.y / 2));
    }
    const double share =
        std::clamp(dot(level_part(at), end) / std::max(dot(level_part(end), end), 1e-9), 0.0, 1.0);
    return static_cast<double>(solid.thickness) / 2 - length(level_part(at - end * share));
}

TEST(Solids, HoldTheSitesThatMeasuringFindsAnywhereInAnyStacking) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        for (int trial = 0; trial < 25; ++trial) {
            const Site from = dice.site(trial % 2 == 0 ? 5 : max_coordinate / 2);
            const Solid solid{static_cast<SolidKind>(trial % 5),
                              from,
                              from + dice.site(2) + Hex{3, 0},
                              dice.between(1, 5) * (trial % 3 == 0 ? -1 : 1),
                              dice.between(0, 3),
                              dice.between(1, 3)};
            std::set<Site> wanted;
            for (const Site site : sites_around(from, 12)) {
                if (plain_depth(solid, stacking, site) > -1e-9) {
                    wanted.insert(site);
                }
            }
            ASSERT_EQ(sites_of(solid, stacking), wanted) << stacking.name() << ", trial " << trial;
        }
    }
}

TEST(Solids, EachLayerOfAColumnIsCentredOnItsAxisAndRestsOnTheLast) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        for (Coord radius = 0; radius < 5; ++radius) {
            const Site foot = dice.site(max_coordinate / 2);
            const std::set<Site> sites = sites_of({SolidKind::column, foot, foot, 40, radius}, stacking);
            std::map<Coord, Vector> sums;
            for (const Site site : sites) {
                sums[site.layer] = sums[site.layer] + level_part(stacking.offset(foot, site));
                const auto is_under = [&](Site other) {
                    return other.layer < site.layer && sites.contains(other);
                };
                ASSERT_TRUE(site.layer == foot.layer ||
                            std::ranges::any_of(touching_sites(stacking, site), is_under));
            }
            EXPECT_EQ(sums.size(), 40);
            for (const auto& [layer, sum] : sums) {
                ASSERT_LT(length(sum), 1e-9) << stacking.name() << ", radius " << radius;
            }
        }
    }
}

/// Whether steps within the wall's layers lead from `start` to more than `far` from it.
bool can_escape(const std::set<Site>& wall, const Stacking& stacking, Site start, Coord top, double far) {
    std::set<Site> seen{start};
    for (std::vector<Site> front{start}; !front.empty();) {
        const Site site = front.back();
        front.pop_back();
        for (const Site next : touching_sites(stacking, site)) {
            if (next.layer >= 0 && next.layer < top && !wall.contains(next) && seen.insert(next).second) {
                front.push_back(next);
            }
        }
        if (length(stacking.offset(start, site)) > far) {
            return true;
        }
    }
    return false;
}

TEST(Solids, NoStepPassesThroughWallsAtAnyAngleOrWhereTheyMeet) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        for (int trial = 0; trial < 12; ++trial) {
            const std::array corners{in_layer(Hex{9, 0} + dice.cell(3), 0),
                                     in_layer(Hex{-9, 9} + dice.cell(3), 0),
                                     in_layer(Hex{0, -9} + dice.cell(3), 0)};
            std::set<Site> walls;
            for (std::size_t side = 0; side < 3; ++side) {
                EXPECT_TRUE(can_escape(walls, stacking, {0, 0, 3}, 7, 16));
                walls.merge(sites_of({SolidKind::wall, corners[side], corners[(side + 1) % 3], 7}, stacking));
            }
            ASSERT_FALSE(can_escape(walls, stacking, {0, 0, 3}, 7, 16))
                << stacking.name() << ", trial " << trial;
        }
    }
}

TEST(Solids, NoStepLeavesAHollowOneThroughItsSides) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        for (int trial = 0; trial < 6; ++trial) {
            const Coord thickness = 1 + trial % 2;
            const Hex corner = Hex{4, 6} + dice.cell(1);
            const Site middle{0, 0, 6};
            for (const Solid& solid : std::vector<Solid>{
                     {SolidKind::box, in_layer(-corner, 0), in_layer(corner, 0), 13, 0, thickness, true},
                     {SolidKind::column, {}, {}, 13, dice.between(3, 6), thickness, true},
                     {SolidKind::ball, middle, middle + Hex{4, 0} + dice.cell(1), 1, 0, thickness, true}}) {
                const std::set<Site> shell = sites_of(solid, stacking);
                ASSERT_FALSE(shell.contains(middle));
                ASSERT_FALSE(can_escape(shell, stacking, middle, 13, 15))
                    << stacking.name() << ", trial " << trial;
            }
        }
    }
}

TEST(Solids, TheThinnestCylinderHasNoBreak) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        for (int trial = 0; trial < 20; ++trial) {
            const Site end = dice.site(15);
            std::set<Site> left = sites_of({SolidKind::cylinder, {}, end}, stacking);
            for (std::vector<Site> front{Site{}}; !front.empty();) {
                const Site site = front.back();
                front.pop_back();
                std::ranges::copy_if(touching_sites(stacking, site), std::back_inserter(front),
                                     [&](Site next) { return left.erase(next) > 0; });
            }
            ASSERT_TRUE(end == Site{} || !left.contains(end)) << stacking.name() << " to " << end;
        }
    }
}

TEST(Solids, PastTheLimitsAreRefused) {
    const Stacking fcc = Stacking::fcc();
    EXPECT_TRUE(check_solid({SolidKind::ball, {}, {140, 0, 0}}, fcc));
    EXPECT_THAT(refusal(check_solid({SolidKind::ball, {}, {150, 0, 0}}, fcc)),
                testing::HasSubstr("17,000,000"));
    EXPECT_THAT(refusal(check_solid({SolidKind::wall, {}, {max_coordinate, 0, 0}}, fcc)),
                testing::HasSubstr("2,048"));
    EXPECT_FALSE(check_solid({SolidKind::box, {}, {}, 0}, fcc));
    EXPECT_FALSE(check_solid({SolidKind::box, {}, {}, INT64_MIN}, fcc));
    // The longest products still fit in 64 bits.
    EXPECT_TRUE(sites_of({SolidKind::cylinder, {}, {1100, 600, 1500}}, fcc).contains({1100, 600, 1500}));
}

TEST(Ways, StepToNeighboursAddUpAndKeepToAStraightLine) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        for (Coord index = 0; index < 14; ++index) {
            const Way way = index < 12 ? Way{0, index} : Way{index == 12 ? 1 : -1};
            EXPECT_EQ(Way::nearest(way.vector() + dice.point(0.1)), way);
            const Site start = dice.site(max_coordinate / 2);
            Site site = start;
            for (Coord steps = 1; steps < 30; ++steps) {
                const Site next = slide(stacking, site, way, 1);
                ASSERT_EQ(stacking.distance(site, next), 1);
                ASSERT_EQ(slide(stacking, start, way, steps), next);
                ASSERT_EQ(slide(stacking, next, way, -steps), start);
                const Vector straight = way.vector() * (way.pace(stacking) * static_cast<double>(steps));
                ASSERT_LT(length(stacking.offset(start, next) - straight), 0.58);
                site = next;
            }
        }
    }
}

} // namespace
} // namespace hexscope::test
