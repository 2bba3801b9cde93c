// What a Tiled map holds beside its cells survives a save, or is named as left out.

#include "core/io/samples.hpp"

#include <hexscope/map/terrain.hpp>

#include <nlohmann/json.hpp>

namespace hexscope::test {
namespace {

fs::path file_case(const char* name) { return fs::path(HEXSCOPE_SOURCE_DIR "/tests/cases/files") / name; }

TEST_F(Formats, AnInfiniteJsonLayerIsTheRectangleAroundItsChunks) {
    Document document = opened(file_case("infinite.tmj"));
    document.channels[0].values.set(document.convention->read_unchecked({40, 3}), 1);
    save(document, path("a.tmj"));
    const nlohmann::json layer = nlohmann::json::parse(text_of(path("a.tmj")))["layers"][0];
    EXPECT_EQ((std::array<int, 4>{layer["startx"], layer["starty"], layer["width"], layer["height"]}),
              (std::array{-16, -16, 64, 32}));

    document.channels[0].values.set({max_coordinate, 0}, 1);
    EXPECT_THAT(must(io::prepare_save(document, path("far.tmj"))).losses, IsEmpty());
}

TEST_F(Formats, ListsSurviveAtAnyDepthInEitherForm) {
    const std::string list =
        R"([{"type":"int","value":3},{"type":"list","value":[{"type":"bool","value":true}]},
        {"propertytype":"Key","type":"class","value":{"fits":[{"type":"string","value":"door"}],"none":[]}}])";
    const std::string text =
        replaced(text_of(file_case("list-in-class.tmj")), R"("keys": [])", R"("keys": )" + list);
    save(opened(folder.write("a.tmj", text)), path("b.tmx"));
    save(opened(path("b.tmx")), path("c.tmj"));
    EXPECT_EQ(nlohmann::json::parse(text_of(path("c.tmj")))["properties"],
              nlohmann::json::parse(text)["properties"]);
}

TEST_F(Formats, TheChunkSizeIsKeptWithOrWithoutTiledsSetting) {
    const std::string text = text_of(file_case("chunk-size.tmx"));
    for (const std::string& input :
         {text,
          replaced(text, R"(<editorsettings><chunksize width="4" height="4"/></editorsettings>)", "")}) {
        save(opened(folder.write("a.tmx", input)), path("b.tmj"));
        save(opened(path("b.tmj")), path("c.tmx"));
        EXPECT_THAT(text_of(path("c.tmx")), HasSubstr(R"(<chunk x="0" y="0" width="4" height="4">)"));
    }
}

TEST_F(Formats, AMarkerIsInTheTileWhoseOutlineHoldsIt) {
    // Tiles of 60 × 60, so cell 0,0 has its centre at 30,30. Points are given along a row and across it.
    struct Case {
        int side;
        int along;
        int across;
        Hex cell;
    };
    for (const auto& [side, along, across, cell] :
         {Case{0, 30, 58, {0, 0}}, Case{0, 55, 38, {0, 1}}, Case{60, 31, 62, {0, 1}},
          Case{60, 58, 58, {0, 0}}, Case{30, 58, 44, {0, 0}}, Case{30, 58, 48, {0, 1}}}) {
        for (const bool flat : {false, true}) {
            const std::string text = fmt::format(
                R"(<map orientation="hexagonal" width="2" height="2" tilewidth="60" tileheight="60" )"
                R"(hexsidelength="{}" staggeraxis="{}" staggerindex="odd"><objectgroup><properties>)"
                R"(<property name="hexscope" value="markers"/></properties>)"
                R"(<object type="start" x="{}" y="{}"><point/></object></objectgroup></map>)",
                side, flat ? 'x' : 'y', flat ? across : along, flat ? along : across);
            const Document map = must(io::read_map(text, "a.tmx", io::read_bytes)).document;
            EXPECT_EQ(map.markers.at(0).site.cell(), (flat ? Hex{cell.r, cell.q} : cell)) << text;
        }
    }
}

TEST_F(Formats, AMarkerKeepsItsIdWhenItMovesOrIsRenamed) {
    save(opened(file_case("marker-reference.tmx")), path("a.hexmap"));
    Document document = opened(path("a.hexmap"));
    ASSERT_TRUE(document.markers ==
                (std::vector<Marker>{{Marker::Kind::start, {1, 0}, "1"}})); // With the layer's offset.
    const auto written = [&] {
        EXPECT_THAT(must(io::prepare_save(document, path("b.tmx"))).losses, IsEmpty());
        return must(io::prepare_save(document, path("b.tmx"))).file.bytes;
    };
    document.markers[0].text = "2";
    EXPECT_THAT(written(), HasSubstr(R"(<object id="1" name="2" type="start" x="28" y="32">)"));
    document.markers = {{Marker::Kind::note, {0, 0}, "new"}, {Marker::Kind::start, {2, 0}, "1"}};
    EXPECT_THAT(written(), AllOf(HasSubstr(R"(<object id="1" name="1" type="start" x="84" y="32">)"),
                                 HasSubstr(R"(<object id="3" name="new")")));
    document.markers.clear();
    EXPECT_THAT(written(), AllOf(Not(HasSubstr("<object ")), HasSubstr(R"(name="Spawns")")));
}

TEST_F(Formats, WhatIsNotKeptIsNamedWithItsLine) {
    const auto left_out = [&](const char* name, const std::string& text) {
        return must(io::open_map(folder.write(name, text))).left_out;
    };
    const std::string xml = text_of(file_case("chunk-size.tmx"));
    EXPECT_THAT(left_out("a.tmx", xml), IsEmpty());
    EXPECT_THAT(left_out("a.tmx", replaced(xml, "</layer>", "<layer name=\"in\"/></layer>\n<!-- why -->")),
                testing::ElementsAre("line 5: comments are left out",
                                     HasSubstr(R"(line 4: layer "in" is left out)")));
    const std::string json = text_of(file_case("list-in-class.tmj"));
    EXPECT_THAT(left_out("a.tmj", replaced(json, "sword", "a // b /* c */")), IsEmpty());
    EXPECT_THAT(left_out("a.json", "// why\n" + replaced(json, "{", R"({"mine":[1,2],)")),
                testing::ElementsAre(HasSubstr(R"(line 2: "mine" is not as Tiled writes it)"),
                                     "line 1: comments are left out"));
}

TEST_F(Formats, ARetouchedSheetIsKeptAndShownAndItsCostsStay) {
    Document document{.convention = &convention("odd-r")};
    Channel& cost = document.add_channel({"cost", ChannelKind::number});
    cost.values.set({0, 0}, cost.numbers.add(0));
    cost.values.set({1, 0}, cost.numbers.add(2.5));
    const fs::path sheet = must(io::prepare_save(document, path("a.tmx"))).companions.at(0).path;
    save(document, path("a.tmx"));
    io::Image image = must(io::read_image(sheet));
    image.pixels[2000] = rgb(0xFF00FF);
    must(io::write_png(sheet, image));

    EXPECT_THAT(save(document, path("a.tmx")), HasSubstr("comes back as tiles"));
    EXPECT_TRUE(must(io::read_image(sheet)).pixels == image.pixels);
    const Document back = opened(path("a.tmx"));
    const Terrain terrain(back, 0);
    EXPECT_EQ(back.channels[0].kind, ChannelKind::tile);
    EXPECT_EQ(terrain.cost({1, 0}), 2.5);
    EXPECT_TRUE(terrain.blocks_sight({1, 0}) && !terrain.blocks_sight({0, 0}));
    EXPECT_EQ(save(back, path("a.tmx")), "");
}

TEST_F(FormatsAndTiled, ChannelsAndMarkersComeBackAfterTiledHasSavedTheMap) {
    Document document = designed_map();
    Channel& height = document.add_channel({.name = "height", .kind = ChannelKind::number, .range = {-1, 9}});
    height.values.set({1, 1}, height.numbers.add(-2.5));
    save(document, path("a.tmx"));
    for (const auto& [format, name] : {std::pair{"tmx", "b.tmx"}, {"json", "b.tmj"}}) {
        ASSERT_EQ(run_program({"env", "QT_QPA_PLATFORM=offscreen", "HOME=" + folder.path().string(), "tiled",
                               "--export-map", format, path("a.tmx").string(), path(name).string()})
                      .exit_code,
                  0);
        EXPECT_EQ(described(opened(path(name))), described(document)) << name;
    }
}

} // namespace
} // namespace hexscope::test
