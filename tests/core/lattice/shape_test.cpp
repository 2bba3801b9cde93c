#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/lattice.hpp>

#include <gmock/gmock.h>

#include <limits>

namespace hexscope::test {
namespace {

using testing::HasSubstr;

std::vector<Site> sites_of(const Shape& shape, const Stacking& stacking = Stacking::fcc()) {
    std::vector<Site> sites;
    for_each_site(shape, stacking, [&](Site site) { sites.push_back(site); });
    return sites;
}

Coord contacts_among(std::vector<Site> sites) {
    std::sort(sites.begin(), sites.end());
    Coord ends = 0;
    for (const Site site : sites) {
        for (const Site other : Stacking::fcc().neighbors(site)) {
            ends += std::binary_search(sites.begin(), sites.end(), other) ? 1 : 0;
        }
    }
    return ends / 2;
}

TEST(Shape, CountsMatchTheClosedForms) {
    for (const Coord n : {1, 2, 3, 4, 5, 6, 7, 8, 9, 30, 41}) {
        EXPECT_EQ(std::ssize(sites_of({ShapeKind::tetrahedron, n})), n * (n + 1) * (n + 2) / 6);
        EXPECT_EQ(std::ssize(sites_of({ShapeKind::octahedron, n})), n * (2 * n * n + 1) / 3);
        EXPECT_EQ(std::ssize(sites_of({ShapeKind::pyramid, n})), n * (n + 1) * (2 * n + 1) / 6);
        EXPECT_EQ(std::ssize(sites_of({ShapeKind::column, n}, Stacking::prism())),
                  (3 * n * (n + 1) + 1) * (2 * n + 1));
    }
    EXPECT_EQ(contacts_among(sites_of({ShapeKind::tetrahedron, 6})), 5 * 6 * 7);
    EXPECT_EQ(contacts_among(sites_of({ShapeKind::octahedron, 2})), 12);
}

TEST(Shape, ThePyramidIsAStackOfShrinkingSquares) {
    std::map<Coord, int> per_layer;
    for (const Site site : sites_of({ShapeKind::pyramid, 4})) {
        ++per_layer[to_slice(site, Family::z).layer];
    }
    EXPECT_EQ(per_layer, (std::map<Coord, int>{{0, 16}, {1, 9}, {2, 4}, {3, 1}}));
}

/// The least size at which the shape holds the site.
double size_to_hold(ShapeKind kind, const Stacking& stacking, Site site) {
    const Vector at = plain_position(stacking, site);
    if (kind == ShapeKind::column) {
        const double r = at.y / std::sqrt(0.75);
        return std::max(
            {std::abs(r), std::abs(at.x) + std::abs(r) / 2, std::abs(static_cast<double>(site.layer))});
    }
    return kind == ShapeKind::ball ? length(at) : std::max({std::abs(at.x), std::abs(at.y), std::abs(at.z)});
}

TEST(Shape, HoldsEverySiteWithinItsSurface) {
    for (const Stacking& stacking : assorted_stackings()) {
        for (const ShapeKind kind : {ShapeKind::column, ShapeKind::box, ShapeKind::ball}) {
            for (const Coord size : {1, 2, 3, 7, 13}) {
                std::vector<Site> expected = sites_around({}, 2 * size + 4);
                std::erase_if(expected, [&](Site site) {
                    return size_to_hold(kind, stacking, site) > static_cast<double>(size) + 1e-9;
                });
                ASSERT_EQ(sites_of({kind, size}, stacking), expected) << stacking.word() << ' ' << name(kind);
            }
        }
    }
}

TEST(Shape, CavesDependOnTheSeedAloneAndArePartlyHollow) {
    const std::vector<Site> caves = sites_of({ShapeKind::caves, 16, 7});
    EXPECT_EQ(caves, sites_of({ShapeKind::caves, 16, 7}));
    EXPECT_NE(caves, sites_of({ShapeKind::caves, 16, 8}));
    const double solid_block = 32 * 32 * 16 * std::sqrt(2);
    EXPECT_NEAR(static_cast<double>(caves.size()) / solid_block, 0.7, 0.2);
}

TEST(Shape, RefusalsGiveTheReason) {
    const Stacking fcc = Stacking::fcc();
    EXPECT_THAT(refusal(check_shape({ShapeKind::ball, 0}, fcc)), HasSubstr("at least 1"));
    EXPECT_THAT(refusal(check_shape({ShapeKind::pyramid, 3}, Stacking::hcp())),
                HasSubstr("needs the fcc stacking"));
    EXPECT_THAT(refusal(find_shape("cone")), HasSubstr("choose from column, box"));
    for (const ShapeKind kind : shape_kinds) {
        const std::string message = refusal(check_shape({kind, std::numeric_limits<Coord>::max()}, fcc));
        ASSERT_THAT(message, HasSubstr("the limit is 17,000,000 sites, which allows size "));
        const Coord largest = std::stoll(message.substr(message.rfind(' ')));
        EXPECT_TRUE(check_shape({kind, largest}, fcc));
        EXPECT_FALSE(check_shape({kind, largest + 1}, fcc));
    }
}

} // namespace
} // namespace hexscope::test
