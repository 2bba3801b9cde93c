#include "support/printers.hpp"
#include "support/specimens.hpp"
#include "support/tiled_fixture.hpp"

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Tiled, ReadsEveryStaggerAndEncodingInBothFormats) {
    for (const MapRecipe& recipe : assorted_recipes()) {
        const auto opened = open_text(recipe.text());
        ASSERT_EQ(refusal(opened), "accepted") << recipe.text();
        EXPECT_EQ(opened->document.convention->name, recipe.stagger);
        EXPECT_THAT(opened->warnings, testing::IsEmpty());
        ASSERT_EQ(tiles_of(opened->document), recipe.tiles()) << recipe.text();
    }
}

TEST(Tiled, ReadsLayersLargerThanItsBuffers) {
    Dice dice;
    for (const Coord height : {128, 257}) {
        TileBlock block{0, 0, 128, std::vector<Value>(128 * height)};
        std::generate(block.tiles.begin(), block.tiles.end(), [&] { return dice.between(1, 0xFFFF); });
        for (const char* encoding : {"csv", "raw", "gzip", "zlib", "zstd"}) {
            const MapRecipe recipe{.encoding = encoding, .blocks = {block}};
            const auto opened = open_text(recipe.text());
            ASSERT_EQ(refusal(opened), "accepted");
            EXPECT_TRUE(tiles_of(opened->document) == recipe.tiles()) << encoding;
        }
    }
}

TEST(Tiled, ChunksFarApartKeepTheirParityAndCostLittle) {
    const MapRecipe recipe{.infinite = true,
                           .blocks = {{-3, -3, 1, {7}}, {500'000'000, -999'999'999, 1, {8}}}};
    const auto opened = open_text(recipe.text());
    const ValueGrid& values = opened->document.channels.at(0).values;
    EXPECT_EQ(values.get({-1, -3, 0}), 7U);
    EXPECT_EQ(values.get({1'000'000'000, -999'999'999, 0}), 8U);
    EXPECT_EQ(values.chunks().size(), 2U);
}

TEST(Tiled, MissingAttributesMeanOddRowsAndFlagsAloneMeanEmpty) {
    const auto opened = open_text(small_tmx(csv_layer("", "0,2147483648,4294967295,1")));
    EXPECT_EQ(opened->document.convention->name, "odd-r");
    EXPECT_EQ(tiles_of(opened->document), (TilesByPlace{{{0, 1}, 0xFFFF'FFFF}, {{1, 1}, 1}}));
}

TEST(Tiled, AnInfiniteLayerMayBeEmpty) {
    for (
        const char* text :
        {R"(<map orientation="hexagonal" width="9" height="9" infinite="1"><layer><data encoding="csv"/></layer></map>)",
         R"({"orientation":"hexagonal","width":9,"height":9,"infinite":true,"layers":[{"chunks":[]}]})"}) {
        EXPECT_THAT(tiles_of(open_text(text)->document), testing::IsEmpty());
    }
}

TEST(Tiled, GroupsGiveTheirPathAndVisibilityAndNamesStayApart) {
    const std::string layer = csv_layer(R"(name="floor")", "1,0,0,0");
    const std::string tmx =
        small_tmx(layer + layer + R"(<group name="house" visible="0"><group name="attic">)" + layer +
                  R"(<objectgroup name="chests"/></group></group>)");
    const std::string tmj = small_tmj(R"("layers": [{"name": "floor", "data": [1,0,0,0]},
        {"name": "floor", "data": [1,0,0,0], "properties": [{"name": "x", "value": {"data": [-1.5]}}]},
        {"type": "group", "name": "house", "visible": false, "layers": [{"type": "group", "name": "attic", "layers": [
            {"name": "floor", "data": [1,0,0,0]}, {"type": "objectgroup", "name": "chests", "objects": []}]}]}])");
    for (const std::string& text : {tmx, tmj}) {
        const auto opened = open_text(text);
        std::vector<std::string> found;
        for (const Channel& channel : opened->document.channels) {
            found.push_back(channel.name + '|' + channel.group + (channel.visible ? "" : "|hidden"));
        }
        EXPECT_THAT(found, ElementsAre("floor|", "floor (2)|", "house/attic/floor|house/attic|hidden"));
        EXPECT_THAT(opened->warnings, ElementsAre(HasSubstr("no tileset has tile 1")));
    }
}

std::string as_utf16(std::string_view latin1, bool big_endian) {
    std::string bytes;
    for (const char c : latin1) {
        bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    }
    return bytes;
}

TEST(Tiled, ReadsTheTextEncodingsThatEditorsSave) {
    using MapWithName = std::string (*)(const std::string&);
    const MapWithName tmx = [](const std::string& name) {
        return small_tmx(csv_layer("name='" + name + "'", "1,2,\r\n3,4"));
    };
    const MapWithName tmj = [](const std::string& name) {
        return small_tmj(R"("layers": [{"data": [1,2,3,4], "name": ")" + name + "\"}]");
    };
    for (const MapWithName map : {tmx, tmj}) {
        const std::string latin1 = map("H\xF6hle");
        for (const std::string& text :
             {map("Höhle"), "\xEF\xBB\xBF" + map("Höhle"), "\r\n " + latin1, as_utf16(latin1, false),
              as_utf16(latin1, true), "\xFF\xFE" + as_utf16(latin1, false),
              "\xFE\xFF" + as_utf16(latin1, true)}) {
            const auto opened = open_text(text);
            ASSERT_EQ(refusal(opened), "accepted");
            EXPECT_EQ(opened->document.channels.at(0).name, "Höhle");
            EXPECT_EQ(tiles_of(opened->document).size(), 4U);
        }
    }
}

} // namespace
} // namespace hexscope::test
