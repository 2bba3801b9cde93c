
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

TEST(Text, ARealIsReadAsFarAsItGoes) {
    const auto read = [](std::string_view text) {
        double number = 7;
        const char* end = real_from_chars(text.data(), text.data() + text.size(), number).ptr;
        return std::pair(number, static_cast<int>(end - text.data()));
    };
    EXPECT_EQ(read("-12.5e-1,3"), std::pair(-1.25, 8));
    EXPECT_EQ(read(".1e+"), std::pair(0.1, 2));
    EXPECT_EQ(read("0x10"), std::pair(0.0, 1));
    EXPECT_EQ(read("Inf"), std::pair(std::numeric_limits<double>::infinity(), 3));
    EXPECT_EQ(read("1e999"), std::pair(7.0, 5));
    EXPECT_EQ(read("+1"), std::pair(7.0, 0));
}

} // namespace
} // namespace hexscope::test
