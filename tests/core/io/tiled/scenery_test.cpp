#include "core/io/samples.hpp"

#include <hexscope/edit/channels.hpp>
#include <hexscope/io/tile_art.hpp>
#include <hexscope/map/extent.hpp>

#include <fmt/ranges.h>

namespace hexscope::test {
namespace {

std::string furnished_with(const std::string& below, const std::string& above) {
    return R"(<map orientation="hexagonal" width="8" height="6" tilewidth="20" tileheight="24" hexsidelength="12" staggeraxis="y" staggerindex="even">
<tileset firstgid="1" source="../art/set.tsx"/>)" +
           below + R"(<layer name="ground" width="8" height="6"><data encoding="csv">)" +
           fmt::format("{}", fmt::join(std::vector<std::string>(16, "1,0,2"), ",")) + "</data></layer>" +
           above + "</map>";
}

class TiledScenery : public FormatsAndTiled {
protected:
    /// Of our picture and tmxrasterizer's, the share of pixels that differ.
    double unlikeness(const std::string& below, const std::string& above, int tolerance) {
        write_art(folder);
        const fs::path file = folder.write("maps/map.tmx", furnished_with(below, above));
        const io::OpenedMap map = must(io::open_map(file));
        EXPECT_THAT(map.warnings, IsEmpty());
        const io::Image theirs = drawn_by_tiled(file);
        save(map.document, path("maps/kept.hexmap"));
        save(opened(path("maps/kept.hexmap")), path("ours.png"), {.width = theirs.width});
        return share_unlike(must(io::read_image(path("ours.png"))), theirs, tolerance);
    }
};

TEST_F(TiledScenery, ImagesAndTileObjectsAreWhereTiledDrawsThem) {
    const std::string image =
        R"(<imagelayer name="sky" offsetx="-6" offsety="9"><image source="../art/sheet.png"/></imagelayer>)";
    const std::string objects = R"(<group offsetx="4"><objectgroup name="things">
<object gid="2" x="50" y="70" width="40" height="48"/><object gid="2147483649" x="60" y="50" width="20" height="24"/>
<object gid="1" x="100" y="40" width="20" height="24" rotation="90"/><object gid="1" x="9" y="99" visible="0"/>
</objectgroup></group>
<objectgroup visible="0"><object gid="1" x="30" y="100"/></objectgroup>)";
    EXPECT_EQ(unlikeness(image, objects, 0), 0);
    EXPECT_EQ(unlikeness(objects, replaced(image, "name", R"(opacity="0.5" name)"), 3), 0);
    EXPECT_EQ(unlikeness(replaced(image, R"(offsetx="-6" offsety="9")", R"(repeatx="1" repeaty="1")"), "", 0),
              0);
}

// Tiled smooths their edges, so some pixels along each line differ.
TEST_F(TiledScenery, ShapesAreWhereTiledDrawsThem) {
    const std::string sky =
        R"(<imagelayer repeatx="1" repeaty="1"><image source="../art/sheet.png"/></imagelayer>)";
    for (const std::string shape : {R"(width="90" height="60">)", R"(width="90" height="60"><ellipse/>)",
                                    R"(rotation="20"><polygon points="0,0 90,0 40,20 60,70 -10,50"/>)",
                                    R"(><polyline points="0,0 90,40 0,60"/>)", "><point/>"}) {
        const std::string layer =
            R"(<objectgroup color="#ff00ff"><object x="30" y="35" )" + shape + "</object></objectgroup>";
        EXPECT_LT(unlikeness(sky, layer, 40), 0.03) << shape;
        const io::Image with_shape = must(io::read_image(path("ours.png")));
        unlikeness(sky, "", 0);
        EXPECT_GT(share_unlike(with_shape, must(io::read_image(path("ours.png"))), 40), 0.005) << shape;
    }
}

// tmxrasterizer reads no templates, so one is compared with the object that it stands for.
TEST_F(Formats, ATiledObjectTakesWhatItLacksFromItsTemplate) {
    write_art(folder);
    folder.write(
        "art/flag.tx",
        R"(<template><tileset firstgid="5" source="set.tsx"/><object gid="8" width="40" height="24"/></template>)");
    const auto picture_with = [&](const std::string& attributes) {
        const std::string layer =
            R"(<objectgroup><object x="100" y="110" height="30" )" + attributes + "/></objectgroup>";
        return must(io::prepare_save(opened(folder.write("maps/map.tmx", furnished_with("", layer))), "a.png",
                                     {.width = 170}))
            .file.bytes;
    };
    EXPECT_EQ(picture_with(R"(template="../art/flag.tx")"), picture_with(R"(gid="4" width="40")"));
    EXPECT_NE(picture_with(R"(template="../art/flag.tx")"), picture_with(R"(gid="3" width="40")"));
}

TEST_F(Formats, TiledTextIsLaidOutInLinesAndAMissingImageIsNamed) {
    write_art(folder);
    const io::OpenedMap map = must(io::open_map(folder.write(
        "maps/map.tmx",
        furnished_with(
            R"(<imagelayer name="sky"><image source="gone.png"/></imagelayer>)",
            R"(<objectgroup><object x="20" y="12" width="100" height="50"><text wrap="1" halign="center" color="#ff0000">The &lt;old&gt; bridge</text></object></objectgroup>)"))));
    EXPECT_THAT(map.warnings,
                testing::ElementsAre(HasSubstr(R"(layer "sky": image "gone.png": no such file)")));
    const std::vector<io::SceneryText> lines = io::scenery_texts(map.document, {});
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(std::tuple(lines[0].text, lines[0].at.x, lines[0].align, lines[0].color),
              std::tuple("The <old>", 50, 0.5, rgb(0xFF0000)));
    EXPECT_EQ(lines[1].text, "bridge");
}

TEST_F(Formats, TiledSceneryCountsTowardAMapsExtentUnlessItIsFarAway) {
    write_art(folder);
    const Document document = opened(folder.write(
        "maps/map.tmx",
        furnished_with(
            R"(<imagelayer offsetx="200" offsety="12"><image source="../art/sheet.png"/></imagelayer>)",
            R"(<objectgroup><object gid="1" x="90000" y="0"/></objectgroup>)")));
    EXPECT_THAT(io::scenery_corners(document, hull_sites(document)),
                testing::ElementsAre(Site{9, 0, 0}, Site{10, 3, 0}));
}

TEST_F(Formats, APaletteCanBeEditedAfterEachTripThroughTiled) {
    Document document = designed_map();
    for (const double cost : {3, 4}) {
        save(document, path("map.tmx"));
        document = opened(path("map.tmx"));
        ASSERT_EQ(document.channels[0].kind, ChannelKind::category);
        must(edit_swatch(document.channels[0], 1,
                         {fmt::format("moor {}", cost), rgb(0x010101 * static_cast<int>(cost)), cost}));
        save(document, path("map.tmx"));
        EXPECT_EQ(described(opened(path("map.tmx"))), described(document));
    }
}

} // namespace
} // namespace hexscope::test
