#include "core/io/godot/scenes.hpp"

#include <hexscope/io/tile_art.hpp>
#include <hexscope/map/terrain.hpp>

namespace hexscope::test {
namespace {

using testing::ElementsAre;

TEST_F(GodotScenes, AllThreeSpellingsGiveTheSameCells) {
    const io::OpenedMap map = must(open(
        scene_text(layer_node("Text", as_base64(some_cells)) + layer_node("Bytes", as_decimals(some_cells)) +
                   "\n[node name=\"Old\" type=\"TileMap\" parent=\".\"]\ntile_set = "
                   "SubResource(\"T\")\nformat = 2\nlayer_0/tile_data = " +
                   as_integers(some_cells) +
                   "\nlayer_1/name = \"Under\"\nlayer_1/z_index = -1\nlayer_1/enabled = false\n")));
    EXPECT_EQ(warnings_of(map), "");
    EXPECT_THAT(channel_names(map.document), ElementsAre("Under", "Text", "Bytes", "Old 0"));
    EXPECT_FALSE(map.document.channels[0].visible);
    for (const char* name : {"Text", "Bytes", "Old 0"}) {
        EXPECT_EQ(cells_of(map.document, name), some_cells_read) << name;
    }
}

TEST_F(GodotScenes, EachLayoutIsItsConvention) {
    const std::array layouts{"stacked",     "stacked-offset", "stairs-right",
                             "stairs-down", "diamond-right",  "diamond-down"};
    for (int i = 0; i < 12; ++i) {
        const Document document =
            must(open(scene_text(layer_node("L", as_base64(some_cells)),
                                 fmt::format("tile_layout = {}\ntile_offset_axis = {}\n", i % 6, i / 6))))
                .document;
        EXPECT_EQ(document.convention->name, fmt::format("godot-{}-{}", i < 6 ? 'h' : 'v', layouts[i % 6]));
        EXPECT_EQ(cells_of(document, "L"), some_cells_read);
    }
}

TEST_F(GodotScenes, CustomDataAndPicturesFeedThePalette) {
    Document document = must(open(scene_text(layer_node("L", as_base64(some_cells))))).document;
    Channel& layer = document.channels[0];
    EXPECT_EQ(*layer.swatch(layer.value_named("grass")), (Swatch{"grass", rgb(0x20A040), 2}));
    EXPECT_EQ(*layer.swatch(layer.value_named("water")), (Swatch{"water", rgb(0x8080F0), std::nullopt}));
    EXPECT_EQ(layer.color(layer.value_named("tile 1/1:0/2")), rgb(0x800000));
    EXPECT_EQ(io::tile_spacing(document), 20);
    EXPECT_NEAR(io::tile_stretch(document).y, 18 / (10 * std::sqrt(3)), 1e-12);

    const auto placed = [&](const char* name) {
        const io::TileSprite s =
            io::tile_sprite(document, layer, layer.value_named(name)).value_or(io::TileSprite{});
        return std::array<double, 6>{1.0 * s.face.x, 1.0 * s.face.y, s.center.x,
                                     s.center.y,     s.across.x,     s.down.y};
    };
    EXPECT_THAT(placed("grass"), ElementsAre(1, 2, -3, -5, 10, 12));
    EXPECT_THAT(placed("grass, flipped horizontally"), ElementsAre(1, 2, 3, -5, -10, 12));
    EXPECT_THAT(placed("tile 1/1:0/2"), ElementsAre(23, 2, 0, 0, 10, -12));
}

TEST_F(GodotScenes, WithoutCustomDataEveryTileCostsOneAndIsNamedByItsPlace) {
    std::string text = scene_text(layer_node("L", as_base64(some_cells)));
    text.erase(text.find("custom_data_layer_0"), text.find("sources/1") - text.find("custom_data_layer_0"));
    const Document document = must(open(text)).document;
    std::vector<std::string> names;
    for (const auto& [value, swatch] : *document.channels[0].palette) {
        names.push_back(swatch.name);
        EXPECT_EQ(std::pair(swatch.cost.value_or(-1), swatch.blocks_sight), std::pair(1.0, false));
    }
    EXPECT_THAT(names, ElementsAre("tile 1/0:0", "tile 1/1:0", "tile 1/1:0/2", "rock",
                                   "tile 1/0:0, flipped horizontally"));
}

TEST_F(GodotScenes, ALayerOfWallsBlocksSightWhenItIsChosen) {
    const Document document = must(open(scene_text(layer_node("Walls", as_base64(some_cells))))).document;
    EXPECT_TRUE(Terrain(document, 0).blocks_sight({}));
}

TEST_F(GodotScenes, ALaterCellReplacesAnEarlierAndMinusOneErases) {
    const GodotCells cells{
        {0, 0, 1, 0, 0, 0}, {0, 0, 4, 0, 0, 0}, {1, 0, 1, 0, 0, 0}, {1, 0, -1, -1, -1, -1}};
    EXPECT_EQ(cells_of(must(open(scene_text(layer_node("L", as_base64(cells))))).document, "L"),
              (TextsByCell{{"0,0", "rock"}}));
}

const std::string outer_tile_set =
    "[gd_scene format=4]\n[ext_resource type=\"TileSet\" path=\"res://sets/land.tres\" id=\"1\"]\n"
    "[node name=\"Level\" type=\"Node2D\"]\n" +
    layer_node("L", as_base64(some_cells), "ExtResource(\"1\")");

TEST_F(GodotScenes, ATileSetMayHaveItsOwnFileWithOrWithoutAProject) {
    folder.write("sets/land.tres", "[gd_resource type=\"TileSet\" format=3]\n" +
                                       tile_set_text("[resource]", "tile_offset_axis = 1\n"));
    for (int pass = 0; pass < 2; ++pass, fs::remove(path("project.godot"))) {
        const io::OpenedMap map = must(open(outer_tile_set));
        EXPECT_EQ(warnings_of(map), "");
        EXPECT_EQ(map.document.convention->name, "godot-v-stacked");
        EXPECT_EQ(cells_of(map.document, "L"), some_cells_read);
    }
}

TEST_F(GodotScenes, WhatIsMissingIsNamedAndTheCellsStillOpen) {
    const io::OpenedMap map = must(open(outer_tile_set));
    EXPECT_THAT(warnings_of(map), AllOf(HasSubstr("line 5: tile set \"res://sets/land.tres\": no such file"),
                                        HasSubstr("taken to be godot-h-stacked; --read-as")));
    EXPECT_EQ(cells_of(map.document, "L").at("-300,7"), "tile 4/0:0");
    EXPECT_EQ(map.grids.size(), 12U);
    EXPECT_EQ(must(open(outer_tile_set, {.read_as = map.grids[7].read_as})).document.convention->name,
              "godot-v-stacked-offset");

    fs::remove(path("art/sheet.png"));
    const io::OpenedMap bare = must(open(scene_text(layer_node("L", as_base64(some_cells)))));
    EXPECT_THAT(warnings_of(bare), HasSubstr("texture \"res://art/sheet.png\": no such file"));
    EXPECT_EQ(cells_of(bare.document, "L"), some_cells_read);
}

TEST_F(GodotScenes, OneGridOpensAndTheOthersCanBeChosen) {
    const std::string text =
        replaced(scene_text(layer_node("Flat", as_base64({{5, 5, 0, 0, 0, 0}}), "SubResource(\"F\")") +
                            "visible = false\n" + layer_node("Pointy", as_base64(some_cells)) +
                            layer_node("Squares", "", "SubResource(\"S\")")),
                 "; A comment",
                 "[sub_resource type=\"TileSet\" id=\"F\"]\ntile_shape = 2\ntile_offset_axis = "
                 "1\n[sub_resource type=\"TileSet\" id=\"S\"]\n;");
    const io::OpenedMap map = must(open(text));
    EXPECT_THAT(channel_names(map.document), ElementsAre("Pointy"));
    EXPECT_THAT(warnings_of(map), AllOf(HasSubstr("(godot-v-stacked, 16 × 16, 1 cell) is not open: \"Flat\""),
                                        HasSubstr("\"Squares\" has square tiles")));
    ASSERT_EQ(map.grids.size(), 2U);
    const Document other = must(open(text, {.tilemap = map.grids[0].tilemap})).document;
    EXPECT_EQ(cells_of(other, "Flat"), (TextsByCell{{"5,5", "tile 0/0:0"}}));
    EXPECT_TRUE(other.channels[0].visible);
    EXPECT_THAT(refusal(open(text, {.tilemap = "Nope"})),
                HasSubstr("--tilemap: no grid of the scene fits; it has \"Flat\""));
}

TEST_F(GodotScenes, AnInstanceTakesWhatItDoesNotOverride) {
    folder.write("base.tscn", scene_text(layer_node("Ground", as_base64(some_cells)) +
                                         layer_node("Props", as_base64(some_cells))));
    const std::string head =
        "[gd_scene format=4]\n[ext_resource type=\"PackedScene\" path=\"res://base.tscn\" id=\"1\"]\n"
        "[node name=\"Game\" type=\"Node\"]\n[node name=\"Map\" parent=\".\" instance=ExtResource(\"1\")]\n";
    EXPECT_THAT(refusal(open(head)), HasSubstr("open a scene that it instances: res://base.tscn"));
    const io::OpenedMap map =
        must(open(head + "[node name=\"Ground\" parent=\"Map\" index=\"0\"]\ntile_map_data = " +
                  as_base64({{9, 9, 4, 0, 0, 0}})));
    EXPECT_EQ(cells_of(map.document, "Map/Ground"), (TextsByCell{{"9,9", "rock"}}));
    EXPECT_THAT(warnings_of(map), HasSubstr("cells of their own, which are not shown: res://base.tscn"));
}

TEST_F(GodotScenes, CellsThatAnInstanceInheritsAreNamedToo) {
    const auto heir_of = [](const char* base) {
        return fmt::format("[gd_scene]\n[ext_resource path=\"res://{}\" id=\"1\"]\n[node name=\"A\" "
                           "instance=ExtResource(\"1\")]\n",
                           base);
    };
    folder.write("base.tscn", scene_text(layer_node("Ground", as_base64(some_cells))));
    folder.write("middle.tscn", heir_of("base.tscn"));
    EXPECT_THAT(refusal(open(heir_of("middle.tscn"))), HasSubstr("that it instances: res://base.tscn"));
}

TEST_F(GodotScenes, ASceneThatInstancesItselfEnds) {
    EXPECT_THAT(refusal(open("[gd_scene format=3]\n[ext_resource path=\"res://levels/one.tscn\" "
                             "id=\"1\"]\n[node name=\"A\" instance=ExtResource(\"1\")]\n")),
                HasSubstr("no TileMapLayer"));
}

TEST_F(GodotScenes, RefusalsSayWhatItIsAndWhere) {
    const auto with_data = [](const std::string& data) { return scene_text(layer_node("L", data)); };
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"[gd_scene load_steps=2 format=2]\n[node name=\"M\" type=\"TileMap\"]\n",
              "line 1: this is from Godot 3"},
             {std::string("RSRC\0\0\0\0\xFF", 9), "binary Godot scene"},
             {"[gd_resource type=\"TileSet\" format=3]\n[resource]\n",
              "resource, of type \"TileSet\"; open a scene"},
             {replaced(with_data(as_base64(some_cells)), "tile_shape = 3\n", ""),
              "line 48: not a hexagonal map: \"L\" has square tiles"},
             {replaced(with_data(as_base64(some_cells)), "tile_shape = 3", "tile_shape = 1"),
              "has isometric tiles"},
             {scene_text(""), "no TileMapLayer"},
             {with_data("PackedByteArray(0, 0, 1)"),
              "line 50: layer \"L\": its data ends in the middle of a cell"},
             {with_data("PackedByteArray(0, 256)"),
              R"(line 50: layer "L": "256" is not a whole number of 8 bits)"},
             {with_data("PackedByteArray(1, 0)"), "format newer"},
             {with_data("PackedByteArray(\"AA*A\")"), "line 50: layer \"L\": the data is not base64"},
             {with_data("7"), "not a PackedByteArray"},
             {with_data("PackedByteArray(0, 0"), "line 50: the value has a bracket that is never closed"},
             {scene_text("<<<<<<< HEAD\n"), "line 48: expected a name, = and a value"},
             {scene_text("a = \"b\n"), "line 48: the string has no closing quote"},
             {scene_text("a = " + repeated("[", 201)), "line 48: nested too deeply"},
             {scene_text(layer_node("L", "") + layer_node("L", "")), "another node has the path \"L\""}}) {
        EXPECT_THAT(refusal(open(text)), HasSubstr(cause));
    }
}

} // namespace
} // namespace hexscope::test
