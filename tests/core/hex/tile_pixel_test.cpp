#include "support/specimens.hpp"

#include <hexscope/hex.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace hexscope::test {
namespace {

/// From diamonds through bricks to tiles whose tips point inward, each placed in several ways.
std::vector<PixelLayout> tiled_layouts() {
    std::vector<PixelLayout> all;
    for (const double side : {0.0, 1.0, 6.0, 14.0, 21.3, 28.0, 40.0}) {
        for (const Orientation top : {Orientation::pointy, Orientation::flat}) {
            const auto tile = [&](double wide) {
                return top == Orientation::pointy ? TileBox{wide, 28, side} : TileBox{28, wide, side};
            };
            all.push_back({top, 1, {}, false, tile(32)});
            all.push_back({top, 0.37, {640, -360.5}, true, tile(3)});
            all.push_back({top, 2.5, {-17.1, 9}, false, tile(301)});
        }
    }
    return all;
}

/// Straight from the description of a tile, in no particular direction.
std::vector<Point> drawn_outline(Hex cell, const PixelLayout& layout) {
    const double w = layout.tile->width;
    const double h = layout.tile->height;
    const double s = *layout.tile->side;
    const auto q = static_cast<double>(cell.q);
    const auto r = static_cast<double>(cell.r);
    const bool pointy = layout.orientation == Orientation::pointy;
    const Point middle =
        pointy ? Point{w * (q + r / 2), r * (h + s) / 2} : Point{q * (w + s) / 2, h * (r + q / 2)};
    std::vector<Point> outline =
        pointy ? std::vector<Point>{{w, s}, {0, h}, {-w, s}, {-w, -s}, {0, -h}, {w, -s}}
               : std::vector<Point>{{s, h}, {-s, h}, {-w, 0}, {-s, -h}, {s, -h}, {w, 0}};
    for (Point& corner : outline) {
        const Point at = (middle + corner / 2) * layout.size;
        corner = layout.origin + Point{at.x, layout.y_up ? -at.y : at.y};
    }
    return outline;
}

/// By counting the edges that a ray to the right crosses.
bool polygon_holds(const std::vector<Point>& outline, Point point) {
    bool inside = false;
    Point a = outline.back();
    for (const Point b : outline) {
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
            inside = !inside;
        }
        a = b;
    }
    return inside;
}

double gap_between(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

TEST(TilePixels, CentersCornersAndEdgesLieWhereTheTileIsDrawn) {
    for (const PixelLayout& layout : tiled_layouts()) {
        for (const Hex cell : cells_within(3)) {
            const std::vector<Point> drawn = drawn_outline(cell, layout);
            ASSERT_LT(gap_between(center(cell, layout), (drawn[0] + drawn[3]) / 2), 1e-9);
            for (Coord i = 0; i < 6; ++i) {
                ASSERT_LT(gap_between(corners(cell, layout)[i], drawn[i]), 1e-9);
                ASSERT_LT(
                    gap_between(pixel_of(Edge::of(cell, i), layout), (drawn[(i + 5) % 6] + drawn[i]) / 2),
                    1e-9);
            }
        }
    }
}

TEST(TilePixels, NeighboursShareCornersToTheLastBit) {
    Dice dice;
    for (const PixelLayout& layout : tiled_layouts()) {
        const Hex cell = dice.cell(max_coordinate - 1);
        for (Coord i = 0; i < 6; ++i) {
            ASSERT_EQ(corners(cell, layout)[i], corners(cell + direction(i), layout)[(i + 2) % 6]);
            ASSERT_EQ(corners(cell, layout)[i], corners(cell + direction(i + 1), layout)[(i + 4) % 6]);
        }
    }
}

TEST(TilePixels, PicksThePolygonThatHoldsThePoint) {
    Dice dice;
    for (const PixelLayout& layout : tiled_layouts()) {
        for (int i = 0; i < 3000; ++i) {
            const Point around = center(dice.cell(i % 2 == 0 ? 3 : 100'000), layout);
            const Point pixel =
                around + Point{layout.box().x * dice.real(-1, 1), layout.box().y * dice.real(-1, 1)};
            ASSERT_TRUE(polygon_holds(drawn_outline(pick(pixel, layout).value(), layout), pixel)) << pixel;
        }
    }
}

/// Three cells, or four if they are diamonds.
std::set<Hex> cells_meeting_at(Point corner, Hex one_of_them, const PixelLayout& layout) {
    std::set<Hex> cells;
    for (const Hex cell : hexagon(one_of_them, 2)) {
        for (const Point other : drawn_outline(cell, layout)) {
            if (gap_between(corner, other) < 1e-9) {
                cells.insert(cell);
            }
        }
    }
    return cells;
}

TEST(TilePixels, EdgesAndCornersGoToTheLargerQThenR) {
    for (const PixelLayout& layout : tiled_layouts()) {
        for (const Hex cell : cells_within(4)) {
            for (const Point corner : drawn_outline(cell, layout)) {
                ASSERT_EQ(pick(corner, layout), *cells_meeting_at(corner, cell, layout).rbegin())
                    << corner << " side " << *layout.tile->side;
            }
            const std::vector<Point> drawn = drawn_outline(cell, layout);
            for (Coord i = 0; i < 6; ++i) {
                const Point from = drawn[(i + 5) % 6];
                if (from != drawn[i]) {
                    ASSERT_EQ(pick(from + (drawn[i] - from) * 0.3, layout),
                              std::max(cell, cell + direction(i)));
                }
            }
        }
    }
}

TEST(TilePixels, PickAllEqualsPick) {
    Dice dice;
    for (const PixelLayout& layout : tiled_layouts()) {
        std::vector<Point> pixels;
        for (int i = 0; i < 4000; ++i) {
            // Seldom on a border, so that most batches have no other reason to fall back on `pick`.
            const Hex cell = dice.cell(i < 2000 ? 50 : max_coordinate);
            const Point nudge{layout.box().x * dice.real(-1, 1), layout.box().y * dice.real(-1, 1)};
            const Point border = i % 2 == 0 ? corners(cell, layout)[dice.between(0, 5)]
                                            : pixel_of(Edge::of(cell, dice.between(0, 5)), layout);
            pixels.push_back(i % 11 == 0
                                 ? border + nudge * (i % 3 == 0 ? 0 : std::pow(10, dice.real(-12, -2)))
                                 : center(cell, layout) + nudge);
        }
        for (const Hex cell : cells_at_the_limit()) {
            for (const Hex beside : neighbors(cell)) {
                pixels.push_back(center(beside, layout));
            }
        }
        pixels[100] = {NAN, 0};
        pixels[200] = {0, -INFINITY};
        pixels[300] = {1e300, 1e17};
        std::vector<Hex> picked(pixels.size());
        pick_all(pixels, layout, picked);
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            ASSERT_EQ(picked[i], pick(pixels[i], layout).value_or(no_cell)) << i;
        }
    }
}

TEST(TilePixels, FindsEachCellAtTheLimit) {
    for (const PixelLayout& layout : tiled_layouts()) {
        for (const Hex cell : cells_at_the_limit()) {
            ASSERT_EQ(pick(center(cell, layout), layout), cell);
        }
    }
}

TEST(TilePixels, RegularCornersLieOneSizeFromTheCenter) {
    for (const Orientation top : {Orientation::pointy, Orientation::flat}) {
        const PixelLayout regular{top, 1};
        const PixelLayout stretched = PixelLayout::stretched(top, {24, 7}, {5, 6});
        for (const Hex cell : cells_within(3)) {
            for (int i = 0; i < 6; ++i) {
                const double angle =
                    (60 * i + (top == Orientation::pointy ? 30 : 60)) * std::numbers::pi / 180;
                const Point corner = center(cell, regular) + Point{std::cos(angle), std::sin(angle)};
                ASSERT_LT(gap_between(corners(cell, regular)[i], corner), 1e-12);
                ASSERT_LT(gap_between(corners(cell, stretched)[i], {5 + 24 * corner.x, 6 + 7 * corner.y}),
                          1e-12);
            }
        }
    }
}

TEST(TilePixels, AnEnginesMapHasItsBoxesOnWholePixels) {
    for (const Stagger stagger : {Stagger::odd_r, Stagger::even_r, Stagger::odd_q, Stagger::even_q}) {
        const bool odd = stagger == Stagger::odd_r || stagger == Stagger::odd_q;
        const PixelLayout map = PixelLayout::of_tiles(stagger, {32, 28, 12});
        for (const Hex cell : rectangle(5, 5, stagger)) {
            const auto [x, y] = to_offset(cell, stagger);
            const Coord shifted = is_even(staggers_rows(stagger) ? y : x) != odd ? 1 : 0;
            const ColumnRow box = staggers_rows(stagger) ? ColumnRow{32 * x + 16 * shifted, 20 * y}
                                                         : ColumnRow{22 * x, 28 * y + 14 * shifted};
            ASSERT_EQ(center(cell, map) - map.box() / 2,
                      (Point{static_cast<double>(box.x), static_cast<double>(box.y)}));
        }
    }
    // With no side given, rows and columns are three quarters of a tile apart.
    EXPECT_EQ(center({0, 1}, PixelLayout::of_tiles(Stagger::odd_r, {32, 28})), (Point{32, 35}));
    EXPECT_EQ(center({1, 0}, PixelLayout::of_tiles(Stagger::odd_q, {32, 28})), (Point{40, 28}));
}

} // namespace
} // namespace hexscope::test
