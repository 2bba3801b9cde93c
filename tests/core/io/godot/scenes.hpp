#pragma once

#include "core/io/levels.hpp"

#include <fmt/ranges.h>

// Writes Godot's files, sharing no code with the reader.
namespace hexscope::test {

/// x, y, source, atlas x, atlas y and alternative.
using GodotCells = std::vector<std::array<int, 6>>;

inline std::vector<int> bytes_of(const GodotCells& cells) {
    std::vector<int> bytes{0, 0};
    for (const auto& cell : cells) {
        for (const int number : cell) {
            bytes.insert(bytes.end(), {(number + 65536) % 256, (number + 65536) / 256 % 256});
        }
    }
    return bytes;
}

inline std::string as_base64(const GodotCells& cells) {
    const std::vector<int> bytes = bytes_of(cells);
    return "PackedByteArray(\"" + to_base64(std::string(bytes.begin(), bytes.end())) + "\")";
}

inline std::string as_decimals(const GodotCells& cells) {
    return fmt::format("PackedByteArray({})", fmt::join(bytes_of(cells), ", "));
}

inline std::string as_integers(const GodotCells& cells) {
    std::vector<int> numbers;
    for (const auto& cell : cells) {
        for (const int i : {0, 2, 4}) {
            numbers.push_back((cell[i] + 65536) % 65536 + cell[i + 1] * 65536);
        }
    }
    return fmt::format("PackedInt32Array({})", fmt::join(numbers, ", "));
}

inline const GodotCells some_cells{{2, -3, 1, 0, 0, 0},
                                   {-1, 0, 1, 1, 0, 0},
                                   {0, 0, 1, 1, 0, 2},
                                   {-300, 7, 4, 0, 0, 0},
                                   {1, 1, 1, 0, 0, 4096}};

inline const TextsByCell some_cells_read{{"2,-3", "grass"},
                                         {"-1,0", "water"},
                                         {"0,0", "tile 1/1:0/2"},
                                         {"-300,7", "rock"},
                                         {"1,1", "grass, flipped horizontally"}};

/// All of a .tres but its heading. `main` is `[resource]`, or a heading of a sub-resource.
inline std::string tile_set_text(const std::string& main, const std::string& settings = "") {
    return R"([ext_resource type="Texture2D" path="res://art/sheet.png" id="1_s"]
[ext_resource type="Texture2D" path="res://art/rock.png" id="2_r"]

[sub_resource type="TileSetAtlasSource" id="A"]
texture = ExtResource("1_s")
margins = Vector2i(1, 2)
separation = Vector2i(2, 0)
texture_region_size = Vector2i(20, 24)
0:0/0 = 0
0:0/0/texture_origin = Vector2i(3, 5)
0:0/0/custom_data_0 = 2
0:0/0/custom_data_1 = &"grass"
0:0/0/custom_data_2 = true
1:0/next_alternative_id = 3
1:0/0 = 0
1:0/0/custom_data_1 = &"water"
1:0/2 = 2
1:0/2/flip_v = true
1:0/2/modulate = Color(1, 0, 0, 1)
1:0/2/custom_data_2 = true

[sub_resource type="TileSetAtlasSource" id="B"]
texture = ExtResource("2_r")
0:0/0 = 0

)" + main + R"(
tile_shape = 3
tile_size = Vector2i(20, 24)
custom_data_layer_0/name = "move_cost"
custom_data_layer_0/type = 2
custom_data_layer_1/name = "terrain"
custom_data_layer_1/type = 21
custom_data_layer_2/name = "walkable"
custom_data_layer_2/type = 1
sources/1 = SubResource("A")
sources/4 = SubResource("B")
)" + settings;
}

inline std::string layer_node(const std::string& name, const std::string& data,
                              const std::string& tile_set = "SubResource(\"T\")") {
    return fmt::format("\n[node name=\"{}\" type=\"TileMapLayer\" parent=\".\"]\n{}tile_set = {}\n", name,
                       data.empty() ? "" : "tile_map_data = " + data + '\n', tile_set);
}

/// With the tile set T within it, and a root whose text looks like more of the scene.
inline std::string scene_text(const std::string& nodes, const std::string& settings = "") {
    return "[gd_scene load_steps=6 format=4 uid=\"uid://a\"]\n\n" +
           tile_set_text(R"([sub_resource type="TileSet" id="T"])", settings) + R"(
; A comment with a " in it.
[node name="Level" type="Node2D" groups=["a b", "]"]]
metadata/story = "It says \"hi\\\"
[node name=\"Fake\" type=\"TileMapLayer\" parent=\".\"]
tile_map_data = PackedByteArray(1)\\"
metadata/list = {
"a": [1, (2)]
}
)" + nodes;
}

class GodotScenes : public Formats {
protected:
    GodotScenes() {
        folder.write("project.godot", "config_version=5\n");
        io::Image sheet{43, 26, {}};
        for (int i = 0; i < 43 * 26; ++i) {
            sheet.pixels.push_back(i % 43 < 22 ? rgb(0x20A040) : rgb(0x8080F0));
        }
        folder.write("art/sheet.png", must(io::to_png(sheet)));
        folder.write("art/rock.png", must(io::to_png({16, 16, std::vector(256, rgb(0x777777))})));
    }

    Result<io::OpenedMap> open(const std::string& text, const io::ReadOptions& options = {}) {
        return io::open_map(folder.write("levels/one.tscn", text), options);
    }

    io::PreparedSave saved(const Document& document) {
        return must(io::prepare_save(document, path("levels/one.tscn")));
    }
};

} // namespace hexscope::test
