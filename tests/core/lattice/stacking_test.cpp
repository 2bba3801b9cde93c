#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/lattice.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

using testing::HasSubstr;

TEST(Stacking, ReadsNamesAndWordsInAnyCase) {
    EXPECT_EQ(Stacking::parse(" FCC ")->word(), "ABC");
    EXPECT_EQ(Stacking::parse("abab")->name(), "hcp");
    EXPECT_EQ(Stacking::parse("ABCABC")->name(), "fcc");
    EXPECT_EQ(Stacking::parse("a")->name(), "prism");
    EXPECT_EQ(Stacking::parse("abcb")->name(), "ABCB");
    EXPECT_EQ(Stacking::parse("ABCB")->letter(-2), 'C');
}

TEST(Stacking, RefusesInvalidWordsWithTheReason) {
    EXPECT_THAT(refusal(Stacking::parse("ABBC")), HasSubstr("B follows itself at letter 3"));
    EXPECT_THAT(refusal(Stacking::parse("AA")), HasSubstr("A follows itself"));
    EXPECT_THAT(refusal(Stacking::parse("ABCA")), HasSubstr("where the word repeats"));
    for (const char* word : {"", "ABD", "bcc?", "A B", "ÄB"}) {
        EXPECT_THAT(refusal(Stacking::parse(word)), HasSubstr("the letters A, B and C")) << word;
    }
    EXPECT_THAT(refusal(Stacking::parse(std::string(1025, 'A'))), HasSubstr("at most 1,024 letters"));
}

TEST(Stacking, NeighborsAreExactlyTheSitesOneAway) {
    for (const Stacking& stacking : assorted_stackings()) {
        for (Coord layer = -9; layer <= 9; ++layer) {
            const Site site{layer - 2, 3 - layer, layer};
            const Neighbors around = stacking.neighbors(site);
            ASSERT_THAT(around, testing::UnorderedElementsAreArray(touching_sites(stacking, site)))
                << stacking.word();
            ASSERT_EQ(around.size(), stacking.is_prism() ? 8U : 12U);
            EXPECT_EQ(around[1], in_layer(site.cell() + directions[1], layer));
            EXPECT_EQ(around[6].layer, layer + 1);
            EXPECT_EQ(around[around.size() - 1].layer, layer - 1);
            EXPECT_LT(length(stacking.position(site) - plain_position(stacking, site)), 1e-12);
        }
    }
}

void expect_search_results(const Stacking& stacking, Site start) {
    constexpr Coord limit = 7;
    const std::map<Site, Coord> steps = search_steps(stacking, start, limit);
    std::array<std::vector<Site>, limit + 1> shells;
    for (const Site site : sites_around(start, limit + 2)) {
        const auto found = steps.find(site);
        const Coord expected = found == steps.end() ? limit + 1 : found->second;
        ASSERT_EQ(std::min(stacking.distance(start, site), limit + 1), expected) << "to " << site;
        ASSERT_EQ(stacking.distance(site, start), stacking.distance(start, site));
        if (expected <= limit) {
            shells[expected].push_back(site);
        }
    }
    for (Coord radius = 0; radius <= limit; ++radius) {
        ASSERT_EQ(shell(stacking, start, radius), shells[radius]);
    }
}

TEST(Stacking, DistancesAndShellsEqualBreadthFirstSearch) {
    for (const Stacking& stacking : assorted_stackings()) {
        for (Coord layer = -std::ssize(stacking.word()); layer <= 0; ++layer) {
            SCOPED_TRACE(stacking.word() + " from layer " + std::to_string(layer));
            expect_search_results(stacking, {2, -5, layer});
        }
    }
}

// Only the true distance is 0 at the goal and, everywhere else, one more than at the best neighbour.
TEST(Stacking, FarDistancesFallByOneAtTheBestNeighbor) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        for (int i = 0; i < 2000; ++i) {
            const Site from = dice.site();
            const Site goal = dice.site();
            Coord best = 9 * max_coordinate;
            for (const Site next : stacking.neighbors(from)) {
                best = std::min(best, stacking.distance(next, goal));
                ASSERT_NEAR(length(stacking.offset(from, next)), 1, 1e-14);
            }
            ASSERT_EQ(stacking.distance(from, goal), best + 1) << stacking.word();
        }
    }
}

TEST(Stacking, ShellsHaveTheKnownSizes) {
    const auto sizes = [](const Stacking& stacking) {
        std::vector<std::size_t> counts;
        for (Coord radius = 1; radius <= 6; ++radius) {
            counts.push_back(shell(stacking, {-900'000'000, 7, 999'999'001}, radius).size());
        }
        return counts;
    };
    EXPECT_THAT(sizes(Stacking::fcc()), testing::ElementsAre(12, 42, 92, 162, 252, 362));
    EXPECT_THAT(sizes(Stacking::hcp()), testing::ElementsAre(12, 44, 96, 170, 264, 380));
    EXPECT_THAT(sizes(Stacking::prism()), testing::ElementsAre(8, 26, 56, 98, 152, 218));
}

TEST(Stacking, NearestSiteEqualsBruteForce) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        for (int i = 0; i < 300; ++i) {
            const Site origin = dice.site(i % 2 == 0 ? 9 : max_coordinate - 9);
            const Vector point = dice.point(2);
            const std::vector<Site> sites = sites_around(origin, 5);
            const auto gap = [&](Site site) { return length(stacking.offset(origin, site) - point); };
            ASSERT_EQ(stacking.nearest_site(point, origin),
                      *std::min_element(sites.begin(), sites.end(),
                                        [&](Site a, Site b) { return gap(a) < gap(b); }));
        }
    }
}

TEST(Stacking, NearestSiteGivesTiesToTheHigherLayerThenQThenR) {
    for (const Stacking& stacking : assorted_stackings()) {
        for (const Site site : sites_around({}, 3)) {
            for (const Site other : stacking.neighbors(site)) {
                const Vector between = (stacking.offset({}, site) + stacking.offset({}, other)) * 0.5;
                const bool site_wins = std::pair(site.layer, site) > std::pair(other.layer, other);
                ASSERT_EQ(stacking.nearest_site(between, {}), site_wins ? site : other) << stacking.word();
            }
        }
    }
}

} // namespace
} // namespace hexscope::test
