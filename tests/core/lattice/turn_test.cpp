#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/hex.hpp>
#include <hexscope/lattice.hpp>

#include <gmock/gmock.h>

#include <set>

namespace hexscope::test {
namespace {

/// Turns in floating point, and looks for a site there.
std::optional<Site> site_after_turning(const Stacking& stacking, Site site, Turn turn, Site pivot) {
    const Vector turned =
        turn_vector(stacking.offset(pivot, site), turn.axis, static_cast<double>(turn.degrees));
    const Site nearest = stacking.nearest_site(turned, pivot);
    return length(stacking.offset(pivot, nearest) - turned) < 1e-3 ? std::optional(nearest) : std::nullopt;
}

void expect_exact_turns(const Stacking& stacking, const LatticeAxis& axis) {
    Dice dice;
    for (int i = 0; i < 600; ++i) {
        const Site site = dice.site(i % 2 == 0 ? 5 : max_coordinate);
        const Site pivot = dice.site(i % 2 == 0 ? 5 : max_coordinate);
        const Turn turn{axis, Turn{axis}.step() * dice.between(-7, 7)};
        const std::optional<Site> turned = turn_site(stacking, site, turn, pivot);
        ASSERT_EQ(turned, site_after_turning(stacking, site, turn, pivot))
            << stacking.word() << ' ' << axis.name << ' ' << turn.degrees;
        ASSERT_TRUE(turned || turn.degrees % axis.degrees != 0);
    }
}

TEST(Turn, MatchesTheTurnInSpaceAboutBothEndsOfAllThirteenAxes) {
    for (const LatticeAxis& axis : lattice_axes) {
        const auto [x, y, z] = axis.direction;
        expect_exact_turns(Stacking::fcc(), axis);
        expect_exact_turns(Stacking::fcc(), {axis.name, {-x, -y, -z}, axis.degrees});
    }
}

TEST(Turn, EveryStackingTurnsAboutTheLayersNormal) {
    for (const Stacking& stacking : assorted_stackings()) {
        expect_exact_turns(stacking, layer_axis);
    }
    EXPECT_LT(length(axis_vector(layer_axis) - Vector{0, 0, 1}), 1e-12);
    EXPECT_EQ(turn_site(Stacking::fcc(), {4, -1, 0}, {}, {1, 1, 0}), in_layer(rotate({4, -1}, 1, {1, 1}), 0));
}

TEST(Turn, SixtyDegreesFailsInLayersOfAnotherLetter) {
    for (const Stacking& stacking : assorted_stackings()) {
        for (const Site site : sites_around({}, 3)) {
            const Site pivot{1, 1, -1};
            ASSERT_EQ(turn_site(stacking, site, {layer_axis, 60}, pivot).has_value(),
                      stacking.letter(site.layer) == stacking.letter(pivot.layer));
        }
    }
}

TEST(Turn, TheAxesGiveAllTwentyFourRotations) {
    constexpr Fcc generic{1, 2, 4, -7};
    std::set<Fcc> by_axis;
    for (const LatticeAxis& axis : lattice_axes) {
        for (Coord degrees = 0; degrees < 360; degrees += axis.degrees) {
            by_axis.insert(to_fcc(*turn_site(Stacking::fcc(), to_site(generic), {axis, degrees}, {})));
        }
    }
    for (const FccSymmetry& symmetry : fcc_symmetries()) {
        EXPECT_EQ(by_axis.contains(symmetry.apply(generic)), symmetry.is_rotation());
    }
}

TEST(Turn, AxesAreNamedAfterTheirLayersAndRows) {
    for (const Family family : families) {
        EXPECT_NEAR(dot(axis_vector(*find_axis(name(family))), slice_axes(Stacking::fcc(), family).normal), 1,
                    1e-12);
    }
    for (const RowFamily& row : row_families) {
        EXPECT_NEAR(dot(axis_vector(*find_axis(row.name)), Stacking::fcc().position(to_site(row.step))), 1,
                    1e-12);
    }
    EXPECT_EQ(*find_axis("[1, 1, 1]"), layer_axis);
    EXPECT_EQ(find_axis("DB")->name, "bd");
    EXPECT_EQ(find_axis("0,0,-1")->direction, (Cubic{0, 0, -1}));
    EXPECT_THAT(refusal(find_axis("1,2,3")), testing::HasSubstr("unknown axis"));
}

} // namespace
} // namespace hexscope::test
