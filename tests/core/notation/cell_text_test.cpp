#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

using testing::HasSubstr;

/// The cell written back in the same convention, or the refusal.
std::string reread(std::string_view text, std::string_view name = "axial") {
    const Result<Site> site = parse_cell(text, convention(name));
    return site ? format_cell(*site, convention(name)) : refusal(site);
}

TEST(CellText, ReadsWhatPeoplePaste) {
    for (const char* text : {"3,-1",
                             "(3, -1)",
                             "[3,-1]",
                             "3 -1",
                             "3;-1",
                             "3\t-1",
                             " 3 , -1 \r\n",
                             "<3, -1>",
                             "+3,-1",
                             "3.0,-1.00",
                             "3,−1",
                             "3,–1",
                             "3,\u00A0-1",
                             "Vector2i(3, -1)",
                             "new Vector2Int(3, -1);",
                             "[3, -1],",
                             "\"3,-1\"",
                             "\"(3, -1)\"",
                             "'3,-1'",
                             "{q: 3, r: -1}",
                             "{r: -1, q: 3}",
                             R"({"q": 3, "r": -1})",
                             "{'r': -1, 'q': 3}",
                             "Hex(q=3, r=-1)",
                             "q=3 r=-1",
                             "Hex { x: 3, y: -1 }",
                             "{y: -1, x: 3}",
                             "Hex{.r = -1, .q = 3}",
                             R"("3","-1")",
                             R"(["3", "-1"])",
                             "('3', '-1')",
                             "3,-1,,",
                             "3.000e+00 -1.000e+00",
                             "3.000,-1.000"}) {
        EXPECT_EQ(reread(text), "3,-1") << text;
    }
}

TEST(CellText, RowAndColumnLabelsDecideTheOrder) {
    EXPECT_EQ(reread("{row: 2, col: 5}", "odd-r"), "5,2");
    EXPECT_EQ(reread("Offset(column=5, row=2)", "even-q"), "5,2");
    EXPECT_EQ(reread("{z: 0, y: 2, x: 5}", "unity-point"), "5,2");
    EXPECT_EQ(reread("{layer: 4, q: 1, r: 2}", "site"), "1,2,4");
    EXPECT_EQ(reread("{S: -1, R: 3}", "triplex"), "3,-1");
}

TEST(CellText, LabelsThatContradictTheConventionAreRefused) {
    EXPECT_THAT(reread("{q: 3, s: -1}"), HasSubstr("the labels q, s do not fit axial coordinates (q,r)"));
    EXPECT_THAT(reread("{q: 3, q: -1}"), HasSubstr("do not fit"));
    EXPECT_THAT(reread("{q: 3, r: -1}", "odd-r"), HasSubstr("do not fit odd-r coordinates (x,y)"));
    EXPECT_THAT(reread("{q: 3, r: -1, s: -2}", "site"), HasSubstr("do not fit"));
    EXPECT_THAT(reread("{r: 3, -1}"), HasSubstr("do not fit"));
    EXPECT_THAT(reread("{b: 1, c: 2, d: 3}", "fcc"), HasSubstr("do not fit"));
}

TEST(CellText, UnityMayAddAZeroAndFccMayDropItsFourth) {
    EXPECT_EQ(reread("(3, -1, 0)", "unity-point"), "3,-1");
    EXPECT_THAT(reread("(3, -1, 2)", "unity-flat"), HasSubstr("third number must be 0"));
    EXPECT_EQ(reread("1,2,-5", "fcc"), "1,2,-5,2");
    EXPECT_EQ(reread("{c: -5, b: 2, a: 1}", "fcc"), "1,2,-5,2");
    EXPECT_THAT(reread("9223372036854775807,9223372036854775807,1", "fcc"), HasSubstr("out of range"));
}

TEST(CellText, RefusalsQuoteTheTextAndGiveTheCause) {
    EXPECT_EQ(reread("3.5,1"), R"(cell "3.5,1": "3.5" is not a whole number)");
    EXPECT_THAT(reread("3,,1"), HasSubstr("a number is missing"));
    EXPECT_THAT(reread("3,5;1"), HasSubstr("both commas and semicolons"));
    EXPECT_THAT(reread("1,2,3,4,5"), HasSubstr("at most 4 numbers"));
    EXPECT_THAT(reread("99999999999999999999,0"), HasSubstr("out of range"));
    for (const char* text : {"", "()", "3", "(3,-1", "3,-1]", "3,--1", "3,+-1", "0x10,1", "1e-3,1", "a,b",
                             "(1,2),(3,4)", "\"", "q:"}) {
        EXPECT_FALSE(parse_cell(text, convention("axial"))) << text;
    }
}

TEST(CellText, GroupedThousandsAreRefusedRatherThanMisread) {
    EXPECT_THAT(reread("1 200;-7", "site"), HasSubstr(R"(only a space follows "1")"));
    EXPECT_THAT(reread("1.000;-7"), HasSubstr("may be thousands or a decimal"));
    EXPECT_THAT(reread(R"("1,200",-7)", "site"), HasSubstr("not a whole number"));
    EXPECT_EQ(reread("1e9,-1.2E+03"), "1000000000,-1200");
    EXPECT_THAT(reread("1e18", "spiral"), HasSubstr("out of range"));
}

TEST(CellText, PointsAreTwoFiniteNumbers) {
    for (const char* text :
         {"412.5,-96", "(4.125e2, −96.0)", "{y: -96, x: 412.5}", "Vector2(412.5f, -96f)"}) {
        ASSERT_EQ(refusal(parse_point(text)), "accepted");
        EXPECT_EQ(*parse_point(text), (Point{412.5, -96})) << text;
    }
    for (const char* text : {"nan,0", "0,inf", "1e999,0", "1", "412,5 96", "412,5;96", "1.2.3,4"}) {
        EXPECT_FALSE(parse_point(text)) << text;
    }
}

TEST(CellText, RefusesAHugeListInLinearTime) {
    std::string text;
    for (int i = 0; i < 100'000; ++i) {
        text += "1 ";
    }
    EXPECT_THAT(reread(text), HasSubstr("at most 4 numbers, not 100000"));
}

} // namespace
} // namespace hexscope::test
