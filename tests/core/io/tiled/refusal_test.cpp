#include "support/printers.hpp"
#include "support/specimens.hpp"
#include "support/tiled_fixture.hpp"

#include <fmt/ranges.h>

#include <hexscope/io/file.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

using testing::HasSubstr;

void expect_refusal(const std::string& text, int line, const std::string& cause) {
    const std::string place = line == 0 ? "map.tmx: " : fmt::format("map.tmx: line {}: ", line);
    EXPECT_THAT(refusal(open_text(text)), testing::AllOf(HasSubstr(place), HasSubstr(cause)))
        << text.substr(0, 300);
}

std::string base64_map(const std::string& compression, const std::string& data) {
    return small_tmx(fmt::format("<layer>\n<data encoding='base64' compression='{}'>{}</data></layer>",
                                 compression, data));
}

TEST(TiledRefusal, FilesThatAreNotHexagonalMaps) {
    expect_refusal(" \n", 0, "the file is empty");
    expect_refusal("\x89PNG\r\n", 0, "not a Tiled file");
    expect_refusal("[1, 2]", 0, "not a Tiled file");
    expect_refusal("<html/>", 1, "not a Tiled map");
    expect_refusal(R"({"name": "package", "layers": [{"type": "fill"}]})", 1, "not a Tiled map");
    expect_refusal("<tileset/>", 1, "this is a tileset");
    expect_refusal(R"({"tilewidth": 8, "image": "a.png"})", 1, "this is a tileset");
    expect_refusal("<?xml version='1.0'?>\n<map orientation='staggered'/>", 2,
                   R"(its orientation is "staggered")");
    expect_refusal(R"({"type": "map"})", 1, "its orientation is missing");
    expect_refusal("<map orientation='hexagonal' staggeraxis='z'/>", 1, "unknown stagger axis");
    expect_refusal("<map orientation='hexagonal' staggerindex='1'/>", 1, "unknown stagger index");
}

TEST(TiledRefusal, PathsThatAreNotFiles) {
    const ScratchFolder folder;
    EXPECT_THAT(refusal(io::open_map(folder.path() / "gone.tmx")), HasSubstr("gone.tmx: no such file"));
    EXPECT_THAT(refusal(io::open_map(folder.path())), HasSubstr("is a folder"));
}

TEST(TiledRefusal, BrokenSyntaxNamesItsLine) {
    expect_refusal(small_tmx("<layer>\r\n</group>"), 3, "broken XML");
    expect_refusal("<map>\n<layer>\n<data>1,2", 3, "is the file cut short?");
    expect_refusal(small_tmj("\"layers\": [\n{]"), 3, "broken JSON");
    expect_refusal(small_tmj(R"("layers": [])") + "{}", 4, "broken JSON");
}

TEST(TiledRefusal, BadLayersNameTheLayerAndTheValue) {
    expect_refusal(small_tmx(csv_layer("name='sea'", "\n1,2,\n3,x\n")), 4,
                   R"(layer "sea": "x" is not a tile value)");
    expect_refusal(small_tmx(csv_layer("", "1,-2,3,4")), 2, R"("-2" is not a tile value)");
    expect_refusal(small_tmx(csv_layer("", "1,,3,4")), 2, "is not a tile value");
    expect_refusal(small_tmx(csv_layer("", "1,2,3")), 2, "2 × 2 needs 4 tiles, but it has 3");
    expect_refusal(small_tmx(csv_layer("", "1,2,3,4,5")), 2, "but it has more");
    expect_refusal(small_tmx(csv_layer("width='-2'", "")), 2, "width is -2");
    expect_refusal(small_tmx(csv_layer("", "\n<chunk height='1'>1</chunk>")), 3,
                   "the chunk's width is missing");
    expect_refusal(small_tmx("<layer/>"), 2, "it has no data");
    expect_refusal(small_tmx("<layer><data>1,2,3,4</data></layer>"), 2, "names no encoding");
    expect_refusal(small_tmx("<layer><data encoding='hex'/></layer>"), 2, "unknown encoding");
    expect_refusal(small_tmx("<layer><data>\n<tile gid='4294967296'/></data></layer>"), 3,
                   "is not a tile value");
    expect_refusal(small_tmj("\"layers\": [{\"data\": [1, 2,\n1.5, 4]}]"), 3, R"("1.5" is not a tile value)");
    expect_refusal(small_tmj(R"("layers": [{"data": [1, null, 3, 4]}])"), 2, R"("null" is not a tile value)");
}

TEST(TiledRefusal, ALayerOfUnknownTypeIsNotDroppedInSilence) {
    expect_refusal(small_tmj(R"("layers": [{"type": "TileLayer", "name": "sea", "data": [1,2,3,4]}])"), 2,
                   R"(layer "sea": unknown type "TileLayer")");
}

TEST(TiledRefusal, DamagedBinaryData) {
    expect_refusal(base64_map("", "AAAA*AAA"), 3, R"(not base64: it contains "*")");
    expect_refusal(base64_map("", to_base64("12345")), 3, "in the middle of a tile");
    expect_refusal(base64_map("lzma", "AAAA"), 3, "unknown compression");
    for (const std::string format : {"gzip", "zlib", "zstd"}) {
        const std::string packed = pack_tiles({1, 2, 3, 4}, format);
        expect_refusal(base64_map(format, to_base64(packed.substr(0, packed.size() - 3))), 3,
                       format + " data is truncated");
        expect_refusal(base64_map(format, to_base64("plainly not packed")), 3, format + " data is damaged");
        expect_refusal(base64_map(format, to_base64(pack_tiles(std::vector<Value>(1'000'000), format))), 3,
                       "but it has more");
    }
}

TEST(TiledRefusal, Limits) {
    const auto repeated = [](const std::string& text, int count) {
        return fmt::format("{}", fmt::join(std::vector(count, text), ""));
    };
    expect_refusal(small_tmx(csv_layer("width='100000' height='100000'", "1")), 2,
                   "past the limit of 268,435,456 cells");
    expect_refusal(small_tmx(csv_layer("", "<chunk x='1000000001' width='1' height='1'>1</chunk>")), 2,
                   "out of range");
    expect_refusal(small_tmx(repeated("<group>", 50'000) + repeated("</group>", 50'000)), 2,
                   "nested too deeply");
    expect_refusal(small_tmj("\"layers\":" + repeated("[", 50'000)), 2, "nested too deeply");
    expect_refusal(small_tmx(repeated(csv_layer("", "0,0,0,0"), 1001)), 2, "too many tile layers");

    ScratchFolder folder;
    const auto sparse = folder.write("huge.tmx", "<");
    std::filesystem::resize_file(sparse, io::max_file_bytes + 1);
    EXPECT_THAT(refusal(io::open_map(sparse)), HasSubstr("the limit is 1 GiB"));
}

TEST(TiledRefusal, AFileCutAnywhereIsRefusedAndAChangedByteNeverCrashes) {
    Dice dice;
    const std::vector<MapRecipe> recipes = assorted_recipes();
    for (int i = 0; i < 1500; ++i) {
        std::string text = recipes[i % recipes.size()].text();
        const Coord place = dice.between(0, std::ssize(text) - 1);
        ASSERT_THAT(refusal(open_text(text.substr(0, place))), HasSubstr("map.tmx: "));
        text[place] = static_cast<char>(dice.between(0, 255));
        ASSERT_THAT(refusal(open_text(text)), testing::AnyOf("accepted", HasSubstr("map.tmx: ")));
    }
}

} // namespace
} // namespace hexscope::test
