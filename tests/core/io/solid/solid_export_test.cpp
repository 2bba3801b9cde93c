#include "support/printers.hpp"
#include "support/process.hpp"
#include "support/specimens.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/save_map.hpp>
#include <hexscope/io/solid_export.hpp>
#include <hexscope/map/samples.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cstring>
#include <set>
#include <sstream>

namespace hexscope::test {
namespace {

using testing::HasSubstr;

Document one_site(Site site, const Stacking& stacking = Stacking::fcc()) {
    Document document{stacking};
    document.add_channel({"My tiles!", ChannelKind::tile}).values.set(site, 0x8000'0002);
    return document;
}

TEST(Xyz, ListsPositionSiteColorAndVisibleChannelsUnmirrored) {
    Document document = one_site({0, 2, 3}, Stacking::prism());
    document.channels[0].palette = std::make_shared<Palette>(Palette{{2, {"", rgb(0xFF0033)}}});
    document.add_channel({.name = "hidden", .visible = false}).values.set({}, 1);
    EXPECT_THAT(
        split_lines(*io::to_xyz({document, {}, {}})),
        testing::ElementsAre(
            "1",
            R"(Properties=species:S:1:pos:R:3:site:I:3:color:R:3:c0_my_tiles_:R:1 stacking=A pbc="F F F")",
            "X 1.00000000 -1.73205081 3.00000000 0 2 3 1.000 0.000 0.200 2147483650"));
}

TEST(Xyz, AseFindsTheSameShells) {
    if (run_program({"sh", "-c", "/usr/bin/python3 -c 'import ase'"}).exit_code != 0) {
        GTEST_SKIP() << "python3-ase is not installed";
    }
    constexpr const char* count_shells = R"(
import sys, ase.io, ase.neighborlist
for path in sys.argv[1:]:
    atoms = ase.io.read(path)
    i, j = ase.neighborlist.neighbor_list("ij", atoms, 1.001)
    shell = seen = {atoms.arrays["site"].tolist().index([0, 0, 0])}
    for _ in range(4):
        shell = {b for a, b in zip(i, j) if a in shell} - seen
        seen = seen | shell
        print(len(shell), end=" ")
    print())";
    const ScratchFolder folder;
    std::vector<std::string> command{"/usr/bin/python3", "-c", count_shells};
    for (const char* word : {"fcc", "hcp", "prism"}) {
        command.push_back((folder.path() / word).string() + ".xyz");
        const Document ball = *shape_document({ShapeKind::ball, 4}, *Stacking::parse(word));
        ASSERT_TRUE(io::save_map(ball, command.back()));
    }
    const Finished ase = run_program(command);
    EXPECT_EQ(ase.out, "12 42 92 162 \n12 44 96 170 \n8 26 56 98 \n") << ase.err;
}

struct Surface {
    Coord triangles = 0;
    double volume = 0; ///< Right only if the surface is closed and every triangle is wound outward.
    Vector area;
};

Surface measure_stl(const std::string& text) {
    Surface surface;
    std::istringstream words(text);
    std::vector<Vector> corners;
    for (std::string word; words >> word;) {
        if (word == "vertex") {
            Vector& corner = corners.emplace_back();
            words >> corner.x >> corner.y >> corner.z;
        } else if (word == "endfacet") {
            ++surface.triangles;
            surface.volume += dot(corners.at(0), cross(corners.at(1), corners.at(2))) / 6;
            surface.area = surface.area + cross(corners[1] - corners[0], corners[2] - corners[0]);
            corners.clear();
        }
    }
    return surface;
}

Coord exposed_triangles(const Document& document) {
    Coord triangles = 0;
    const ValueGrid& values = document.channels[0].values;
    values.for_each([&](Site site, Value) {
        for (const Site other : touching_sites(document.stacking, site)) {
            const bool hexagon = document.stacking.is_prism() && other.layer != site.layer;
            triangles += values.get(other) == no_value ? (hexagon ? 4 : 2) : 0;
        }
    });
    return triangles;
}

TEST(Glb, AssimpFindsAClosedOutwardSurfaceOfTheExposedFaces) {
    if (!is_installed("assimp")) {
        GTEST_SKIP() << "assimp is not installed";
    }
    const ScratchFolder folder;
    for (const char* word : {"fcc", "hcp", "prism", "ABCB"}) {
        Document ball = *shape_document({ShapeKind::ball, 3}, *Stacking::parse(word));
        ball.channels[0].values.set({}, no_value);
        const std::string glb = (folder.path() / "ball.GLB").string();
        const std::string stl = (folder.path() / "ball.stl").string();
        ASSERT_TRUE(io::save_map(ball, glb));
        ASSERT_EQ(run_program({"assimp", "export", glb, stl, "-fstl"}).exit_code, 0);
        const Surface surface = measure_stl(*io::read_bytes(stl));
        const double per_site = std::sqrt(ball.stacking.is_prism() ? 0.75 : 0.5);
        EXPECT_EQ(surface.triangles, exposed_triangles(ball)) << word;
        EXPECT_NEAR(surface.volume, static_cast<double>(ball.channels[0].values.size()) * per_site, 0.01)
            << word;
        EXPECT_LT(length(surface.area), 0.01) << word;
    }
}

TEST(Glb, AFarSiteKeepsItsShapeAndItsColorIsLinear) {
    Document document = one_site({900'000'000, 0, 3});
    document.channels[0].palette = std::make_shared<Palette>(Palette{{2, {"", rgb(0xFF8000)}}});
    const std::string file = *io::to_glb({document, {}, {}});
    std::array<std::uint32_t, 4> header{};
    std::memcpy(header.data(), file.data(), sizeof header);
    EXPECT_EQ(header[2], file.size());
    const auto json = nlohmann::json::parse(file.substr(20, header[3]));
    const auto middle = [&](int axis) {
        const auto& positions = json["accessors"][0];
        return json["nodes"][0]["translation"][axis].get<double>() +
               (positions["min"][axis].get<double>() + positions["max"][axis].get<double>()) / 2;
    };
    EXPECT_NEAR(middle(0), 9e8, 1e-4);
    EXPECT_NEAR(middle(1), std::sqrt(6), 1e-4);
    std::array<float, 3> color{};
    std::memcpy(color.data(),
                &file.at(28 + header[3] + json["accessors"][2]["byteOffset"].get<std::size_t>()),
                sizeof color);
    EXPECT_THAT(color, testing::ElementsAre(1, testing::FloatNear(0.2159F, 1e-4F), 0));
}

TEST(Glb, CanStandOnItsOriginAtAScaleWithAMaterialForEachTerrain) {
    Document island = sample_island();
    Palette palette = *island.channels[0].palette;
    palette[4].name = R"("grass" \ </b>)";
    island.channels[0].palette = std::make_shared<Palette>(palette);
    const std::string file = *io::to_glb({island, {}, {}}, {2.5, true, true});
    std::uint32_t size = 0;
    std::memcpy(&size, &file.at(12), sizeof size);
    const auto json = nlohmann::json::parse(file.substr(20, size));
    std::set<std::string> names;
    std::array low{1e9, 1e9, 1e9};
    std::array high{-1e9, -1e9, -1e9};
    for (const auto& primitive : json["meshes"][0]["primitives"]) {
        names.insert(json["materials"][primitive["material"].get<int>()]["name"].get<std::string>());
        EXPECT_FALSE(primitive["attributes"].contains("COLOR_0"));
        const auto& positions = json["accessors"][primitive["attributes"]["POSITION"].get<int>()];
        for (int axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], positions["min"][axis].get<double>());
            high[axis] = std::max(high[axis], positions["max"][axis].get<double>());
        }
    }
    EXPECT_EQ(names.size(), palette.size());
    EXPECT_TRUE(names.contains(palette[4].name));
    EXPECT_EQ(json["nodes"][0]["translation"], nlohmann::json({0, 0, 0}));
    EXPECT_EQ(low[1], 0);
    EXPECT_NEAR(low[0] + high[0], 0, 1e-5);
    EXPECT_NEAR(low[2] + high[2], 0, 1e-5);
    EXPECT_NEAR(high[0] - low[0], 2.5 * 9, 1e-5);

    if (is_installed("assimp")) {
        ScratchFolder folder;
        const std::string report =
            run_program({"assimp", "info", folder.write("island.glb", file).string()}).out;
        EXPECT_THAT(report, HasSubstr("'bedrock'"));
        EXPECT_THAT(report, testing::ContainsRegex("Faces: +" + std::to_string(exposed_triangles(island))));
    }
}

TEST(Glb, SitesTooFarApartForFloatsAreRefused) {
    Document document = one_site({});
    document.channels[0].values.set({50'000'000, 0, 0}, 1);
    EXPECT_THAT(refusal(io::to_glb({document, {}, {}})), HasSubstr("too spread out"));
    EXPECT_THAT(*io::to_xyz({document, {}, {}}), HasSubstr("X 50000000.00000000 0.00000000"));
}

TEST(SolidExport, RefusesOtherEndingsAndEmptyMapsWithoutWriting) {
    const ScratchFolder folder;
    EXPECT_THAT(refusal(io::save_map(one_site({}), folder.path() / "out.obj")),
                HasSubstr(".glb, .stl or .xyz"));
    EXPECT_THAT(refusal(io::save_map({}, folder.path() / "out.glb")), HasSubstr("nothing to export"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

} // namespace
} // namespace hexscope::test
