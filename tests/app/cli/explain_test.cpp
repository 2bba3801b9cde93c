#include "app/whole_app.hpp"
#include "drawing/cell_formulas.hpp"

#include <hexscope/lattice/fcc.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

TEST(Explain, WorksOutSumsAndDistances) {
    EXPECT_EQ(worked_sum({2, -3, 0}, convention("cube")).plain(), "2 − 3 + 1 = 0");
    EXPECT_EQ(worked_sum({0, 1, 0}, convention("wobble-odd")).plain(), "−1 + 0 = −1, odd");
    EXPECT_EQ(worked_sum({2, -3, 0}, convention("axial")).plain(), "");
    EXPECT_EQ(worked_distance({2, -3}).plain(), "max(|2|, |−3|, |1|) = 3");
    EXPECT_EQ(worked_fcc_distance({}, to_site({1, 1, -1, -1})).plain(), "(|1| + |1| + |−1| + |−1|) / 2 = 2");
}

TEST(Explain, EachAxisOfAConventionHasItsOwnInk) {
    for (const Convention& form : conventions()) {
        for (std::size_t axis = 1; axis < form.axes.size(); ++axis) {
            EXPECT_NE(axis_role(form, axis), axis_role(form, axis - 1)) << form.name;
        }
    }
}

TEST(Explain, FillsInEachIndexFormula) {
    const auto on_board = [](Layout layout) { return worked_index({layout, 3}, Hex{-1, 2}).back().plain(); };
    EXPECT_EQ(on_board(Layout::square), "2·7 + 4 + floor(2/2) = 19");
    EXPECT_EQ(on_board(Layout::rhombus), "5·7 + 2 = 37");
    EXPECT_EQ(on_board(Layout::rows), "28 + (−1) − (−3) = 30");
    EXPECT_EQ(on_board(Layout::spiral), "1 + 3·2·1 + 3 = 10");
    EXPECT_EQ(on_board(Layout::hexmod), "(−1 + 11·2) mod 37 = 21");
    const auto in_solid = [](Packing packing) {
        return worked_index({packing, 2}, Site{0, 0, 1}).back().plain();
    };
    EXPECT_EQ(in_solid(Packing::cubic), "(2·4 + 3)·4 + 3 = 47");
    EXPECT_EQ(in_solid(Packing::square_layers), "((2·4 + 3)·4 + 3) / 2 = 23");
    EXPECT_EQ(in_solid(Packing::hex_layers), "(1 + 2)·19 + 9 = 66");
}

TEST(Explain, AnFccTurnEndsAtTheTurnedSite) {
    const Site site{3, -1, 4};
    const Site pivot{-2, 1, 1};
    for (const LatticeAxis& axis : lattice_axes) {
        const Turn turn{axis, -axis.degrees};
        const Site turned = turn_site(Stacking::fcc(), site, turn, pivot).value();
        EXPECT_THAT(fcc_turn_steps(site, turn, pivot).back().lines.back().plain(),
                    testing::EndsWith("= (" + colored(turned, convention("fcc")).plain() + ')'));
    }
}

} // namespace
} // namespace hexscope::test
