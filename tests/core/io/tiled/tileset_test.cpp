#include "support/printers.hpp"
#include "support/specimens.hpp"
#include "support/tiled_fixture.hpp"

#include <hexscope/io/image.hpp>

#include <gmock/gmock.h>
#include <sys/stat.h>

namespace hexscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::array sheet_colors{rgb(0xC81E1E), rgb(0x1EC81E), rgb(0x1E1EC8), rgb(0xC8C81E)};

/// A folder with art/sheet.png: 2 × 2 tiles of 4 × 3 pixels, with a margin of 1 and a spacing of 2.
/// Each tile has one clear pixel and one magenta one.
class TiledTileset : public testing::Test {
protected:
    void SetUp() override {
        io::Image sheet{12, 10, std::vector(120, rgb(0xFFFFFF))};
        for (int tile = 0; tile < 4; ++tile) {
            const int corner = (1 + tile / 2 * 5) * 12 + 1 + tile % 2 * 6;
            for (int pixel = 0; pixel < 12; ++pixel) {
                sheet.pixels[corner + pixel / 4 * 12 + pixel % 4] = sheet_colors[tile];
            }
            sheet.pixels[corner] = {9, 9, 9, 0};
            sheet.pixels[corner + 1] = rgb(0xFF00FF);
        }
        ASSERT_TRUE(io::write_png(folder.write("art/sheet.png", ""), sheet));
    }

    io::OpenedMap open(const std::string& text) { return *io::open_map(folder.write("maps/map.tmx", text)); }

    static std::vector<Color> colors_of(const io::OpenedMap& map) {
        std::vector<Color> colors;
        for (const auto& [place, tile] : tiles_of(map.document)) {
            colors.push_back(map.document.channels[0].color(tile));
        }
        return colors;
    }

    ScratchFolder folder;
    const std::string layer = csv_layer("", "11,13,2147483660,14");
};

TEST_F(TiledTileset, ColorsComeFromTheSheetWhereverTheTilesetIsKept) {
    const std::string xml =
        R"(tilewidth="4" tileheight="3" margin="1" spacing="2"><image trans="ff00ff" source=)";
    const std::string json =
        R"("tilewidth": 4, "tileheight": 3, "margin": 1, "spacing": 2, "transparentcolor": "#ff00ff")";
    const std::string json_layers = R"(}], "layers": [{"data": [11, 13, 2147483660, 14]}])";
    folder.write("art/sét.tsx", "<tileset " + xml + "'sheet.png'/></tileset>");
    folder.write("art/set.tsj", "{" + json + R"(, "image": "sheet.png"})");
    const std::array maps{
        small_tmx("<tileset firstgid='11' " + xml + "'../art/sheet.png'/></tileset>" + layer),
        small_tmx("<tileset firstgid='1'/><tileset firstgid='11' source='../art/sét.tsx'/>" + layer),
        small_tmx(R"(<tileset firstgid='11' source='..\art\set.tsj'/>)" + layer),
        small_tmj(R"("tilesets": [{"firstgid": 11, "image": "..\/art\/sheet.png", )" + json + json_layers),
        small_tmj(R"("tilesets": [{"firstgid": 11, "source": "../art/sét.tsx")" + json_layers)};
    for (const std::string& text : maps) {
        const io::OpenedMap map = open(text);
        EXPECT_THAT(map.warnings, testing::IsEmpty());
        EXPECT_THAT(colors_of(map), testing::ElementsAreArray(sheet_colors)) << text;
    }
}

TEST_F(TiledTileset, ACollectionHasAnImageOrAPartOfOnePerTile) {
    ASSERT_TRUE(io::write_png(folder.write("maps/one.png", ""), {2, 1, {rgb(0x000000), rgb(0x6400C8)}}));
    const io::OpenedMap map =
        open(small_tmx(R"(<tileset firstgid="1"><tile id="0"><image source="one.png"/></tile>
        <tile id="6" x="7" y="2" width="4" height="2"><image source="../art/sheet.png"/></tile></tileset>)" +
                       csv_layer("", "1,7,0,0")));
    EXPECT_THAT(colors_of(map), ElementsAre(rgb(0x320064), sheet_colors[1]));
}

TEST_F(TiledTileset, TilesThatOverlapInOneImageHaveALimit) {
    constexpr int side = 1024;
    constexpr int most_tiles = 256;
    ASSERT_TRUE(io::write_png(folder.write("maps/large.png", ""),
                              {side, side, std::vector(std::size_t{side} * side, rgb(0x102030))}));
    std::string tiles;
    for (int id = 0; id <= most_tiles; ++id) {
        tiles += "<tile id='" + std::to_string(id) + "'><image source='large.png'/></tile>";
    }
    const io::OpenedMap map =
        open(small_tmx("<tileset firstgid='1'>" + tiles + "</tileset>" + csv_layer("", "256,257,0,0")));
    EXPECT_THAT(map.warnings, ElementsAre(HasSubstr("the limit is 268,435,456 pixels in all tiles")));
    EXPECT_THAT(colors_of(map), ElementsAre(rgb(0x102030), category_color(most_tiles)));
}

TEST_F(TiledTileset, WhatCannotBeReadIsAWarningAndTheCellsStay) {
    folder.write("maps/broken.tsx", "<tileset>\n<image");
    folder.write("maps/text.png", "words");
    const std::string sized = "<tileset firstgid='1' tilewidth='4' tileheight='3'>";
    for (const auto& [tileset, cause] : std::map<std::string, std::string>{
             {"<tileset firstgid='1' source='gone.tsx'/>", R"(line 2: tileset "gone.tsx": no such file)"},
             {"<tileset firstgid='1' source='broken.tsx'/>", "line 2: broken XML"},
             {"<tileset firstgid='1' source='map.tmx'/>", "is not a Tiled tileset"},
             {sized + "<image source='gone.png'/></tileset>", R"(image "gone.png": no such file)"},
             {sized + "<image source='text.png'/></tileset>", "is not a PNG"},
             {"<tileset firstgid='1'><image source='../art/sheet.png'/></tileset>", "tilewidth is missing"},
             {"", "no tileset has tile 11"}}) {
        const io::OpenedMap map = open(small_tmx(tileset + layer));
        EXPECT_THAT(map.warnings, ElementsAre(testing::AllOf(HasSubstr("map.tmx: "), HasSubstr(cause))));
        EXPECT_THAT(colors_of(map), ElementsAre(category_color(10), category_color(11), category_color(12),
                                                category_color(13)));
    }
}

#ifndef _WIN32
// Opening the pipe would wait for ever.
TEST_F(TiledTileset, OnlyRegularFilesAreOpened) {
    ASSERT_EQ(mkfifo((folder.path() / "art/pipe").c_str(), 0600), 0);
    for (const std::string source : {"../art/pipe", "/dev/null", "../art"}) {
        const char* cause = source == "../art" ? "is a folder" : "is not a regular file";
        for (const std::string& rest :
             {"source='" + source + "'>", "tilewidth='4' tileheight='3'><image source='" + source + "'/>"}) {
            EXPECT_THAT(open(small_tmx("<tileset firstgid='1' " + rest + "</tileset>" + layer)).warnings,
                        ElementsAre(HasSubstr(cause)));
        }
    }
}
#endif

} // namespace
} // namespace hexscope::test
