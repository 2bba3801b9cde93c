#include "core/io/godot/scenes.hpp"

#include <hexscope/edit/channels.hpp>
#include <hexscope/io/text_codecs.hpp>
#include <hexscope/io/tile_art.hpp>

namespace hexscope::test {
namespace {

std::string scene_of_each_spelling(const GodotCells& text, const GodotCells& bytes, const GodotCells& old) {
    return scene_text(layer_node("Text", as_base64(text)) + layer_node("Bytes", as_decimals(bytes)) +
                      "\n[node name=\"Old\" type=\"TileMap\" parent=\".\"]\ntile_set = "
                      "SubResource(\"T\")\nlayer_0/tile_data = " +
                      as_integers(old) +
                      "\n\n[connection signal=\"ready\" from=\".\" to=\".\" method=\"_go\"]");
}

TEST_F(GodotScenes, AnUneditedSceneIsWrittenBackByteForByte) {
    const GodotCells odd{{1, 0, 1, 0, 0, 0}, {1, 0, 4, 0, 0, 0}, {2, 0, -1, -1, -1, -1}, {3, 0, 77, 5, 5, 0}};
    const std::string plain = scene_of_each_spelling(some_cells, odd, some_cells);
    for (const std::string& text : {plain, "\xEF\xBB\xBF" + io::replace_all(plain, "\n", "\r\n")}) {
        const Document document = must(open(text)).document;
        EXPECT_EQ(saved(document).file.bytes, text);
        EXPECT_THAT(saved(document).remarks(), IsEmpty());

        save(document, path("elsewhere/kept.hexmap"));
        const Document kept = opened(path("elsewhere/kept.hexmap"));
        EXPECT_EQ(saved(kept).file.bytes, text);
        EXPECT_EQ(io::tile_spacing(kept), 20);
    }
}

TEST_F(GodotScenes, AnEditChangesOnlyItsLayersCellsInTheirOwnSpelling) {
    GodotCells edited = some_cells;
    edited[0] = {2, -3, 4, 0, 0, 0};
    edited.pop_back();
    edited.push_back({-8, -9, 1, 1, 0, 2});
    const std::array names{"Text", "Bytes", "Old"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        Document document = must(open(scene_of_each_spelling(some_cells, some_cells, some_cells))).document;
        put(document, names[i], "2,-3", "rock");
        put(document, names[i], "1,1", "");
        put(document, names[i], "-8,-9", "tile 1/1:0/2");
        EXPECT_EQ(saved(document).file.bytes,
                  scene_of_each_spelling(i == 0 ? edited : some_cells, i == 1 ? edited : some_cells,
                                         i == 2 ? edited : some_cells));
        EXPECT_THAT(saved(document).remarks(), IsEmpty());
    }
}

TEST_F(GodotScenes, AnEmptyLayerGetsItsCellsAndADeletedOneLosesThem) {
    Document document =
        must(open(scene_text(layer_node("New", "") + layer_node("Gone", as_base64(some_cells))))).document;
    put(document, "New", "1,2", "rock");
    document.channels.pop_back();
    EXPECT_EQ(saved(document).file.bytes,
              scene_text(layer_node("New", "") + "tile_map_data = " + as_base64({{1, 2, 4, 0, 0, 0}}) + '\n' +
                         layer_node("Gone", "PackedByteArray()")));
}

TEST_F(GodotScenes, WhatASceneCannotTakeInPlaceIsALoss) {
    const std::string text = scene_text(layer_node("L", as_base64(some_cells)));
    Document document = must(open(text)).document;
    document.channels[0].visible = false;
    EXPECT_EQ(losses_of(saved(document)), "");
    put(document, "L", "0,0", "lava");
    set_swatch(document.channels[0], document.channels[0].value_named("grass"), {"grass", rgb(0x20A040), 9});
    document.add_channel({"notes"});
    document.markers.push_back({});
    EXPECT_EQ(saved(document).file.bytes, text);
    EXPECT_THAT(losses_of(saved(document)),
                AllOf(HasSubstr("\"lava\" becomes"), HasSubstr("cost, sight or symbol of \"grass\""),
                      HasSubstr("\"notes\" is left out"), HasSubstr("Start positions")));
    put(document, "L", "32768,0", "rock");
    EXPECT_THAT(refusal(io::prepare_save(document, path("a.tscn"))),
                HasSubstr("cell 32768,0 of godot-h-stacked is out of range"));
}

TEST_F(GodotScenes, ReplacingAnotherSceneIsALoss) {
    must(open(scene_text(layer_node("Troll", ""))));
    EXPECT_THAT(losses_of(saved(designed_map())),
                HasSubstr("replaced whole, with its scripts and nodes such as \"Troll\""));
    must(saved(designed_map()).write());
    EXPECT_EQ(losses_of(saved(designed_map())), "");
}

TEST_F(GodotScenes, AHexmapKeepsItsTilesWhenTheTileSetGrows) {
    const std::string set = "[gd_resource type=\"TileSet\" format=3]\n" + tile_set_text("[resource]");
    folder.write("land.tres", set);
    const std::string text = "[gd_scene format=4]\n[ext_resource path=\"res://land.tres\" id=\"1\"]\n[node "
                             "name=\"R\" type=\"Node\"]\n" +
                             layer_node("L", as_base64(some_cells), "ExtResource(\"1\")");
    save(must(open(text)).document, path("kept.hexmap"));
    folder.write("land.tres", replaced(set, "1:0/0 = 0", "0:0/1 = 1\n1:0/0 = 0"));
    EXPECT_EQ(saved(opened(path("kept.hexmap"))).file.bytes, text);
}

TEST_F(Formats, ANewSceneKeepsTheMapsNumbersWhereGodotHasThem) {
    for (const auto& [own, godots] :
         std::map<std::string, std::string>{{"odd-r", "godot-h-stacked"},
                                            {"even-q", "godot-v-stacked-offset"},
                                            {"wesnoth", "godot-v-stacked-offset"},
                                            {"godot-v-diamond-down", "godot-v-diamond-down"},
                                            {"axial", "godot-h-stairs-right"}}) {
        Document document = designed_map(own.c_str());
        document.rectangle = document.convention->stagger ? document.rectangle : std::nullopt;
        const io::PreparedSave prepared = must(io::prepare_save(document, path("a.tscn")));
        must(prepared.write());
        EXPECT_EQ(losses_of(prepared), "") << own;
        EXPECT_EQ(described(opened(path("a.tscn"))), replaced(described(document), own, godots));
    }
}

TEST_F(Formats, ASceneOfOurOwnCanBeCopiedAndWhollyEdited) {
    save(designed_map(), path("a.tscn"));
    Document document = opened(path("a.tscn"));
    save(document, path("copy/b.tscn"));
    EXPECT_EQ(text_of(path("copy/b.tscn")), text_of(path("a.tscn")));
    EXPECT_THAT(must(io::open_map(path("copy/b.tscn"))).warnings, IsEmpty());

    must(edit_swatch(document.channels[0], 1, {"meadow", rgb(0x112233), 7}));
    document.add_channel({"later"});
    document.markers.pop_back();
    save(document, path("a.tscn"));
    EXPECT_EQ(described(opened(path("a.tscn"))), described(document));
}

TEST_F(Formats, AZeroThatGodotLeavesOutOfOurSceneIsStillZero) {
    Document document = designed_map("godot-h-stacked");
    set_swatch(document.channels[0], 1, {"road", rgb(0x808080), 0});
    save(document, path("a.tscn"));
    const fs::path shorter =
        folder.write("b.tscn", replaced(text_of(path("a.tscn")), "0:0/0/custom_data_1 = 0.0\n", ""));
    EXPECT_EQ(described(opened(shorter)), described(document));
}

TEST_F(Formats, OnceGodotHasChangedOurSceneOnlyItsCellsAreSaved) {
    save(designed_map(), path("a.tscn"));
    const std::string player = "\n[node name=\"Player\" type=\"Sprite2D\" parent=\".\"]\n";
    Document document = opened(folder.write("a.tscn", text_of(path("a.tscn")) + player));
    put(document, document.channels[0].name, "9,9", "grass");
    save(document, path("a.tscn"));
    EXPECT_TRUE(text_of(path("a.tscn")).ends_with(player));
    EXPECT_EQ(described(opened(path("a.tscn"))), described(document));
}

TEST_F(GodotScenes, PicturesGoWithTheMapBetweenTiledAndGodot) {
    const auto picture_of = [&](const Document& document) {
        return must(
            io::decode_image(must(io::prepare_save(document, path("a.png"), {.width = 90})).file.bytes));
    };
    const Document scene =
        must(open(scene_text(layer_node(
                 "L", as_base64({{0, 0, 1, 0, 0, 4096}, {3, 1, 1, 1, 0, 2}, {1, 2, 4, 0, 0, 0}})))))
            .document;
    save(scene, path("a.tmx"));
    Document tiled = opened(path("a.tmx"));
    tiled.rectangle.reset();
    save(tiled, path("b.tscn"));
    EXPECT_EQ(share_unlike(picture_of(tiled), picture_of(scene)), 0);
    EXPECT_EQ(share_unlike(picture_of(opened(path("b.tscn"))), picture_of(scene)), 0);
}

} // namespace
} // namespace hexscope::test
