#include "core/io/samples.hpp"

#include <fmt/ranges.h>

namespace hexscope::test {
namespace {

/// A zstd stream of tiles, in frames of 2^20.
std::string packed_megatiles(int count) {
    const std::string frame = pack_tiles(std::vector<Value>(1U << 20U, 1), "zstd");
    return fmt::format("{}", fmt::join(std::vector(count, frame), ""));
}

#ifdef HEXSCOPE_ADDRESS_SANITIZER // It reserves terabytes of addresses, and has a cap of its own.
constexpr const char* memory_cap =
    "export ASAN_OPTIONS=$ASAN_OPTIONS:hard_rss_limit_mb=2000:max_allocation_size_mb=2000";
#else
constexpr const char* memory_cap = "ulimit -v 2000000";
#endif

/// The caps are on memory and processor time, which other programs on the machine do not disturb.
Finished info_under_caps(const fs::path& file) {
    return run_program({"sh", "-c", std::string(memory_cap) + R"(; ulimit -t 2; exec "$@")", "sh",
                        HEXSCOPE_PROGRAM, "info", file});
}

TEST_F(Formats, HugeClaimsAreRefusedUnderTightCaps) {
    const auto sized = [](const char* width, const char* height, const std::string& data) {
        return fmt::format(
            R"(<map orientation="hexagonal" width="{}" height="{}"><layer><data encoding="base64"
compression="zstd">{}</data></layer></map>)",
            width, height, to_base64(data));
    };
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {sized("2000000000", "1", ""), "width is 2,000,000,000"},
             {sized("100000", "100000", ""), "past the limit of 268,435,456 cells"},
             {sized("16384", "16384", ""), "but it has 0"},
             {sized("16384", "16384", packed_megatiles(255)), "but it has 267,386,880"},
             {sized("16384", "16384", packed_megatiles(4000)), "but it has more"},
             {sized("-4", "4", ""), "width is -4"}}) {
        const Finished finished = info_under_caps(folder.write("huge.tmx", text));
        EXPECT_EQ(finished.exit_code, 2) << cause;
        EXPECT_THAT(finished.err, AllOf(HasSubstr("huge.tmx: line "), HasSubstr(cause)));
    }
}

TEST_F(Formats, OtherProgramsLevelsAreRefusedPastTheirLimitsUnderTightCaps) {
    const std::string unity = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
    const auto numbered = [](const char* line, int count) {
        std::string text;
        for (int i = 0; i < count; ++i) {
            text += fmt::format(fmt::runtime(line), i);
        }
        return text;
    };
    std::string scattered;
    for (int i = 0; i < 600'000; ++i) {
        scattered += fmt::format("{}, 0, 0, ", i % 1000 * 32 + i / 1000 * 32 * 65536);
    }
    for (const auto& [name, text, cause] : std::vector<std::array<std::string, 3>>{
             {"a.tscn",
              "[gd_scene]\n" + numbered("[node name=\"{}\" type=\"TileMapLayer\" parent=\".\"]\n", 5000),
              "the limit is 1,000"},
             {"a.tscn",
              "[gd_scene]\n[node name=\"L\" type=\"TileMap\"]\nlayer_0/tile_data = PackedInt32Array(" +
                  scattered + ')',
              "2 GiB"},
             {"a.hexjson",
              R"({"layout": "odd-r", "hexes": {)" +
                  numbered(R"("{0}": {{"q": 1{0}00, "r": 0, "n": 1}},)", 300'000) + "}}",
              "2 GiB"},
             {"a.tscn", "[gd_scene]\na = " + std::string(10'000'000, '['), "nested"},
             {"a.unity", unity + "--- !u!1 &1\nA: " + std::string(10'000'000, '['), "nested"},
             {"a.unity",
              unity + "--- !u!1839735485 &1\nTilemap:\n  m_Tiles:\n" +
                  numbered("  - first: {{x: 0, y: 0, z: {}}}\n", 5000),
              "the limit is 1,000"},
             {"a.hexjson", "{\"hexes\": " + std::string(10'000'000, '['), "nested"},
             {"a.hexjson", R"({"hexes": {"a": {"q": 0, "r": 0)" + numbered(", \"{}\": 1", 100'000) + "}}}",
              "the limit is 1,000"}}) {
        const Finished finished = info_under_caps(folder.write(name, text));
        EXPECT_EQ(finished.exit_code, 2) << cause;
        EXPECT_THAT(finished.err, AllOf(HasSubstr(name + ": line "), HasSubstr(cause)));
    }
}

} // namespace
} // namespace hexscope::test
