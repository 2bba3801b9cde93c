#include "support/printers.hpp"
#include "support/process.hpp"
#include "support/specimens.hpp"

#include <hexscope/io/save_map.hpp>
#include <hexscope/map/samples.hpp>

#include <gmock/gmock.h>

#include <cstring>
#include <regex>

namespace hexscope::test {
namespace {

/// Half the sites of a block, so that cells meet in every way: by faces, edges and corners.
Document rubble(const Stacking& stacking, Site middle, Dice& dice) {
    Document document{stacking};
    ValueGrid& values = document.add_channel({"rubble"}).values;
    for (const Site site : sites_around(middle, 4)) {
        values.set(site, static_cast<Value>(dice.between(0, 1)));
    }
    return document;
}

using StlPoint = std::array<float, 3>;

/// For each corner, the side opposite it in each of its triangles.
std::map<StlPoint, std::map<StlPoint, StlPoint>> fans_of(const std::string& file) {
    std::map<StlPoint, std::map<StlPoint, StlPoint>> fans;
    std::uint32_t count = 0;
    std::memcpy(&count, &file.at(80), sizeof count);
    EXPECT_EQ(file.size(), 84 + 50 * std::size_t{count});
    for (std::size_t at = 84; at < file.size(); at += 50) {
        std::array<StlPoint, 3> corners{};
        std::memcpy(corners.data(), &file[at + 12], sizeof corners);
        for (std::size_t i = 0; i < 3; ++i) {
            EXPECT_TRUE(fans[corners[i]].emplace(corners[(i + 1) % 3], corners[(i + 2) % 3]).second)
                << "an edge has two triangles on one side";
        }
    }
    return fans;
}

TEST(Stl, TheTrianglesAroundEveryCornerMakeOneClosedFan) {
    Dice dice;
    for (const Stacking& stacking : assorted_stackings()) {
        float lowest = 1;
        for (const auto& [corner, fan] :
             fans_of(*io::to_stl(rubble(stacking, dice.site(max_coordinate / 2), dice)))) {
            std::size_t steps = 0;
            StlPoint point = fan.begin()->first;
            do {
                ASSERT_TRUE(fan.contains(point)) << stacking.name();
                point = fan.at(point);
            } while (++steps <= fan.size() && point != fan.begin()->first);
            ASSERT_EQ(steps, fan.size()) << stacking.name();
            lowest = std::min(lowest, corner[2]);
        }
        EXPECT_EQ(lowest, 0);
    }
}

TEST(Stl, AdmeshFindsNothingToMendAndTheRightVolume) {
    if (!is_installed("admesh")) {
        GTEST_SKIP() << "admesh is not installed";
    }
    Dice dice;
    const ScratchFolder folder;
    const std::string path = (folder.path() / "model.stl").string();
    for (const Stacking& stacking : assorted_stackings()) {
        for (const Document& map :
             {rubble(stacking, {}, dice), *shape_document({ShapeKind::caves, 12}, stacking)}) {
            ASSERT_TRUE(io::save_map(map, path, {.model = {.scale = 2}}));
            const std::string report = run_program({"admesh", path}).out;
            const auto figure = [&](const std::string& name) {
                std::smatch match;
                return std::regex_search(report, match, std::regex(name + " +: +([0-9.]+)"))
                           ? std::stod(match[1])
                           : -1;
            };
            for (const char* fault :
                 {"Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets removed",
                  "Facets added", "Facets reversed", "Backwards edges", "Normals fixed"}) {
                EXPECT_EQ(figure(fault), 0) << stacking.name() << ": " << fault;
            }
            // Cutting the base flat takes a little from the lowest layer.
            const double whole = 8 * std::sqrt(stacking.is_prism() ? 0.75 : 0.5) *
                                 static_cast<double>(map.channels[0].values.size());
            EXPECT_NEAR(figure("Volume") / whole, 0.98, 0.025) << stacking.name();
        }
    }
}

TEST(Stl, SaysWhenAModelWouldFallApartAndRefusesABadScale) {
    Document map = *shape_document({ShapeKind::ball, 2}, Stacking::fcc());
    EXPECT_THAT(io::prepare_save(map, "a.stl")->notes, testing::IsEmpty());
    map.channels[0].values.set({9, 0, 0}, 1);
    EXPECT_THAT(io::prepare_save(map, "a.stl")->notes,
                testing::ElementsAre(testing::HasSubstr("more than one piece")));
    for (const double scale : {0.0, -1.0, 1e9, std::nan("")}) {
        EXPECT_FALSE(io::to_stl(map, {scale}));
    }
}

} // namespace
} // namespace hexscope::test
