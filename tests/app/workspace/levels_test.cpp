#include "app/desk.hpp"
#include "drawing/views/readouts.hpp"

namespace hexscope::test {
namespace {

const std::string scene_with_two_grids = R"([gd_scene format=3]
[sub_resource type="TileSet" id="P"]
tile_shape = 3
[sub_resource type="TileSet" id="F"]
tile_shape = 3
tile_offset_axis = 1
[node name="Pointy" type="TileMap"]
tile_set = SubResource("P")
layer_0/tile_data = PackedInt32Array(0, 0, 0, 1, 0, 0, 2, 0, 0)
[node name="Flat" type="TileMap" parent="."]
tile_set = SubResource("F")
layer_0/tile_data = PackedInt32Array(0, 0, 0, 1, 0, 0)
)";

using OtherProgramsLevels = Desk;

TEST_F(OtherProgramsLevels, AnotherGridIsChosenEditedAndSavedInPlace) {
    const std::filesystem::path file = folder.write("level.tscn", scene_with_two_grids);
    act(OpenFile{file});
    EXPECT_EQ(state.document().channels.at(0).name, "Pointy");
    act(ChooseGrid{state.opening().grids.at(1)});
    EXPECT_EQ(state.display().convention->name, "godot-v-stacked");
    act(OpenFile{folder.write("units.csv", "q,r\n0,0\n"), true});
    state.watching().reload_in_background(file);
    state.finish_jobs();
    EXPECT_EQ(state.map().committed().channels.at(0).name, "Flat");
    act(UseTool{EditTool::eraser});
    drag({1, 0, 0}, {1, 0, 0});
    act(Save{});
    EXPECT_FALSE(state.prompt());
    EXPECT_FALSE(state.map().is_modified());
    EXPECT_EQ(*io::read_bytes(file),
              scene_with_two_grids.substr(0, scene_with_two_grids.rfind(", 1, 0, 0")) + ")\n");
}

TEST_F(OtherProgramsLevels, SaveAsksForAnotherFormatThanOneThatIsOnlyRead) {
    act(OpenFile{folder.write("vale.txt", "0101 hill\n0102 sea\n")});
    act(Save{});
    ASSERT_TRUE(state.saving().file_request());
    EXPECT_EQ(state.saving().file_request().value_or(FileRequest{}).suggestion, "vale.hexmap");
}

TEST_F(OtherProgramsLevels, ATableOfResultsIsOfferedAsAJoinAndCanBeUndone) {
    act(OpenFile{folder.write(
        "wards.hexjson", R"({"layout": "odd-r", "hexes": {"A": {"q": 0, "r": 0}, "B": {"q": 1, "r": 0}}})")});
    act(OpenFile{folder.write("results.csv", "ward,votes\nA,7\nB,9\n")});
    act(SendReply{Reply::yes});
    EXPECT_EQ(state.document().channels.back().name, "votes");
    EXPECT_EQ(text_at({1, 0, 0}, 1), "9");
    act(Undo{});
    EXPECT_EQ(state.document().channels.size(), 1U);
}

TEST_F(OtherProgramsLevels, ALabelledTableIsShownWithItsLabels) {
    act(OpenFile{folder.write("key.csv", "Hex,Terrain\n0304,hill\n0305,sea\n")});
    const Site hill = *convention("even-q").read({3, 4});
    EXPECT_EQ(text_at(hill), "hill");
    EXPECT_EQ(cell_list(state, {&hill, 1}), "0304");
}

} // namespace
} // namespace hexscope::test
