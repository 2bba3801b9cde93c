#include "support/printers.hpp"
#include "support/table.hpp"
#include "support/tiled_fixture.hpp"

#include <hexscope/io/file.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace hexscope::test {
namespace {

namespace fs = std::filesystem;

/// Requires a layer whose data are plain arrays.
TilesByPlace tiles_in_json(const nlohmann::json& layer) {
    MapRecipe listed;
    for (const auto& block : layer.contains("chunks") ? layer["chunks"] : nlohmann::json::array({layer})) {
        listed.blocks.push_back({block["x"], block["y"], block["width"], block["data"]});
    }
    return listed.tiles();
}

TEST(TiledItself, ReadsTheSameCellsFromTheGeneratedMaps) {
    if (!is_installed("tiled")) {
        GTEST_SKIP() << "tiled is not installed";
    }
    const std::vector<MapRecipe> recipes = assorted_recipes();
    // This stride meets each pairing of format, encoding and infinity once, under changing staggers.
    for (std::size_t i = 0; i < recipes.size() / 4; ++i) {
        const MapRecipe& recipe = recipes[i + i % 4 * (recipes.size() / 4)];
        ScratchFolder folder;
        const fs::path exported = exported_by_tiled(folder.write(recipe.file_name(), recipe.text()), folder);
        const auto opened = io::open_map(exported);
        ASSERT_EQ(refusal(opened), "accepted") << recipe.text();
        EXPECT_EQ(opened->document.convention->name, recipe.stagger);
        EXPECT_EQ(tiles_of(opened->document), recipe.tiles()) << recipe.text();
        if (recipe.encoding == "csv" || recipe.encoding == "elements") {
            EXPECT_EQ(tiles_in_json(nlohmann::json::parse(*io::read_bytes(exported))["layers"][0]),
                      recipe.tiles());
        }
    }
}

TEST(TiledItself, ItsHexagonalExamplesOpenWithTheirColors) {
    const fs::path folder = tiled_examples;
    if (!fs::exists(folder / "hexagonal-mini.tmx")) {
        GTEST_SKIP() << "Tiled's examples are not in " << folder;
    }
    for (const auto& [name, cells] :
         {std::pair{"hexagonal-mini.tmx", 400U}, {"test_hexagonal_tile_60x60x30.tmx", 14U}}) {
        const auto opened = io::open_map(folder / name);
        ASSERT_EQ(refusal(opened), "accepted");
        const TilesByPlace tiles = tiles_of(opened->document);
        EXPECT_EQ(tiles.size(), cells);
        EXPECT_EQ(tiles, tiles_of(io::open_map(exported_by_tiled(folder / name, {}))->document));
        for (const auto& [place, tile] : tiles) {
            ASSERT_TRUE(opened->document.channels[0].palette->contains(tile_id(tile)));
        }
    }
    EXPECT_THAT(refusal(io::open_map(folder / "desert.tmx")), testing::HasSubstr("not a hexagonal map"));
}

TEST(TiledOutsideMaps, HaveTheListedCounts) {
    const char* folder = std::getenv("HEXSCOPE_OUTSIDE_MAPS");
    if (folder == nullptr) {
        GTEST_SKIP() << "HEXSCOPE_OUTSIDE_MAPS is not set";
    }
    int maps = 0;
    for (const auto& row : read_table(fs::path(folder) / "SOURCES.tsv")) {
        if (!row.at(0).starts_with("tiled/") || row.at(1).empty()) {
            continue;
        }
        const auto opened = io::open_map(fs::path(folder) / row[0]);
        ASSERT_EQ(refusal(opened), "accepted");
        Coord cells = 0;
        Coord sum = 0;
        for (const Channel& channel : opened->document.channels) {
            cells += channel.values.size();
            channel.values.for_each([&](Site, Value value) { sum += tile_id(value); });
        }
        EXPECT_EQ(std::to_string(cells), row[1]) << row[0];
        EXPECT_EQ(std::to_string(sum), row.at(2)) << row[0];
        ++maps;
    }
    EXPECT_GT(maps, 0);
}

} // namespace
} // namespace hexscope::test
