// The terrain brush, on rules as Tiled and Godot write them.

#include "core/io/godot/scenes.hpp"

#include <hexscope/edit/terrain_brush.hpp>
#include <hexscope/io/tile_art.hpp>

namespace hexscope::test {
namespace {

/// Paints islands of terrain 1 in a sea of terrain 0.
ValueGrid painted_islands(const TileRules& rules, std::span<const Site> islands) {
    ValueGrid tiles;
    std::vector<Site> sea;
    std::ranges::transform(cells_within(9), std::back_inserter(sea),
                           [](Hex cell) { return in_layer(cell, 0); });
    paint_terrain(tiles, rules, 0, sea);
    for (const Site site : islands) {
        paint_terrain(tiles, rules, 1, std::span(&site, 1));
    }
    return tiles;
}

TEST_F(Formats, TheBrushMatchesEveryCornerOfAGodotTerrain) {
    for (const bool is_pointy : {true, false}) {
        // Clockwise, from the corner that ends side 0.
        const std::array corners =
            is_pointy ? std::array{"bottom_right", "bottom", "bottom_left", "top_left", "top", "top_right"}
                      : std::array{"bottom_right", "bottom_left", "left", "top_left", "top_right", "right"};
        std::string atlas;
        for (int tile = 0; tile < 64; ++tile) {
            atlas += fmt::format("{0}:0/0 = 0\n{0}:0/0/terrain_set = 0\n{0}:0/0/terrain = {1:d}\n", tile,
                                 tile == 63);
            for (int corner = 0; corner < 6; ++corner) {
                atlas += fmt::format("{}:0/0/terrains_peering_bit/{}_corner = {}\n", tile, corners[corner],
                                     tile / (1 << corner) % 2);
            }
        }
        const fs::path scene =
            folder.write("a.tscn", fmt::format(R"([gd_scene format=3]
[sub_resource type="TileSetAtlasSource" id="a"]
{}
[sub_resource type="TileSet" id="s"]
tile_shape = 3
tile_offset_axis = {:d}
terrain_set_0/mode = 1
terrain_set_0/terrain_0/name = "sea"
terrain_set_0/terrain_1/name = "land"
sources/0 = SubResource("a")
[node name="Ground" type="TileMapLayer"]
tile_set = SubResource("s")
tile_map_data = {}
)",
                                               atlas, !is_pointy, as_base64({{0, 0, 0, 0, 0, 0}})));
        const Document document = opened(scene);
        const TileRules rules = io::tile_rules(document, document.channels.at(0)).at(0);
        ASSERT_EQ(rules.tiles.size(), 64);
        EXPECT_EQ(rules.terrains.at(1).name, "land");
        const std::vector<Site> islands{{0, 0}, {1, 0}, {3, -1}, {-3, 4}, {-2, 2}};
        const ValueGrid tiles = painted_islands(rules, islands);
        for (const Hex cell : cells_within(9)) {
            int expected = 0;
            for (int corner = 0; corner < 6; ++corner) {
                const bool is_land = std::ranges::any_of(cells_of(Corner::of(cell, corner)), [&](Hex other) {
                    return std::ranges::count(islands, in_layer(other, 0)) > 0;
                });
                expected += is_land ? 1 << corner : 0;
            }
            EXPECT_THAT(
                document.channels[0].text(tiles.get(in_layer(cell, 0))),
                testing::AnyOf(HasSubstr(fmt::format("/{}:0", expected)), expected == 63 ? "land" : "?"))
                << cell;
        }
    }
}

TEST_F(Formats, TheBrushMatchesTheEdgesOfATiledTerrainSet) {
    std::string wang_tiles;
    for (int tile = 0; tile < 16; ++tile) {
        wang_tiles += fmt::format(R"(<wangtile tileid="{}" wangid="{},0,{},0,{},0,{},0"/>)", tile,
                                  1 + tile % 2, 1 + tile / 2 % 2, 1 + tile / 4 % 2, 1 + tile / 8);
    }
    const Document document = opened(folder.write(
        "a.tmx",
        R"(<map orientation="hexagonal" width="1" height="1" tilewidth="18" tileheight="14"
hexsidelength="8" staggeraxis="y" staggerindex="odd"><tileset firstgid="1" name="s" tilewidth="18" tileheight="14" tilecount="16" columns="4">
<wangsets><wangset name="coast" type="edge"><wangcolor name="sea" color="#0000ff"/><wangcolor name="land" color="#00ff00"/>)" +
            wang_tiles +
            R"(</wangset></wangsets></tileset><layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></map>)"));
    const ValueGrid tiles =
        painted_islands(io::tile_rules(document, document.channels.at(0)).at(0), std::array{Site{}});
    // Tiled's top, right, bottom and left are north-east, south-east, south-west and north-west.
    const std::map<Hex, Value> expected{{{0, 0}, 16}, {{-1, 1}, 2}, {{0, -1}, 3}, {{1, -1}, 5}, {{0, 1}, 9}};
    for (const Hex cell : cells_within(9)) {
        EXPECT_EQ(tiles.get(in_layer(cell, 0)), expected.contains(cell) ? expected.at(cell) : 1) << cell;
    }
}

} // namespace
} // namespace hexscope::test
