#include "core/io/samples.hpp"

#include <fmt/ranges.h>

#include <hexscope/map/tile_flags.hpp>

#include <numbers>

namespace hexscope::test {
namespace {

io::Image our_picture(const Document& document, int width) {
    const ScratchFolder folder;
    save(document, folder.path() / "out.png", {.width = width});
    return must(io::read_image(folder.path() / "out.png"));
}

TEST_F(FormatsAndTiled, PngMatchesTmxrasterizerOnTiledsExamples) {
    // The second has translucent edges, whose colours Qt rounds as it multiplies them by their alpha.
    for (const auto& [name, tolerance, most] :
         {std::tuple{"hexagonal-mini.tmx", 0, 0.0}, {"test_hexagonal_tile_60x60x30.tmx", 2, 0.005}}) {
        const fs::path example = fs::path(tiled_examples) / name;
        if (!fs::exists(example)) {
            GTEST_SKIP() << example << " is not installed";
        }
        const io::Image theirs = drawn_by_tiled(example);
        EXPECT_LE(share_unlike(our_picture(opened(example), theirs.width), theirs, tolerance), most) << name;
    }
}

TEST_F(FormatsAndTiled, PngHasOffsetsOpacityFlipsTurnsAndOrderAsTmxrasterizerDoes) {
    for (const char* stagger : {"odd-r", "even-r", "odd-q", "even-q"}) {
        const fs::path map = folder.write("maps/in.tmx", layered_tmx(stagger, false));
        const io::Image theirs = drawn_by_tiled(map);
        EXPECT_LE(share_unlike(our_picture(opened(map), theirs.width), theirs, 14), 0.01) << stagger;
    }
}

/// Tiles of 48 × 48 pixels in one row, 60 pixels apart, whose red and green count their columns and rows.
io::Image row_of_tiles(ScratchFolder& folder, const std::vector<Value>& tiles) {
    io::Image ramp{48, 48, {}};
    for (int i = 0; i < 48 * 48; ++i) {
        ramp.pixels.push_back(
            {static_cast<std::uint8_t>(i % 48 * 5), static_cast<std::uint8_t>(i / 48 * 5), 0, 255});
    }
    must(io::write_png(folder.write("ramp.png", ""), ramp));
    return drawn_by_tiled(folder.write(
        "row.tmx",
        fmt::format(
            R"(<map orientation="hexagonal" width="{0}" height="1" tilewidth="60" tileheight="48" hexsidelength="24">
<tileset firstgid="1" tilewidth="48" tileheight="48"><image source="ramp.png"/></tileset>
<layer width="{0}" height="1"><data encoding="csv">{1}</data></layer></map>)",
            tiles.size(), fmt::join(tiles, ","))));
}

TEST_F(FormatsAndTiled, ATurnedTilesPictureFollowsItsCell) {
    std::vector<Value> tiles;
    tiles.reserve(16);
    for (Value flags = 0; flags < 16; ++flags) {
        tiles.push_back(flags << 28U | 1U);
    }
    const io::Image row = row_of_tiles(folder, tiles);
    for (int i = 0; i < 16 * 24; ++i) {
        const Value tile = tiles[i % 16];
        const Isometry motion{i / 16 % 2 == 1, i / 32 % 6, {5, -9}};
        const Orientation top = i / 192 == 0 ? Orientation::pointy : Orientation::flat;
        const auto toward = [&](Value value, Hex step) {
            const Point at = center(step, {top, 10});
            return row.at(static_cast<int>(60 * (value >> 28U) + 24 + at.x), static_cast<int>(24 + at.y));
        };
        for (const Hex step : {direction(0), direction(2)}) {
            const Color before = toward(tile, step);
            const Color after = toward(turn_tile(tile, motion, top), motion.apply_to_step(step));
            ASSERT_LE(std::abs(before.red - after.red) + std::abs(before.green - after.green), 20) << i;
        }
    }
    static_assert(turn_tile(7, Isometry::turn(1), Orientation::flat) == (7 | tile_turns_60));
    static_assert(turn_tile(no_value, Isometry::mirror(1), Orientation::flat) == no_value);
}

TEST(Picture, ShowsEachCellWherePickFindsIt) {
    Dice dice;
    for (const Orientation top : {Orientation::pointy, Orientation::flat}) {
        const Hex middle = top == Orientation::flat ? Hex{} : Hex{max_coordinate - 9, -77};
        Document document{.top = top};
        Channel& channel = document.add_channel({"cells"});
        for (const Hex cell : cells_within(4)) {
            channel.values.set(in_layer(middle + cell, 0), static_cast<Value>(dice.between(1, 40)));
        }
        const io::Image picture = our_picture(document, 400);
        const double size = 400 / (top == Orientation::flat ? 14 : 9 * std::numbers::sqrt3);
        const PixelLayout layout{top, size, {200, picture.height / 2.0}};
        int inside = 0;
        for (int i = 0; i < 4000; ++i) {
            const auto x = static_cast<int>(dice.between(0, 399));
            const auto y = static_cast<int>(dice.between(0, picture.height - 1));
            const auto cell = [&](double dx, double dy) {
                return nearest_cell({x + 0.5 + dx, y + 0.5 + dy}, layout);
            };
            if (cell(-2, -2) == cell(2, 2) && cell(-2, 2) == cell(2, -2) && cell(2, 2) == cell(2, -2)) {
                const Value value = channel.values.get(in_layer(middle + cell(0, 0), 0));
                ASSERT_EQ(picture.at(x, y), value == no_value ? Color{} : channel.color(value))
                    << x << ',' << y;
                inside += value == no_value ? 0 : 1;
            }
        }
        EXPECT_GT(inside, 1500);
        EXPECT_TRUE(std::any_of(picture.pixels.begin(), picture.pixels.end(),
                                [](Color c) { return c.alpha % 255 != 0; }));
    }
}

TEST(Picture, OfTinyCellsAveragesThemAndLosesNone) {
    Document document{.convention = &convention("odd-r")};
    Channel& channel = document.add_channel(
        {.name = "stripes",
         .palette = std::make_shared<Palette>(Palette{{1, {"", rgb(0)}}, {2, {"", rgb(0xC8C8C8)}}})});
    for (Coord i = 0; i < 40'000; ++i) {
        channel.values.set(document.convention->read_unchecked({i % 200, i / 200}),
                           static_cast<Value>(1 + i % 2));
    }
    for (const Color pixel : our_picture(document, 10).pixels) {
        EXPECT_NEAR(pixel.red, 100, 6);
    }
    channel.values.set({max_coordinate, 0, 0}, 2);
    EXPECT_EQ(our_picture(document, 100).at(99, 0), rgb(0xC8C8C8));
}

TEST_F(Formats, PngOfLayersIsSeenFromAbove) {
    Document document{Stacking::prism(), &convention("site")};
    Channel& channel = document.add_channel({"stack"});
    for (const auto& [site, value] : {std::pair{Site{0, 0, 0}, 1U}, {{0, 0, 5}, 2U}, {{1, 0, 0}, 2U}}) {
        channel.values.set(site, value);
    }
    EXPECT_THAT(save(document, path("out.png"), {.width = 100}), HasSubstr("seen from above"));
    const io::Image picture = must(io::read_image(path("out.png")));
    EXPECT_EQ(picture.at(25, 29), channel.color(2));
    EXPECT_LT(picture.at(75, 29).red, channel.color(2).red / 2);
    EXPECT_THAT(refusal(io::save_map(document, path("out.png"), {.width = 30'000})),
                HasSubstr("choose a smaller width"));
    EXPECT_THAT(refusal(io::save_map({}, path("out.png"))), HasSubstr("nothing to export"));
}

TEST_F(Formats, PngSurvivesLayerOffsetsWhoseSumOverflows) {
    ASSERT_TRUE(io::write_png(path("dot.png"), {1, 1, {rgb(0x102030)}}));
    const Document document = opened(folder.write("far.tmx", R"(
<map orientation="hexagonal" width="1" height="1" tilewidth="14" tileheight="12" hexsidelength="6">
<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="dot.png"/></tileset>
<group offsetx="-1e308"><layer offsetx="-1e308"><data encoding="csv">1</data></layer></group></map>)"));
    EXPECT_EQ(our_picture(document, 10).at(9, 0), rgb(0x102030));
}

} // namespace
} // namespace hexscope::test
