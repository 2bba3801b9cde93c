#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/lattice.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

/// Along the right-hand normal.
Vector area_of(const Face& face) {
    Vector area;
    for (std::size_t i = 0; i < face.size(); ++i) {
        area = area + cross(face[i], face[(i + 1) % face.size()]) * 0.5;
    }
    return area;
}

std::string kind_of(const Face& face) {
    if (face.size() != 4) {
        return face.size() == 6 ? "hexagon" : "other";
    }
    const auto same = [](Vector a, Vector b) { return std::abs(length(a) - length(b)) < 1e-9; };
    if (!same(face[0] - face[1], face[2] - face[3]) || !same(face[1] - face[2], face[3] - face[0])) {
        return "trapezium";
    }
    return same(face[0] - face[1], face[1] - face[2]) ? "rhombus" : "rectangle";
}

TEST(Voronoi, FacesLookAtTheirNeighborsAndEncloseOneSitesVolume) {
    for (const Stacking& stacking : assorted_stackings()) {
        for (Coord layer = -5; layer <= 3; ++layer) {
            const Site site{3, -2, layer};
            const std::vector<Face> faces = voronoi_faces(stacking, layer);
            ASSERT_EQ(faces.size(), stacking.neighbors(site).size());
            double volume = 0;
            for (std::size_t i = 0; i < faces.size(); ++i) {
                const Vector outward = stacking.offset(site, stacking.neighbors(site)[i]);
                ASSERT_NEAR(dot(unit(area_of(faces[i])), outward), 1, 1e-9);
                ASSERT_NEAR(dot(faces[i][0], outward), 0.5, 1e-9);
                volume += dot(area_of(faces[i]), faces[i][0]) / 3;
            }
            EXPECT_NEAR(volume, stacking.is_prism() ? std::sqrt(0.75) : std::sqrt(0.5), 1e-9);
        }
    }
}

TEST(Voronoi, TheNameSaysWhichFacesItHas) {
    using Kinds = std::map<std::string, int>;
    const std::map<std::string_view, Kinds> expected{
        {"rhombic dodecahedron", {{"rhombus", 12}}},
        {"trapezo-rhombic dodecahedron", {{"rhombus", 6}, {"trapezium", 6}}},
        {"hexagonal prism", {{"hexagon", 2}, {"rectangle", 6}}}};
    for (const Stacking& stacking : assorted_stackings()) {
        for (Coord layer = -5; layer <= 3; ++layer) {
            Kinds kinds;
            for (const Face& face : voronoi_faces(stacking, layer)) {
                ++kinds[kind_of(face)];
            }
            EXPECT_EQ(kinds, expected.at(voronoi_name(stacking, layer))) << stacking.word();
        }
    }
    EXPECT_EQ(voronoi_name(Stacking::fcc(), 0), "rhombic dodecahedron");
    EXPECT_EQ(voronoi_name(Stacking::hcp(), 0), "trapezo-rhombic dodecahedron");
}

} // namespace
} // namespace hexscope::test
