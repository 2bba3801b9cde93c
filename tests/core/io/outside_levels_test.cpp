#include "core/io/levels.hpp"
#include "support/table.hpp"

#include <regex>
#include <set>

namespace hexscope::test {
namespace {

/// For each grid and each channel: "238 pointy" and "96 Land"; and for a cartogram, "33".
std::set<std::string> counts_in(const fs::path& file) {
    std::set<std::string> counts;
    const io::OpenedMap first = must(io::open_map(file));
    for (const io::GridChoice& grid : first.grids.empty() ? std::vector<io::GridChoice>(1) : first.grids) {
        const Document document = must(io::open_map(file, {.tilemap = grid.tilemap})).document;
        for (const Channel& channel : document.channels) {
            counts.insert({fmt::format("{} {}", channel.values.size(), channel.name),
                           fmt::format("{} {}", channel.values.size(), top_name(document.orientation())),
                           channel.name == "id" ? std::to_string(channel.values.size()) : ""});
        }
        if (first.format == ".tscn") {
            EXPECT_EQ(must(io::prepare_save(document, file)).file.bytes, text_of(file));
        }
    }
    return counts;
}

TEST(OutsideLevels, HaveTheListedCells) {
    const char* folder = std::getenv("HEXSCOPE_OUTSIDE_MAPS");
    if (folder == nullptr) {
        GTEST_SKIP() << "HEXSCOPE_OUTSIDE_MAPS is not set";
    }
    int checked = 0;
    for (const auto& row : read_table(fs::path(folder) / "SOURCES.tsv")) {
        if (std::regex_search(row.at(0), std::regex(R"(\.(tscn|unity|prefab|hexjson)$)"))) {
            for (const std::string& count : split_at(row.at(1), ',')) {
                EXPECT_THAT(counts_in(fs::path(folder) / row[0]), testing::Contains(std::string(trim(count))))
                    << row[0];
            }
            ++checked;
        }
    }
    EXPECT_GE(checked, 4);
}

} // namespace
} // namespace hexscope::test
