
#include <hexscope/lattice/facts.hpp>

#include <gmock/gmock.h>

#include <numbers>

namespace hexscope::test {
namespace {

TEST(LatticeFacts, MatchTheKnownFigures) {
    using std::numbers::pi;
    const auto expect_facts = [](const LatticeFacts& facts, std::array<Coord, 4> shells, double worst,
                                 double density) {
        EXPECT_EQ(facts.shells, shells);
        EXPECT_NEAR(facts.worst_stretch, worst, 5e-4);
        EXPECT_NEAR(facts.density, density, 1e-12);
        EXPECT_GT(facts.mean_stretch, 1);
        EXPECT_LT(facts.mean_stretch, worst);
    };
    expect_facts(measure_lattice(Stacking::fcc()), {12, 42, 92, 162}, std::sqrt(2), pi / std::sqrt(18));
    expect_facts(measure_lattice(Stacking::hcp()), {12, 44, 96, 170}, std::sqrt(41.0 / 24),
                 pi / std::sqrt(18));
    expect_facts(measure_lattice(Stacking::prism()), {8, 26, 56, 98}, std::sqrt(7.0 / 3), pi / std::sqrt(27));
    expect_facts(measure_cubes(), {6, 18, 38, 66}, std::sqrt(3), pi / 6);
    EXPECT_NEAR(measure_cubes().mean_stretch, 1.5, 1e-3);
}

} // namespace
} // namespace hexscope::test
