#include "core/io/levels.hpp"

#include <hexscope/io/text_codecs.hpp>
#include <hexscope/io/tile_art.hpp>

namespace hexscope::test {
namespace {

const std::string unity_head = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
const std::string sand_guid(32, 'a');
const std::string lake_guid = "0123456789e0123456789e0123456789";
const std::string prefab_guid(32, 'c');

/// Its transform is `id` + 1.
std::string game_object(Coord id, const std::string& name, Coord father, bool is_active = true) {
    return fmt::format(
        "--- !u!1 &{0}\nGameObject:\n  m_Name: {1}\n  m_IsActive: {3:d}\n"
        "--- !u!4 &{4}\nTransform:\n  m_GameObject: {{fileID: {0}}}\n  m_Father: {{fileID: {2}}}\n",
        id, name, father, is_active, id + 1);
}

std::string grid_on(Coord id, int swizzle = 0, int layout = 1) {
    return fmt::format(
        "--- !u!156049354 &{}\nGrid:\n  m_GameObject: {{fileID: {}}}\n  m_CellSize: {{x: 1, y: 0.77, z: 0}}\n"
        "  m_CellLayout: {}\n  m_CellSwizzle: {}\n",
        id + 2, id, layout, swizzle);
}

/// x, y, z and the tile: sand, lake, or one that was deleted. Its own id is `id` + 3.
std::string tilemap_on(Coord id, const std::vector<std::array<int, 4>>& cells, int order = 0) {
    std::string text = fmt::format(
        "--- !u!483693784 &{}\nTilemapRenderer:\n  m_GameObject: {{fileID: {}}}\n  m_SortingOrder: {}\n"
        "--- !u!1839735485 &{}\nTilemap:\n  m_GameObject: {{fileID: {}}}\n  m_Tiles:{}\n",
        id + 4, id, order, id + 3, id, cells.empty() ? " {}" : "");
    for (const auto& [x, y, z, tile] : cells) {
        text += fmt::format("  - first: {{x: {}, y: {}, z: {}}}\n    second:\n      m_TileIndex: {}\n      "
                            "m_TileSpriteIndex: 4294967295\n",
                            x, y, z, tile);
    }
    return text +
           fmt::format(
               "  m_TileAssetArray:\n  - m_RefCount: 1\n    m_Data: {{fileID: 11400000, guid: {}, type: 2}}\n"
               "  - m_RefCount: 1\n    m_Data: {{fileID: 11400000, guid: {},\n      type: 2}}\n"
               "  - m_RefCount: 1\n    m_Data: {{fileID: 0}}\n",
               sand_guid, lake_guid);
}

std::string level_with_grid(int swizzle = 0, int layout = 1) {
    return unity_head + game_object(10, "Grid", 0) + grid_on(10, swizzle, layout) +
           game_object(20, R"("\u68EE")", 11, false) + game_object(30, "Top", 21) +
           tilemap_on(30, {{0, 0, 0, 1}, {0, 0, -1, 2}}, 5) + game_object(40, "Ground", 11) +
           tilemap_on(40, {{-3, 5, 0, 0}, {2, -1, 0, 1}});
}

class UnityScenes : public Formats {
protected:
    UnityScenes() {
        folder.write("Assets/Tiles/Sand.asset.meta", "fileFormatVersion: 2\nguid: " + sand_guid + '\n');
        folder.write("Assets/Tiles/deep/Lake.asset.meta",
                     "fileFormatVersion: 2\r\nguid: " + lake_guid + "\r\n");
        folder.write("Assets/Map.prefab.meta", "guid: " + prefab_guid + '\n');
    }

    Result<io::OpenedMap> open(const std::string& text, const io::ReadOptions& options = {}) {
        return io::open_map(folder.write("Assets/Scenes/One.unity", text), options);
    }
};

TEST_F(UnityScenes, TilemapsAreChannelsWithTheirTilesNames) {
    const io::OpenedMap map = must(open(level_with_grid()));
    EXPECT_EQ(warnings_of(map), "");
    EXPECT_THAT(channel_names(map.document), testing::ElementsAre("Ground", "Top z=-1", "Top"));
    EXPECT_EQ(cells_of(map.document, "Ground"), (TextsByCell{{"-3,5", "Sand"}, {"2,-1", "Lake"}}));
    EXPECT_EQ(cells_of(map.document, "Top z=-1"), (TextsByCell{{"0,0", "missing tile"}}));
    EXPECT_EQ(map.document.channels[2].group, "森");
    EXPECT_FALSE(map.document.channels[2].visible);

    fs::remove_all(path("Assets/Tiles"));
    const io::OpenedMap bare = must(open(level_with_grid()));
    EXPECT_EQ(cells_of(bare.document, "Ground").at("2,-1"), "tile 01234567");
    EXPECT_THAT(warnings_of(bare), HasSubstr("the .meta files of 2 tiles were not found"));
}

TEST_F(UnityScenes, AnyLineEndingWillDo) {
    const std::string expected = described(must(open(level_with_grid())).document);
    for (const char* ending : {"\r\n", "\r"}) {
        EXPECT_EQ(described(must(open(io::replace_all(level_with_grid(), "\n", ending))).document), expected);
    }
}

TEST_F(UnityScenes, TheSwizzleGivesTheTopAndTheProportionsLast) {
    const double squeeze = 0.75 * 0.77 / (std::sqrt(3) / 2);
    for (const int swizzle : {0, 1, 2, 3}) {
        save(must(open(level_with_grid(swizzle))).document, path("kept.hexmap"));
        const Document document = opened(path("kept.hexmap"));
        EXPECT_EQ(document.convention->name, swizzle < 2 ? "unity-point" : "unity-flat");
        EXPECT_NEAR(io::tile_stretch(document).x, swizzle < 2 ? 1 : squeeze, 1e-9);
        EXPECT_NEAR(io::tile_stretch(document).y, swizzle < 2 ? squeeze : 1, 1e-9);
        EXPECT_EQ(cells_of(document, "Ground").at("-3,5"), "Sand");
    }
}

TEST_F(UnityScenes, APrefabsTilemapIsReadWithTheScenesOverrides) {
    folder.write("Assets/Map.prefab",
                 unity_head + game_object(40, "Ground", 0) + tilemap_on(40, {{1, 1, 0, 0}, {2, 2, 0, 0}}));
    const auto change = [](Coord target, const std::string& property, const std::string& value,
                           const std::string& object = "fileID: 0") {
        return fmt::format("    - target: {{fileID: {}, guid: {}, type: 3}}\n      propertyPath: {}\n      "
                           "value: {}\n      objectReference: {{{}}}\n",
                           target, prefab_guid, property, value, object);
    };
    const std::string text =
        unity_head + game_object(10, "Grid", 0) + grid_on(10, 2) +
        "--- !u!1001 &700\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {fileID: 11}\n    "
        "m_Modifications:\n" +
        change(40, "m_Name", "Island") + change(43, "m_Tiles.Array.data[2].first.x", "-7") +
        change(43, "m_Tiles.Array.size", "3") + change(43, "m_Tiles.Array.data[9].first.x", "1") +
        change(43, "m_Tiles.Array.data[0].second.m_TileIndex", "2") +
        change(43, "m_TileAssetArray.Array.data[2].m_Data", "", "fileID: 11400000, guid: " + lake_guid) +
        "  m_SourcePrefab: {fileID: 100100000, guid: " + prefab_guid +
        ", type: 3}\n"
        "--- !u!4 &701 stripped\nTransform:\n  m_CorrespondingSourceObject: {fileID: 41}\n  "
        "m_PrefabInstance: {fileID: 700}\n" +
        game_object(50, "Props", 701) + tilemap_on(50, {{0, 0, 0, 0}});
    const io::OpenedMap map = must(open(text));
    EXPECT_EQ(warnings_of(map), "");
    EXPECT_EQ(map.document.convention->name, "unity-flat");
    EXPECT_EQ(cells_of(map.document, "Island"),
              (TextsByCell{{"1,1", "Lake"}, {"2,2", "Sand"}, {"-7,2", "Sand"}}));
    EXPECT_EQ(cells_of(map.document, "Island/Props").size(), 1U);

    EXPECT_THAT(refusal(open(replaced(text, "value: 3", "value: 2000000000"))),
                HasSubstr("line 17: too large"));
    EXPECT_THAT(warnings_of(must(io::open_map(path("Assets/Map.prefab")))),
                HasSubstr("taken to be unity-point; --read-as"));
    fs::remove(path("Assets/Map.prefab"));
    EXPECT_THAT(warnings_of(must(open(text))),
                HasSubstr("line 17: a prefab is left out, with any cells in it: Map.prefab"));
}

TEST_F(UnityScenes, AreNeverWritten) {
    for (const char* name : {"a.unity", "a.prefab", "a.txt"}) {
        const io::OpenedMap map = must(io::open_map(folder.write(name, level_with_grid())));
        EXPECT_FALSE(io::can_save_in_place(map, path(name)));
        EXPECT_THAT(refusal(io::save_map(map.document, path(name))), HasSubstr("cannot export to"));
        EXPECT_EQ(text_of(path(name)), level_with_grid());
    }
}

TEST_F(UnityScenes, RefusalsSayWhatItIsAndWhere) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {level_with_grid(0, 0), "not a hexagonal map: Tilemap \"Ground\" is on a square grid"},
             {level_with_grid(0, 2), "is on an isometric grid"},
             {std::string("\0\0\0\0\x10\x16", 6), "Force Text"},
             {"version https://git-lfs.github.com/spec/v1\n", "line 1: not a Unity file saved as text"},
             {unity_head + game_object(10, "Camera", 0), "has no Tilemap"},
             {replaced(level_with_grid(), "x: -3", "x: 1.5"), "line 73: \"1.5\" is not a whole number"},
             {replaced(level_with_grid(), "x: -3", "x: 2000000000"), "out of range"},
             {replaced(level_with_grid(), "m_Name: Top", "m_Name: Top\n<<<<<<< HEAD"), "broken YAML"},
             {unity_head + "--- !u!1 &x\n", "line 3: expected a heading"},
             {unity_head + "--- !u!1 &1\nGameObject: " + repeated("[", 300), "line 4: nested too deeply"}}) {
        EXPECT_THAT(refusal(open(text)), HasSubstr(cause));
    }
}

} // namespace
} // namespace hexscope::test
