#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/hex.hpp>

#include <gmock/gmock.h>

#include <limits>

namespace hexscope::test {
namespace {

Point center_by_formula(Hex cell, const PixelLayout& layout) {
    const auto q = static_cast<double>(cell.q);
    const auto r = static_cast<double>(cell.r);
    const Point plain = layout.orientation == Orientation::pointy
                            ? Point{std::sqrt(3) * (q + r / 2), 1.5 * r}
                            : Point{1.5 * q, std::sqrt(3) * (r + q / 2)};
    return {layout.origin.x + layout.size * plain.x,
            layout.origin.y + layout.size * (layout.y_up ? -plain.y : plain.y)};
}

std::vector<PixelLayout> assorted_layouts() {
    std::vector<PixelLayout> all;
    for (const Orientation top : {Orientation::pointy, Orientation::flat}) {
        all.push_back({top, 1});
        all.push_back({top, 24, {}, true});
        all.push_back({top, 17.3, {640, -360.5}});
        all.push_back({top, 0.37, {1920, 1080}, true});
    }
    return all;
}

TEST(Pixel, CentersFollowTheFormula) {
    for (const PixelLayout& layout : assorted_layouts()) {
        for (const Hex cell : cells_within(6)) {
            ASSERT_NEAR(center(cell, layout).x, center_by_formula(cell, layout).x, 1e-9);
            ASSERT_NEAR(center(cell, layout).y, center_by_formula(cell, layout).y, 1e-9);
        }
    }
}

TEST(Pixel, PicksTheNearestCenter) {
    Dice dice;
    const std::vector<Hex> cells = cells_within(8);
    for (const PixelLayout& layout : assorted_layouts()) {
        for (int i = 0; i < 2000; ++i) {
            const Point pixel{layout.origin.x + layout.size * dice.real(-7, 7),
                              layout.origin.y + layout.size * dice.real(-7, 7)};
            const auto gap = [&](Hex cell) {
                const Point at = center_by_formula(cell, layout);
                return std::hypot(at.x - pixel.x, at.y - pixel.y);
            };
            ASSERT_EQ(pick(pixel, layout), *std::min_element(cells.begin(), cells.end(),
                                                             [&](Hex a, Hex b) { return gap(a) < gap(b); }));
        }
    }
}

TEST(Pixel, EdgesAndCornersGoToTheLargerQThenR) {
    for (const PixelLayout& layout : assorted_layouts()) {
        for (const Hex cell : cells_within(6)) {
            for (Coord side = 0; side < 6; ++side) {
                const Hex second = cell + direction(side);
                const Hex third = cell + direction(side + 1);
                const Point a = center_by_formula(cell, layout);
                const Point b = center_by_formula(second, layout);
                const Point c = center_by_formula(third, layout);
                ASSERT_EQ(pick({(a.x + b.x) / 2, (a.y + b.y) / 2}, layout), std::max(cell, second))
                    << "size " << layout.size;
                ASSERT_EQ(pick({(a.x + b.x + c.x) / 3, (a.y + b.y + c.y) / 3}, layout),
                          std::max({cell, second, third}))
                    << "size " << layout.size;
            }
        }
    }
}

TEST(Pixel, StaysRightNearTheEdgesOfFarCells) {
    Dice dice;
    std::vector<Hex> cells = cells_at_the_limit();
    std::generate_n(std::back_inserter(cells), 500, [&] { return dice.cell(); });
    for (const PixelLayout& layout : assorted_layouts()) {
        for (const Hex cell : cells) {
            const Point a = center(cell, layout);
            const Point b = center(cell + direction(dice.between(0, 5)), layout);
            ASSERT_EQ(pick({a.x + (b.x - a.x) * 0.4999, a.y + (b.y - a.y) * 0.4999}, layout), cell);
        }
    }
}

TEST(Pixel, AHugeOriginIsStillTheCenterOfItsCell) {
    EXPECT_EQ(pick({1e20, -1e20}, {Orientation::flat, 1, {1e20, -1e20}}), Hex{});
}

TEST(Pixel, PicksNothingOutOfRange) {
    const PixelLayout layout;
    EXPECT_EQ(pick(center({max_coordinate + 1, 0}, layout), layout), std::nullopt);
    EXPECT_EQ(pick({1e300, 0}, layout), std::nullopt);
    EXPECT_EQ(pick({0, std::numeric_limits<double>::infinity()}, layout), std::nullopt);
    EXPECT_EQ(pick({std::nan(""), 0}, layout), std::nullopt);
}

} // namespace
} // namespace hexscope::test
