
#include <hexscope/text.hpp>

#include <gmock/gmock.h>

#include <limits>

namespace hexscope::test {
namespace {

TEST(Text, GroupsThousandsAndCountsNouns) {
    EXPECT_EQ(with_commas(-999), "-999");
    EXPECT_EQ(with_commas(-1000), "-1,000");
    EXPECT_EQ(with_commas(std::numeric_limits<Coord>::min()), "-9,223,372,036,854,775,808");
    EXPECT_EQ(count_of(1, "cell"), "1 cell");
    EXPECT_EQ(count_of(2500, "cell"), "2,500 cells");
}

TEST(Text, QuotingHidesControlsAndShortensBetweenCharacters) {
    EXPECT_EQ(quote("a\x1B[0m\n"), "\"a?[0m?\"");
    EXPECT_EQ(quote(std::string(59, 'a') + "√√"), '"' + std::string(59, 'a') + "√...\"");
}

} // namespace
} // namespace hexscope::test
