#include <hexscope/hex.hpp>
#include <hexscope/lattice.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <gtest/gtest.h>

namespace hexscope::test {
namespace {

// docs/library.md shows this example.
TEST(Library, TheManualsExampleGivesTheAnswersItShows) {
    static_assert(hexscope::distance(Hex{0, 0}, Hex{3, -1}) == 3);

    const Convention& odd_r = convention("odd-r");
    const Result<Site> typed = parse_cell("(3, -1)", odd_r);
    ASSERT_TRUE(typed) << typed.error().message();
    const Hex turned = rotate(typed->cell(), 1, {0, 0});
    EXPECT_EQ(format_cell(in_layer(turned, 0), odd_r), "2,3");

    const PixelLayout screen{.orientation = Orientation::pointy, .size = 24};
    EXPECT_EQ(pick({100, 110}, screen), turned);

    const Stacking hcp = Stacking::hcp();
    EXPECT_EQ(hcp.distance({0, 0, 0}, {2, -3, 4}), 5);
    EXPECT_EQ(shell(hcp, {0, 0, 0}, 2).size(), 44U);
}

} // namespace
} // namespace hexscope::test
