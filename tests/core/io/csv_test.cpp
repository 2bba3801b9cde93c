
#include <hexscope/io/csv.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

TEST(Csv, QuotesOnlyWhereNeeded) {
    EXPECT_EQ(io::csv_field("Ground level"), "Ground level");
    EXPECT_EQ(io::csv_field("a,b"), R"("a,b")");
    EXPECT_EQ(io::csv_field(R"(the "top")"), R"("the ""top""")");
    EXPECT_EQ(io::csv_field("two\nlines"), "\"two\nlines\"");
}

TEST(Csv, TextThatLooksLikeAFormulaStaysText) {
    for (const std::string text : {"=1+1", "+1", "-1 floor", "@SUM(A1)", " =1"}) {
        EXPECT_EQ(io::csv_field(text), "'" + text);
    }
    EXPECT_EQ(io::csv_field("a=b"), "a=b");
}

} // namespace
} // namespace hexscope::test
