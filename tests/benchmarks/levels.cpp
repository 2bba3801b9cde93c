// Opening other programs' levels: a scene beside the same map as .tmx, and how each reader scales.

#include "support/benchmark.hpp"
#include "support/process.hpp"
#include "support/specimens.hpp"
#include "support/tiled_fixture.hpp"

#include <hexscope/edit/channels.hpp>
#include <hexscope/io/open_map.hpp>
#include <hexscope/io/save_map.hpp>
#include <hexscope/io/table.hpp>
#include <hexscope/map/visit.hpp>
#include <hexscope/notation/cell_text.hpp>

#include <fmt/format.h>

namespace hexscope::test {
namespace {

namespace fs = std::filesystem;

constexpr Coord map_width = 1000;

/// Six terrains at random.
Document noisy_map(Coord cells) {
    Dice dice;
    Document document{.convention = &convention("odd-r"),
                      .rectangle = MapRectangle{0, 0, map_width, cells / map_width}};
    ValueGrid::Writer values(add_empty_channel(document, ChannelKind::category).values);
    for (Coord i = 0; i < cells; ++i) {
        values.set(document.convention->read_unchecked({i % map_width, i / map_width}),
                   static_cast<Value>(dice.between(1, 6)));
    }
    return document;
}

fs::path exported(ScratchFolder& folder, Coord cells, const char* extension) {
    fs::path path = folder.path() / fmt::format("{}{}", cells, extension);
    (void)*io::save_map(noisy_map(cells), path);
    return path;
}

/// `line(x, y)` for each cell.
fs::path listed(ScratchFolder& folder, Coord cells, const char* extension, std::string text,
                const auto& line) {
    for (Coord i = 0; i < cells; ++i) {
        text += line(i % map_width, i / map_width);
    }
    return folder.write(fmt::format("{}{}", cells, extension), text);
}

fs::path unity_scene(ScratchFolder& folder, Coord cells) {
    return listed(folder, cells, ".unity",
                  "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1839735485 &1\nTilemap:\n  m_Tiles:\n",
                  [](Coord x, Coord y) {
                      return fmt::format("  - first: {{x: {}, y: {}, z: 0}}\n    second:\n      m_TileIndex: "
                                         "0\n      m_TileSpriteIndex: 0\n",
                                         x, y);
                  });
}

fs::path labelled(ScratchFolder& folder, Coord cells, const char* extension, const char* header,
                  char delimiter) {
    return listed(folder, cells, extension, header, [&](Coord x, Coord y) {
        return format_label({x, y}, LabelStyle::digits) + delimiter + "hill\n";
    });
}

std::function<void()> opening(const fs::path& path) {
    return [path] { path.extension() == ".csv" ? void(*io::open_table(path)) : void(*io::open_map(path)); };
}

void measure_levels(Scoreboard& scores) {
    ScratchFolder folder;
    const fs::path scene = exported(folder, 1'000'000, ".tscn");
    // One of Tiled's own has no terrain to be restored, and so is the harder rival.
    TileBlock block{0, 0, map_width, {}};
    for_each_in_reading_order(noisy_map(1'000'000).channels[0].values, convention("odd-r"),
                              [&](Site, Value value) { block.tiles.push_back(value); });
    for (const auto& [kind, tiled] :
         {std::pair{"our", exported(folder, 1'000'000, ".tmx")},
          {"plain CSV",
           folder.write("plain.tmx", MapRecipe{false, "odd-r", "csv", false, {block}}.text())}}) {
        const auto [as_scene, as_tiled] = best_seconds(9, opening(scene), opening(tiled));
        scores.at_most(
            fmt::format("A million cells from .tscn, against {} .tmx", kind), as_scene / as_tiled, 2, "×",
            fmt::format("{:.1f} ms against {:.1f} ms; {} KiB against {}", 1000 * as_scene, 1000 * as_tiled,
                        fs::file_size(scene) / 1024, fs::file_size(tiled) / 1024));
    }

    const std::vector<std::pair<const char*, std::function<fs::path(Coord)>>> readers{
        {"Godot", [&](Coord cells) { return exported(folder, cells, ".tscn"); }},
        {"Unity", [&](Coord cells) { return unity_scene(folder, cells); }},
        {"HexJSON", [&](Coord cells) { return exported(folder, cells, ".hexjson"); }},
        {"Text Mapper", [&](Coord cells) { return labelled(folder, cells, ".txt", "", ' '); }},
        {"A labelled table",
         [&](Coord cells) { return labelled(folder, cells, ".csv", "Hex,Terrain\n", ','); }}};
    for (const auto& [name, make] : readers) {
        const auto [large, small] = best_seconds(5, opening(make(1'000'000)), opening(make(100'000)));
        scores.at_most(fmt::format("{}: a million cells against 100,000", name), large / small, 12, "×",
                       fmt::format("{:.3f} s against {:.4f} s", large, small));
    }
}

} // namespace
} // namespace hexscope::test

int main() { return hexscope::test::run_benchmark(hexscope::test::measure_levels); }
