#include "core/io/samples.hpp"

#include <hexscope/io/tile_art.hpp>

namespace hexscope::test {
namespace {

constexpr const char* furnished_tmx = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="hexagonal" renderorder="left-up" width="3" height="2" tilewidth="18" tileheight="14"
 infinite="0" hexsidelength="8" staggeraxis="y" staggerindex="even" backgroundcolor="#102030" nextlayerid="12" nextobjectid="9">
 <editorsettings><export target="../out/level.json" format="json"/></editorsettings>
 <properties>
  <property name="007" value="007"/><property name="count" type="int" value="-3"/>
  <property name="on" type="bool" value="true"/><property name="rate" type="float" value="0.25"/>
  <property name="music" type="file" value="../art/tune.ogg"/><property name="door" type="object" value="2"/>
  <property name="sky" type="color" value="#ff336699"/><property name="story">Two &lt;lines&gt;
&amp; "quotes", é</property>
 </properties>
 <tileset firstgid="1" source="../art/set.tsx"/>
 <tileset firstgid="5" name="2048" tilewidth="20" tileheight="24" tilecount="4" columns="2" objectalignment="top">
  <tileoffset x="1" y="2"/><transformations hflip="1" vflip="0" rotate="1" preferuntransformed="0"/>
  <image source="../art/sheet.png" trans="ff00ff" width="40" height="48"/>
  <tile id="1" type="gate" probability="0.5">
   <properties><property name="cost" type="int" value="4"/><property name="kept" value="yes"/></properties>
   <objectgroup draworder="index"><object id="1" x="1" y="2" width="3" height="4"/></objectgroup>
   <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation>
  </tile>
  <wangsets><wangset name="shore" type="corner" tile="-1">
   <wangcolor name="sea" color="#0000ff" tile="0" probability="1"/><wangtile tileid="2" wangid="0,1,0,1,0,0,0,1"/>
  </wangset></wangsets>
 </tileset>
 <tileset firstgid="9" name="loose" tilewidth="40" tileheight="48" tilecount="1" columns="0">
  <grid orientation="orthogonal" width="1" height="1"/>
  <tile id="3"><image width="40" height="48" source="../art/sheet.png"/></tile>
 </tileset>
 <imagelayer id="1" name="sky" offsetx="3.5" offsety="1" repeatx="1"><image source="../art/sheet.png" width="40" height="48"/></imagelayer>
 <layer id="2" name="ground" width="3" height="2" locked="1" tintcolor="#ffc0c0">
  <properties><property name="z" type="int" value="1"/></properties><data encoding="csv">1,2,3,6,2147483653,12</data>
 </layer>
 <group id="3" name="town" opacity="0.75" offsetx="2" offsety="0" parallaxx="0.5">
  <layer id="4" name="ground" width="3" height="2"><data encoding="csv">0,4,0,0,0,0</data></layer>
  <objectgroup id="5" name="things" color="#aa0000">
   <object id="1" name="box" type="crate" x="1.5" y="2" width="3" height="4" rotation="30" visible="0">
    <properties><property name="gold" type="int" value="9"/></properties></object>
   <object id="2" x="5" y="6"><point/></object><object id="3" x="5" y="6" width="8" height="7"><ellipse/></object>
   <object id="4" x="9" y="9"><polygon points="0,0 4.5,-1 2,6"/></object>
   <object id="5" x="9" y="9"><polyline points="0,0 -3,3"/></object>
   <object id="6" x="0" y="0" width="50" height="20"><text wrap="1" bold="1" halign="center" color="#00ff00">12
 monkeys</text></object>
   <object id="7" gid="2147483650" x="20" y="30" width="20" height="24"/>
   <object id="8" template="../art/chest.tx" x="7" y="8"/>
  </objectgroup>
  <group id="6" name="cellar" visible="0">
   <layer id="7" name="rats" width="3" height="2"><data encoding="csv">0,0,1,0,0,0</data></layer>
   <layer id="8" name="bats" width="3" height="2"><data encoding="csv">0,0,0,2,0,0</data></layer>
   <objectgroup id="9" name="traps"/>
  </group>
 </group>
 <group id="10" name="nothing yet"/>
 <layer id="11" name="" width="3" height="2" visible="0"><data encoding="csv">0,0,0,0,0,1</data></layer>
</map>)";

fs::path write_furnished(ScratchFolder& folder) {
    write_art(folder);
    folder.write("art/chest.tx", R"(<template><object name="chest" width="5" height="6"/></template>)");
    return folder.write("maps/in.tmx", furnished_tmx);
}

/// The layers in a TMX text by name, in order, with `{` and `}` around a group's and `-` after a hidden one.
std::string outline(const std::string& text) {
    std::string found;
    for (std::size_t at = text.rfind("</tileset>"); (at = text.find('<', at + 1)) != text.npos;) {
        const std::string tag = text.substr(at, text.find('>', at) - at);
        found += tag == "</group" ? "} " : "";
        if (tag.starts_with("<layer") || tag.starts_with("<group") || tag.starts_with("<objectgroup") ||
            tag.starts_with("<imagelayer")) {
            const std::size_t start = tag.find(" name=\"") + 7;
            found += tag.substr(start, tag.find('"', start) - start) +
                     (tag.find("visible=\"0\"") != tag.npos ? "- " : " ");
            found += tag.starts_with("<group") && !tag.ends_with('/') ? "{ " : "";
        }
    }
    return found;
}

TEST_F(FormatsAndTiled, EveryStaggerAndEncodingKeepsItsCellsAndItsPicture) {
    for (int i = 0; i < 8; ++i) {
        const std::string stagger = std::array{"odd-r", "even-r", "odd-q", "even-q"}[i / 2];
        const fs::path original = folder.write("maps/in.tmx", layered_tmx(stagger, i % 2 == 1));
        const Document document = opened(original);
        const io::Image picture = drawn_by_tiled(original);
        for (const fs::path& out : {path("far/away/out.tmx"), path("out.tmj")}) {
            SCOPED_TRACE(fmt::format("{}, infinite {}, {}", stagger, i % 2, out.string()));
            EXPECT_EQ(save(document, out), "");
            EXPECT_THAT(text_of(out), AllOf(HasSubstr("gzip"), HasSubstr("zlib"), HasSubstr("zstd")));
            EXPECT_EQ(described(opened(exported_by_tiled(out, folder))), described(document));
            EXPECT_EQ(share_unlike(drawn_by_tiled(out), picture), 0);
        }
    }
}

TEST_F(FormatsAndTiled, AllThatAMapHoldsSurvivesEveryRoute) {
    const fs::path original = write_furnished(folder);
    const std::string expected = text_of(exported_by_tiled(original, folder));
    ASSERT_THAT(expected, AllOf(HasSubstr("monkeys"), HasSubstr("wangtiles"), HasSubstr("tune.ogg")));
    const fs::path tileds_json = folder.write("tileds.tmj", expected);
    for (const fs::path& source : {original, tileds_json}) {
        save(opened(source), path("kept/here/map.hexmap"));
        for (const fs::path& out : {path("a/b/c/out.tmx"), path("d/out.tmj")}) {
            for (const fs::path& from : {source, path("kept/here/map.hexmap")}) {
                EXPECT_EQ(save(opened(from), out), "");
                EXPECT_EQ(text_of(exported_by_tiled(out, folder)), expected) << from << " to " << out;
            }
        }
    }
}

TEST_F(Formats, PropertiesOfAClassKeepTheirMembersAndTypes) {
    const std::string members = R"({"a": 1, "b": {"c": "2", "d": true}, "e": 0.5})";
    const Document document =
        must(open_text(small_tmj(
                 R"("properties": [{"name": "p", "type": "class", "propertytype": "Kind", "value": )" +
                 members + "}]")))
            .document;
    save(document, path("out.tmx"));
    save(opened(path("out.tmx")), path("out.tmj"));
    EXPECT_THAT(text_of(path("out.tmj")),
                HasSubstr(R"("propertytype": "Kind", "type": "class", "value": )" + members));
}

TEST_F(Formats, AFolderWithAHexmapAndItsArtCanMove) {
    save(opened(write_furnished(folder)), path("maps/map.hexmap"));
    fs::create_directory(path("moved"));
    fs::rename(path("maps"), path("moved/maps"));
    fs::rename(path("art"), path("moved/art"));
    const Document moved = opened(path("moved/maps/map.hexmap"));
    const io::TileFace face =
        io::tile_sprite(moved, moved.channels.at(0), 0x8000'0002U).value_or(io::TileSprite{}).face;
    EXPECT_EQ(std::pair(face.width, face.height), std::pair(20, 24));
}

TEST_F(Formats, TiledLayersFollowTheirChannels) {
    Document document = opened(write_furnished(folder));
    const auto layers = [&] {
        save(document, path("map.hexmap"));
        save(opened(path("map.hexmap")), path("out.tmx"));
        return outline(text_of(path("out.tmx")));
    };
    EXPECT_EQ(layers(), "sky ground town { ground things cellar- { rats bats traps } } nothing yet - ");
    document.channels[0].name = "soil";
    document.channels[2].visible = true;
    document.channels.pop_back();
    EXPECT_EQ(layers(), "sky soil town { ground things cellar { rats bats- traps- } } nothing yet ");
    std::swap(document.channels[0], document.channels[1]);
    document.add_channel({"new", ChannelKind::tile, "town/roof"});
    EXPECT_EQ(layers(), "sky town { ground } soil town { things cellar { rats bats- } roof { new } "
                        "cellar { traps- } } nothing yet ");
    EXPECT_THAT(split_lines(text_of(path("out.tmx"))),
                testing::Contains(testing::ContainsRegex(R"(name="soil".*tintcolor)")));
}

TEST_F(Formats, ATiledMapGrowsOrBecomesInfiniteToKeepCoordinates) {
    Document document = opened(write_furnished(folder));
    for (const auto& [x, y, note] :
         {std::tuple{5, 1, "is 6 × 2, not 3 × 2"}, {-1, -17, "infinite"}, {900'000'000, 4, "infinite"}}) {
        document.channels[0].values.set(document.convention->read_unchecked({x, y}), 2);
        EXPECT_THAT(save(document, path("out.tmj")), HasSubstr(note));
        EXPECT_EQ(tiles_of(opened(path("out.tmj"))), tiles_of(document));
    }
}

TEST_F(Formats, TilesKeepTheirSwatchesAsProperties) {
    Document document = opened(write_furnished(folder));
    const std::string shared_tileset = text_of(path("art/set.tsx"));
    auto palette = std::make_shared<Palette>(*document.channels[0].palette);
    EXPECT_EQ(palette->at(6).cost, 4);
    palette->at(6).cost = std::nullopt;
    palette->at(2) = {"wall", rgb(0x123456), 1.5, true};
    document.channels[0].palette = palette;
    EXPECT_THAT(save(document, path("out.tmx")), HasSubstr("its own copy of that tileset"));
    EXPECT_TRUE(*opened(path("out.tmx")).channels[0].palette == *palette);
    EXPECT_THAT(text_of(path("out.tmx")), HasSubstr(R"(name="kept")"));
    EXPECT_EQ(text_of(path("art/set.tsx")), shared_tileset);
}

TEST_F(FormatsAndTiled, AMapMadeHereLooksRightInTiled) {
    for (const char* stagger : {"odd-r", "even-r", "odd-q", "even-q"}) {
        Document document = designed_map(stagger);
        const fs::path out = path(stagger[0] == 'o' ? "made/map.tmx" : "made/map.tmj");
        EXPECT_THAT(save(document, out), HasSubstr("are tiles in Tiled, drawn in map-tiles-"));
        const Document back = opened(exported_by_tiled(out, folder));
        EXPECT_EQ(tiles_of(back), tiles_of(document));
        EXPECT_TRUE(back.markers == document.markers && back.rectangle == document.rectangle);
        EXPECT_TRUE(*back.channels[0].palette == *document.channels[0].palette);

        document.markers.clear();
        save(document, out);
        const io::Image picture = drawn_by_tiled(out);
        const bool flat = document.orientation() == Orientation::flat;
        for (const auto& [place, value] : tiles_of(document)) {
            const auto [x, y] = place;
            const Coord shift = is_even(flat ? x : y) == (stagger[0] == 'e') ? 28 : 0;
            const Coord left = flat ? 48 * x + 32 : 56 * x + 28 + shift;
            const Coord top = flat ? 56 * y + 28 + shift : 48 * y + 32;
            ASSERT_EQ(picture.pixels.at(top * picture.width + left), document.channels[0].color(value))
                << stagger;
        }
        const auto filled = std::count_if(picture.pixels.begin(), picture.pixels.end(),
                                          [](Color c) { return c.alpha == 255; });
        EXPECT_EQ(filled, 20 * 56 * 48) << "the hexagons leave gaps, or overlap";
    }
}

TEST_F(Formats, StrayXmlNeverTakesThePlaceOfCellsInJson) {
    const std::string data = "<data encoding='csv'>1,2,3,4</data>";
    for (const std::string& body :
         {"<layer>" + data + "<data encoding='csv'>9</data></layer>",
          "<layer>" + data + "<layer width='7'><data encoding='csv'>9</data></layer></layer>",
          "<layer>" + data + "</layer><other><group><layer><data>]\"</data></layer></group></other>",
          "<layer type='x' encoding='x' compression='x' chunks='x' layers='x'>" + data + "</layer>",
          "<layer>" + data + "<type/><width/><chunks/></layer><layers/><orientation/><tilesets/>"}) {
        const Document document = must(open_text(small_tmx(body))).document;
        save(document, path("out.tmj"));
        const Document back = opened(path("out.tmj"));
        ASSERT_EQ(back.channels.size(), 1) << body;
        EXPECT_EQ(tiles_of(back), tiles_of(document)) << body;
    }
}

TEST_F(Formats, TiledReportsWhatItCannotHold) {
    Document document = map_of_everything();
    document.channels[0].name = "bell\a";
    Channel& noise = document.add_channel({"noise", ChannelKind::number});
    for (Coord i = 0; i < 5000; ++i) {
        noise.values.set({i % 70, i / 70, 0}, noise.numbers.add(static_cast<double>(i)));
    }
    EXPECT_THAT(save(document, path("out.tmx"), {&convention("cube")}),
                AllOf(HasSubstr("only layer 0 is written"), HasSubstr("9 values in 3 other layers"),
                      HasSubstr("no cube coordinates, so the cells are written in odd-q"),
                      HasSubstr("rounded to 256 steps"), HasSubstr("2 control characters")));
    const Document back = opened(path("out.tmx"));
    const Channel& words = *must(back.find_channel("words"));
    EXPECT_EQ(words.swatch(words.values.get({1, 1, 0}))->name, "-1, \"quoted\"\r\n");
    const Channel& rounded = *must(back.find_channel("noise"));
    EXPECT_NEAR(rounded.numbers.number(rounded.values.get({0, 30, 0})), 2100, 10);
}

} // namespace
} // namespace hexscope::test
