#include "core/io/samples.hpp"

#include "support/typed.hpp"

#include <hexscope/io/engine_settings.hpp>

namespace hexscope::test {
namespace {

Document two_cell_map() {
    Document document = designed_map();
    document.channels[0].values = {};
    document.channels[0].values.set({0, 1, 0}, 3);
    Channel& x = document.add_channel({"x", ChannelKind::number});
    x.values.set({-1, -1, 0}, x.numbers.add(-0.5));
    x.values.set({0, 1, 0}, x.numbers.add(0));
    document.markers.resize(1);
    return document;
}

TEST_F(Formats, CsvHasARowPerCellAndKeepsFormulasAsText) {
    EXPECT_THAT(save(two_cell_map(), path("out.csv"), {&convention("unity-point")}),
                AllOf(HasSubstr("Unity Grid: cellLayout = Hexagon, cellSwizzle = XYZ"), HasSubstr("1 marker"),
                      HasSubstr(R"("x" comes back as "x_value")")));
    EXPECT_EQ(text_of(path("out.csv")), "x,y,terrain,x_value\n-2,1,,-0.5\n0,-1,'=forest,0\n");
    EXPECT_THAT(save(map_of_everything(), path("out.csv")),
                AllOf(HasSubstr("written as sites"), HasSubstr("The stacking, ABCB, is left out")));
    EXPECT_THAT(text_of(path("out.csv")),
                AllOf(testing::StartsWith("q,r,layer,terrain,height,tiles,words,flow,empty\n"),
                      HasSubstr("\n-1,0,1,,0.30000000000000004,,,,\n")));
}

TEST_F(Formats, JsonHasSettingsPalettesMarkersAndFlatRecords) {
    save(two_cell_map(), path("out.json"), {&convention("axial")});
    EXPECT_EQ(text_of(path("out.json")), R"({"coords": "axial",
"orientation": "pointy",
"godot": {"tile_shape": "TILE_SHAPE_HEXAGON", "tile_layout": "TILE_LAYOUT_STAIRS_RIGHT", "tile_offset_axis": "TILE_OFFSET_AXIS_HORIZONTAL"},
"channels": [
{"name": "terrain", "kind": "terrain", "group": "", "visible": true, "range": [0, 1], "palette": [
{"value": 1, "name": "grass", "color": "#60a040", "cost": 1, "blocks_sight": false},
{"value": 2, "name": "deep water", "color": "#2050a0", "cost": null, "blocks_sight": false},
{"value": 3, "name": "=forest", "color": "#206020", "cost": 2.5, "blocks_sight": true}
]},
{"name": "x", "kind": "numbers", "group": "", "visible": true, "range": [0, 1], "palette": []}
],
"markers": [
{"kind": "start", "text": "1", "q": 0, "r": 0}
],
"cells": [
{"q": -1, "r": -1, "x": -0.5},
{"q": 0, "r": 1, "terrain": "=forest", "x": 0}
]}
)");
}

TEST_F(Formats, CsvAndJsonReadBackAsTables) {
    save(designed_map(), path("map.hexmap"));
    const std::string cells = output_of("cells " + path("map.hexmap").string() + " --coords axial");
    for (const char* coords : {"axial", "cube"}) {
        for (const fs::path& out : {path("out.csv"), path("out.json")}) {
            save(designed_map(), out, {&convention(coords)});
            EXPECT_EQ(output_of("cells " + out.string() + " --coords axial"), cells) << coords << ' ' << out;
        }
    }
}

TEST(EngineSettings, MatchTheConventionsNumbers) {
    const auto told = [](const char* name, Orientation top = Orientation::pointy) {
        return io::describe_engine_settings(hexscope::convention(name), top).at(0);
    };
    EXPECT_THAT(told("even-q"),
                HasSubstr("TILE_LAYOUT_STACKED_OFFSET, tile_offset_axis = TILE_OFFSET_AXIS_VERTICAL"));
    EXPECT_THAT(told("odd-r"),
                HasSubstr("TILE_LAYOUT_STACKED, tile_offset_axis = TILE_OFFSET_AXIS_HORIZONTAL"));
    EXPECT_THAT(told("axial", Orientation::flat), HasSubstr("TILE_LAYOUT_STAIRS_DOWN"));
    EXPECT_THAT(told("unity-flat"), HasSubstr("YXZ"));
    EXPECT_THAT(told("spiral"), HasSubstr("Neither"));
    for (const Convention& convention : game_conventions()) {
        if (convention.group == ConventionGroup::engine) {
            EXPECT_EQ(io::engine_settings(convention, Orientation::pointy).size(), 1U) << convention.name;
        }
    }
}

TEST_F(Formats, XyzHoldsNumbersAndReportsTheRest) {
    EXPECT_THAT(
        save(map_of_everything(), path("out.xyz")),
        AllOf(HasSubstr("\"tiles\" is hidden"), HasSubstr("4 markers"), HasSubstr("without their names")));
    EXPECT_THAT(text_of(path("out.xyz")),
                AllOf(HasSubstr("c1_height:R:1"), HasSubstr(" 0 -2.5 0 0 0\n"), HasSubstr(" nan ")));
}

} // namespace
} // namespace hexscope::test
