// Godot itself loads our scenes, and writes some for us. `./dev judges` unpacks it.

#include "core/io/godot/scenes.hpp"

#include <hexscope/edit/channels.hpp>
#include <hexscope/edit/generate.hpp>
#include <hexscope/edit/reshape.hpp>

#include <nlohmann/json.hpp>

namespace hexscope::test {
namespace {

const fs::path godot_program = HEXSCOPE_SOURCE_DIR "/build/godot/bin/godot";

/// Prints what Godot makes of each scene that it is given.
constexpr const char* report_script = R"(extends SceneTree

func pair(v) -> Array:
	return [v.x, v.y]

func report(layer: TileMapLayer) -> Dictionary:
	var cells := {}
	for cell in layer.get_used_cells():
		var data := layer.get_cell_tile_data(cell)
		cells["%d,%d" % pair(cell)] = {
			"center": pair(layer.map_to_local(cell)),
			"around": layer.get_surrounding_cells(cell).map(func(c): return "%d,%d" % pair(c)),
			"tile": [layer.get_cell_source_id(cell), layer.get_cell_atlas_coords(cell).x, layer.get_cell_alternative_tile(cell)],
			"data": range(layer.tile_set.get_custom_data_layers_count()).map(data.get_custom_data_by_layer_id).slice(0, 3),
		}
	return {"cells": cells, "size": pair(layer.tile_set.tile_size)}

func _init() -> void:
	for path in OS.get_cmdline_user_args():
		var scene: Node = load(path).instantiate()
		var layers := scene.find_children("*", "TileMapLayer")
		var markers := scene.find_children("*", "Marker2D").map(
			func(m): return ["%d,%d" % pair(layers[0].local_to_map(m.position)), m.get_meta("text")])
		print("REPORT ", JSON.stringify({"layers": layers.map(report), "markers": markers, "children": scene.get_child_count()}))
		scene.free()
	quit()
)";

/// Saves a TileMapLayer and a TileMap with the same cells.
constexpr const char* making_script = R"(extends SceneTree

func _init() -> void:
	var scene := Node2D.new()
	for node in [TileMapLayer.new(), TileMap.new()]:
		node.name = node.get_class()
		node.tile_set = load("res://land.tres")
		for cell in [[Vector2i(-2, 3), 1, Vector2i(1, 0), 2], [Vector2i(300, -7), 4, Vector2i(0, 0), 0],
				[Vector2i(0, 0), 1, Vector2i(0, 0), TileSetAtlasSource.TRANSFORM_FLIP_V | TileSetAtlasSource.TRANSFORM_TRANSPOSE]]:
			node.callv("set_cell", cell if node is TileMapLayer else [0] + cell)
		scene.add_child(node)
		node.owner = scene
	var packed := PackedScene.new()
	packed.pack(scene)
	ResourceSaver.save(packed, "res://made.tscn")
	ResourceSaver.save(packed, "res://made.scn")
	scene.free()
	quit()
)";

constexpr const char* saving_script = R"(extends SceneTree

func _init() -> void:
	ResourceSaver.save(load("res://ours.tscn"), "res://theirs.tscn")
	quit()
)";

class JudgedByGodot : public GodotScenes {
protected:
    void SetUp() override {
        if (!fs::exists(godot_program)) {
            GTEST_SKIP() << "Godot 4 is not unpacked";
        }
    }

    Finished run_godot(const std::vector<std::string>& arguments) {
        std::vector<std::string> command{"env",
                                         "HOME=" + path(".home").string(),
                                         "timeout",
                                         "120",
                                         godot_program.string(),
                                         "--headless",
                                         "--path",
                                         folder.path().string()};
        command.insert(command.end(), arguments.begin(), arguments.end());
        return run_program(command);
    }

    /// Its output. It must print no error or warning.
    std::string run_script(const char* script, const std::vector<std::string>& scenes = {}) {
        run_godot({"--import"});
        std::vector<std::string> arguments{"-s", folder.write("script.gd", script).string(), "--"};
        arguments.insert(arguments.end(), scenes.begin(), scenes.end());
        const Finished finished = run_godot(arguments);
        EXPECT_EQ(finished.exit_code, 0);
        EXPECT_EQ(finished.err, "");
        return finished.out;
    }

    std::vector<nlohmann::json> reports_on(const std::vector<std::string>& scenes) {
        std::vector<nlohmann::json> reports;
        for (const std::string& line : split_lines(run_script(report_script, scenes))) {
            if (line.starts_with("REPORT ")) {
                reports.push_back(nlohmann::json::parse(line.substr(7)));
            }
        }
        return reports;
    }
};

const std::string hostile_text = "a\"b\\\n[node name=\"X\" type=\"Node\" parent=\".\"]\t森 %s.:/@";

Document map_for_godot(const Convention& layout) {
    Document document{.convention = &layout};
    Channel& land = add_empty_channel(document, ChannelKind::category);
    land.name = hostile_text;
    land.value_named(hostile_text);
    for (const Hex cell : cells_within(3)) {
        for (const Hex far : {Hex{}, Hex{-9001, 4000}}) {
            land.values.set(in_layer(cell + far, 0),
                            static_cast<Value>(1 + floor_mod(cell.q + 3 * cell.r, 7)));
        }
    }
    Channel& height = document.add_channel({"Markers", ChannelKind::number});
    height.values.set({-1, -1}, height.numbers.add(2));
    document.markers = {{Marker::Kind::start, {-3, 1}, "1"}, {Marker::Kind::note, {2, -3}, hostile_text}};
    return document;
}

void expect_same_layer(const nlohmann::json& layer, const Document& document, const Channel& channel) {
    const Convention& layout = *document.convention;
    const Site first = layout.read_unchecked({0, 0});
    const PixelLayout pixels{.orientation = layout.orientation(),
                             .tile = TileBox{layer["size"][0], layer["size"][1], 32}};
    ASSERT_EQ(std::ssize(layer["cells"]), channel.values.size());
    // Where 0,0 is differs between layouts, and the markers' cells check it.
    std::optional<Point> origin;
    channel.values.for_each([&](Site site, Value value) {
        const nlohmann::json& cell = layer["cells"].at(format_cell(site, layout));
        std::vector<std::string> around;
        around.reserve(directions.size());
        for (const Hex step : directions) {
            around.push_back(format_cell(in_layer(site.cell() + step, 0), layout));
        }
        EXPECT_THAT(cell["around"].get<std::vector<std::string>>(),
                    testing::UnorderedElementsAreArray(around));
        const Point ours = center(site.cell() - first.cell(), pixels);
        const Point apart{cell["center"][0].get<double>() - ours.x, cell["center"][1].get<double>() - ours.y};
        origin = origin.value_or(apart);
        EXPECT_NEAR(std::hypot(apart.x - origin->x, apart.y - origin->y), 0, 1e-3);
        const Swatch swatch =
            channel.swatch(value) != nullptr ? *channel.swatch(value) : Swatch{"2", {}, 2, true};
        EXPECT_EQ(cell["data"], nlohmann::json({swatch.name, swatch.cost.value_or(-1), swatch.blocks_sight}));
    });
}

TEST_F(JudgedByGodot, AgreesWithOurScenesInAllTwelveLayouts) {
    std::vector<Document> maps;
    std::vector<std::string> scenes;
    for (const Convention& layout : conventions()) {
        if (layout.engine == Engine::godot) {
            scenes.push_back(fmt::format("res://maps/{} 森.tscn", layout.name));
            save(maps.emplace_back(map_for_godot(layout)), path(scenes.back().substr(6)));
        }
    }
    const std::vector<nlohmann::json> reports = reports_on(scenes);
    ASSERT_EQ(reports.size(), 12U);
    for (std::size_t i = 0; i < reports.size(); ++i) {
        SCOPED_TRACE(scenes[i]);
        const Document& map = maps[i];
        EXPECT_EQ(reports[i]["children"], 3);
        expect_same_layer(reports[i]["layers"].at(0), map, map.channels[0]);
        expect_same_layer(reports[i]["layers"].at(1), map, map.channels[1]);
        for (std::size_t k = 0; k < map.markers.size(); ++k) {
            EXPECT_EQ(reports[i]["markers"].at(k),
                      nlohmann::json::array(
                          {format_cell(map.markers[k].site, *map.convention), map.markers[k].text}));
        }
    }
}

TEST_F(JudgedByGodot, SavesOurSceneAgainAsTheSameMap) {
    Document map = map_for_godot(convention("godot-v-stacked-offset"));
    set_swatch(map.channels[0], 1, {"road", rgb(0x000000), 0});
    map.channels[1].values.set({4, 4}, map.channels[1].numbers.add(0));
    save(map, path("ours.tscn"));
    run_script(saving_script);
    EXPECT_EQ(described(opened(path("theirs.tscn"))), described(map));
}

/// Counts the links whose cells are neighbours for Godot and which a line passes, out of all.
constexpr const char* links_script = R"(extends SceneTree
func _init() -> void:
	var scene: Node = load("res://ours.tscn").instantiate()
	var layer: TileMapLayer = scene.find_children("*", "TileMapLayer")[0]
	for kind in scene.find_child("Links").get_children():
		var links: PackedInt32Array = kind.get_meta("links")
		var good := 0
		for i in range(0, links.size(), 4):
			var a := Vector2i(links[i], links[i + 1])
			var b := Vector2i(links[i + 2], links[i + 3])
			var middle := (layer.map_to_local(a) + layer.map_to_local(b)) / 2
			var gap := INF
			for line in kind.get_children():
				for k in range(1, line.points.size()):
					gap = min(gap, middle.distance_to(Geometry2D.get_closest_point_to_segment(middle, line.points[k - 1], line.points[k])))
			good += int(b in layer.get_surrounding_cells(a) and gap < 1.5)
		print(kind.get_meta("kind"), " ", good, " of ", links.size() / 4)
	print("labels ", scene.find_children("*", "Label").size())
	scene.free()
	quit()
)";

TEST_F(JudgedByGodot, FindsOurLinksOnItsCellsAndKeepsThem) {
    for (const Orientation top : {Orientation::pointy, Orientation::flat}) {
        Document world = must(new_map({.width = 20, .height = 15, .top = top}));
        must(generate_world(world, {}));
        save(world, path("ours.tscn"));
        const std::string report = run_script(links_script);
        for (const LinkSet& links : world.links) {
            EXPECT_THAT(report, HasSubstr(fmt::format("{0} {1} of {1}\n", links.kind.name, links.count())));
        }
        EXPECT_THAT(report, HasSubstr(fmt::format("labels {}\n",
                                                  std::ranges::count_if(world.markers, &Marker::is_name))));
        run_script(saving_script);
        EXPECT_EQ(described(opened(path("theirs.tscn"))), described(opened(path("ours.tscn"))));
    }
}

TEST_F(JudgedByGodot, WritesScenesThatWeReadAndReadsOurEdits) {
    folder.write("land.tres", "[gd_resource type=\"TileSet\" format=3]\n" +
                                  tile_set_text("[resource]", "tile_layout = 4\n"));
    run_script(making_script);
    Document document = opened(path("made.tscn"));
    EXPECT_EQ(document.convention->name, "godot-h-diamond-right");
    for (const char* name : {"TileMapLayer", "TileMap"}) {
        EXPECT_EQ(cells_of(document, name), (TextsByCell{{"-2,3", "tile 1/1:0/2"},
                                                         {"300,-7", "rock"},
                                                         {"0,0", "grass, flipped vertically, transposed"}}));
        put(document, name, "-5,-6", "grass, flipped vertically, transposed");
        put(document, name, "0,0", "");
    }
    EXPECT_THAT(refusal(io::open_map(path("made.scn"))), HasSubstr("binary Godot scene"));
    EXPECT_EQ(save(document, path("made.tscn")), "");
    const nlohmann::json cells = reports_on({"res://made.tscn"}).at(0)["layers"][0]["cells"];
    EXPECT_EQ(cells.size(), 3U);
    EXPECT_EQ(cells.at("-5,-6")["tile"], nlohmann::json({1, 0, 8192 + 16384}));
}

} // namespace
} // namespace hexscope::test
