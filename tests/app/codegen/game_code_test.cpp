// Real interpreters run each module's probe, and `check` judges the log.

#include "codegen/game_code.hpp"
#include "support/typed.hpp"

#include <hexscope/hex/line.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace hexscope::test {
namespace {

using codegen::Target;
using testing::HasSubstr;
using Words = std::vector<std::string>;

const std::string godot_binary = HEXSCOPE_SOURCE_DIR "/build/godot/bin/godot";
const std::string npm_programs = HEXSCOPE_SOURCE_DIR "/tests/node_modules/.bin/";

/// A folder for each convention and top, with its module and its probe.
class GameCode : public testing::Test {
protected:
    struct Written {
        Target target;
        std::string module;
        std::string probe;
        std::string folder;
    };

    std::vector<Written> write_all(const char* language_key) {
        const codegen::Language& language = **codegen::find_language(language_key);
        std::vector<Written> all;
        for (const Convention& convention : conventions()) {
            for (const Orientation top : {Orientation::pointy, Orientation::flat}) {
                if (!codegen::has_code(convention) ||
                    convention.top.value_or(convention.has_layer() ? Orientation::pointy : top) != top) {
                    continue;
                }
                const std::string command = fmt::format("code --lang {} --coords {} --orientation {}",
                                                        language_key, convention.name, top_name(top));
                const std::string name = fmt::format("{}-{}/", convention.name, top_name(top));
                all.push_back(
                    {{&language, &convention, top},
                     scratch.write(name + std::string(language.module.name), output_of(command)),
                     scratch.write(name + std::string(language.probe.name), output_of(command + " --probe")),
                     scratch.path() / name});
            }
        }
        EXPECT_EQ(all.size(), 34);
        return all;
    }

    static std::string output(const Words& command) {
        const Finished finished = run_program(command);
        EXPECT_EQ(finished.exit_code, 0) << command.front() << '\n'
                                         << finished.out.substr(0, 3000) << finished.err;
        return finished.out + finished.err;
    }

    /// `check` takes either cell at a tie, so the lines are compared with the library's too.
    static void expect_right(const Written& written, const std::string& log) {
        const Convention& convention = *written.target.convention;
        SCOPED_TRACE(written.folder);
        const Typed checked = type_command("check - --strict", log);
        EXPECT_EQ(checked.exit_code, 0) << checked.out.substr(0, 1500) << checked.err.substr(0, 600);
        EXPECT_EQ(checked.err, "");
        const auto site_of = [&](const nlohmann::json& cell) {
            return *parse_cell(cell.is_string() ? cell.get<std::string>() : cell.dump(), convention);
        };
        std::set<std::string> ops;
        for (const std::string& text : checked.err.empty() ? split_lines(log) : Words()) {
            const nlohmann::json record = nlohmann::json::parse(text);
            ops.insert(record.at("op"));
            if (record.at("op") == "line") {
                const nlohmann::json& ends = record.at(record.contains("in") ? "in" : "input");
                std::vector<Hex> cells;
                std::ranges::transform(record.at("got"), std::back_inserter(cells),
                                       [&](const auto& cell) { return site_of(cell).cell(); });
                EXPECT_EQ(cells, line(site_of(ends[0]).cell(), site_of(ends[1]).cell())) << text;
            }
        }
        EXPECT_EQ(ops.size(), convention.has_layer() ? 6 : 11);
    }

    ScratchFolder scratch;
};

TEST_F(GameCode, PythonIsRightAndTyped) {
    Words sources;
    for (const Written& written : write_all("python")) {
        expect_right(written, output({"python3", written.probe}));
        sources.insert(sources.end(), {written.module, written.probe});
    }
    if (!is_installed("mypy") || !is_installed("flake8")) {
        GTEST_SKIP() << "mypy and Flake8 are not installed";
    }
    sources.insert(sources.begin(), {"flake8", "--max-line-length", "100"});
    output(sources);
    for (const char* name :
         {"axial-flat", "cube-pointy", "odd-r-pointy", "wobble-pointy", "fcc-pointy", "fcc-cubic-pointy"}) {
        output({"mypy", "--strict", "--cache-dir", scratch.path() / "cache", scratch.path() / name});
    }
}

TEST_F(GameCode, LuaIsRightWithIntegersAndWithFloats) {
    if (!is_installed("lua5.4") || !is_installed("luajit") || !is_installed("luacheck")) {
        GTEST_SKIP() << "Lua, LuaJIT and Luacheck are not installed";
    }
    for (const Written& written : write_all("lua")) {
        for (const char* lua : {"lua5.4", "luajit"}) {
            expect_right(written,
                         output({"env", "LUA_PATH=" + written.folder + "?.lua", lua, written.probe}));
        }
    }
    output({"luacheck", "--std", "min", "--quiet", scratch.path()});
}

TEST_F(GameCode, TypeScriptIsRightAndTyped) {
    if (!is_installed("node") || !std::filesystem::exists(npm_programs)) {
        GTEST_SKIP() << "TypeScript is not installed; ./dev lint installs it";
    }
    const std::vector<Written> all = write_all("typescript");
    Words compile{npm_programs + "tsc",
                  "--strict",
                  "--noUncheckedIndexedAccess",
                  "--noUnusedLocals",
                  "--target",
                  "es2020",
                  "--module",
                  "commonjs",
                  "--skipLibCheck",
                  "--typeRoots",
                  scratch.path() / "none"};
    std::ranges::transform(all, std::back_inserter(compile), &Written::probe);
    output(compile);
    for (const Written& written : all) {
        expect_right(written, output({"node", written.folder + "probe.js"}));
    }
}

/// Only the members that the engines' documentation gives their vectors.
constexpr const char* engine_vectors = R"(
namespace Godot {
    public struct Vector2 { public float X, Y; public Vector2(float x, float y) { X = x; Y = y; } }
    public struct Vector2I {
        public int X, Y;
        public Vector2I(int x, int y) { X = x; Y = y; }
        public static bool operator ==(Vector2I a, Vector2I b) => a.Equals(b);
        public static bool operator !=(Vector2I a, Vector2I b) => !a.Equals(b);
    }
}
namespace UnityEngine {
    public struct Vector2 { public float x, y; public Vector2(float x, float y) { this.x = x; this.y = y; } }
    public struct Vector3Int {
        public int x, y, z;
        public Vector3Int(int x, int y, int z) { this.x = x; this.y = y; this.z = z; }
        public static bool operator ==(Vector3Int a, Vector3Int b) => a.Equals(b);
        public static bool operator !=(Vector3Int a, Vector3Int b) => !a.Equals(b);
    }
})";

TEST_F(GameCode, CSharpIsRightAloneAndWithAnEnginesVectors) {
    if (!is_installed("mcs") || !is_installed("mono")) {
        GTEST_SKIP() << "Mono is not installed";
    }
    const std::string vectors = scratch.write("Vectors.cs", engine_vectors);
    for (const Written& written : write_all("csharp")) {
        const std::string program = written.folder + "Probe.exe";
        output({"mcs", "-warnaserror", "-checked", written.probe, written.module});
        expect_right(written, output({"mono", program}));
        if (const Convention& own = *written.target.convention;
            own.engine == Engine::unity || own.name == "godot-v-stacked") {
            output({"mcs", "-define:GODOT;UNITY_5_3_OR_NEWER", written.probe, written.module, vectors});
            expect_right(written, output({"mono", program}));
        }
    }
}

/// Compares the module with a real TileMapLayer, set up as the module's own comment says.
constexpr const char* layer_script = R"(extends SceneTree
const Grid = preload("hexgrid.gd")
func _init() -> void:
	var layer := TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.tile_size = Vector2i(110, 74)
	for line in FileAccess.get_file_as_string(get_script().resource_path.get_base_dir() + "/hexgrid.gd").split("\n"):
		if line.begins_with("##     tile_"):
			var words := line.trim_prefix("##").strip_edges().split(" = ")
			layer.tile_set.set(words[0], ClassDB.class_get_integer_constant("TileSet", words[1]))
	var size := Grid.size_of_tile(layer.tile_set.tile_size)
	var origin := layer.map_to_local(Vector2i.ZERO)
	var agreed := 0
	for cell in Grid.within(Vector2i(-1, 1), 6):
		var around := layer.get_surrounding_cells(cell)
		var pixel := layer.map_to_local(cell) + Vector2(cell.y * 9.3 + 0.41, cell.x * 7.7 + 0.23)
		agreed += int(Grid.center(cell, size, origin).distance_to(layer.map_to_local(cell)) < 0.01
			and Grid.neighbors(cell).all(around.has) and Grid.pick(pixel, size, origin) == layer.local_to_map(pixel))
	print(agreed)
	layer.free()
	quit()
)";

class CodeJudgedByGodot : public GameCode {};

TEST_F(CodeJudgedByGodot, GDScriptIsRightAndAgreesWithATileMapLayer) {
    if (!std::filesystem::exists(godot_binary)) {
        GTEST_SKIP() << "Godot is not installed; ./dev judges installs it";
    }
    const auto run = [&](const std::string& folder, const char* script) {
        return run_program({"env", "--chdir", folder, "HOME=" + scratch.path().string(), "timeout", "60",
                            godot_binary, "--headless", "--no-header", "-s", script});
    };
    for (const Written& written : write_all("gdscript")) {
        const Finished probed = run(written.folder, "probe.gd");
        EXPECT_THAT(probed.err, testing::Not(HasSubstr("ERROR")));
        expect_right(written, probed.out);
        if (written.target.convention->engine == Engine::godot) {
            ASSERT_TRUE(io::write_bytes(written.folder + "layer.gd", layer_script));
            const Finished compared = run(written.folder, "layer.gd");
            EXPECT_EQ(compared.out, "127\n") << written.folder << compared.err;
        }
    }
}

TEST_F(GameCode, TheProbeFindsTheBugInAModuleOfTwoFunctions) {
    const std::string probe = scratch.write("probe.py", output_of("code --lang py --coords odd-r --probe"));
    const auto checked = [&](const char* half) {
        scratch.write("hexgrid.py", fmt::format(R"(
def distance(a, b):
    aq, bq = (x - {} for x, y in (a, b))
    return max(abs(aq - bq), abs(a[1] - b[1]), abs(aq - bq + a[1] - b[1]))

def center(cell, size):
    return [size * 3 ** 0.5 * (cell[0] + 0.5 * (cell[1] & 1)), size * 1.5 * cell[1]]
)",
                                                half));
        return type_command("check - --strict --lang lua", output({"python3", "-B", probe}));
    };
    EXPECT_EQ(checked("y // 2").exit_code, 0);
    EXPECT_THAT(run_program({"python3", "-B", probe}).err,
                HasSubstr("lacks them: find_path, from_axial, line, neighbors"));
    EXPECT_THAT(checked("int(y / 2)").out, testing::AllOf(HasSubstr("all on negative odd rows"),
                                                          HasSubstr("A right distance for odd-r, in Lua:"),
                                                          HasSubstr("function hexgrid.to_axial")));
    EXPECT_THAT(checked("y // 0").out, HasSubstr("ZeroDivisionError"));
}

TEST_F(GameCode, OnAnEndlessMapAGoalThatIsWalledInEndsTheSearch) {
    scratch.write("hexgrid.py", output_of("code --lang python --coords axial"));
    const std::string program = scratch.write("walls.py", R"(import hexgrid
def cost(cell):
    return None if hexgrid.distance(cell, (9, 0)) == 3 else 1
print([len(hexgrid.find_path(start, (9, 0), cost)) for start in [(0, 0), (6, 0), (7, 0), (9, 0)]])
)");
    EXPECT_EQ(output({"timeout", "60", "python3", "-B", program}), "[0, 4, 3, 1]\n");
}

TEST_F(GameCode, AnExcerptHasWhatItCallsAndNoMore) {
    const std::string excerpt = output_of("code --lang python --coords even-q --function line");
    for (const char* name : {"line", "distance", "_nearest", "to_axial", "from_axial"}) {
        EXPECT_THAT(excerpt, HasSubstr(fmt::format("def {}(", name)));
    }
    EXPECT_THAT(excerpt, testing::Not(HasSubstr("def ring")));
    EXPECT_THAT(output_of("code --lang gdscript --coords axial"), testing::Not(HasSubstr("to_axial")));
}

TEST_F(GameCode, AnUnknownNameGetsThoseThatExist) {
    EXPECT_TRUE(is_refused("code --lang rust", "gdscript, csharp, typescript, python, lua"));
    EXPECT_TRUE(is_refused("code --coords odd-r", "gdscript, csharp"));
    EXPECT_TRUE(is_refused("code --lang lua --coords odd",
                           "triplex, wobble, wobble-odd, fcc, fcc-cubic, unity-point"));
    EXPECT_TRUE(
        is_refused("code --lang lua --coords spiral", "there is no code for \"spiral\"; choose from axial"));
    EXPECT_TRUE(is_refused("code --lang lua --coords fcc --function pick",
                           "convert, neighbors, distance, rotate, path"));
    EXPECT_TRUE(is_refused("code --lang lua --coords odd-r --orientation flat", "pointy tops"));
}

} // namespace
} // namespace hexscope::test
