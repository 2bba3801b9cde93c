#include "app/whole_app.hpp"
#include "support/printers.hpp"
#include "support/specimens.hpp"
#include "workspace/cameras/volume.hpp"

#include <hexscope/map/samples.hpp>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

namespace hexscope::test {
namespace {

TEST(PlaneCameras, PickTheCellWithTheNearestDrawnCentre) {
    Dice dice;
    for (int round = 0; round < 3000; ++round) {
        const PlaneCamera camera{{round % 3 == 0, round % 2 == 0 ? Orientation::pointy : Orientation::flat},
                                 {900, 600},
                                 dice.cell(),
                                 {dice.real(-0.5, 0.5), dice.real(-0.5, 0.5)},
                                 std::exp(dice.real(-2, 7))};
        const glm::dvec2 pixel{dice.real(0, 900), dice.real(0, 600)};
        const Hex picked = camera.cell_at(pixel);
        for (const Hex step : cells_within(2)) {
            ASSERT_LE(glm::distance(camera.to_pixel(picked), pixel),
                      glm::distance(camera.to_pixel(picked + step), pixel) + 1e-9);
        }
        const auto [low, high] = camera.visible_range();
        ASSERT_TRUE(low.q < picked.q && picked.q < high.q && low.r < picked.r && picked.r < high.r);
    }
}

TEST(OrbitCameras, ProjectEachPointOfASightBackToItsPixel) {
    Dice dice;
    for (int round = 0; round < 1000; ++round) {
        const OrbitCamera camera{.viewport = {800, 500},
                                 .target = dice.point(1),
                                 .upright = families[round % 7],
                                 .yaw = dice.real(-3, 3),
                                 .pitch = dice.real(-1.5, 1.5),
                                 .orthographic = round % 2 == 0};
        const glm::dvec2 pixel{dice.real(0, 800), dice.real(0, 500)};
        const Vector point = camera.sight_through(pixel).ray.at(dice.real(-10, 50));
        ASSERT_LT(glm::distance(camera.project(point).value().pixel, pixel), 1e-6);
    }
}

TEST(OrbitCameras, ShowEachFamilyAsThe2DViewDoesWhenLookingAlongIt) {
    for (const Orientation top : {Orientation::pointy, Orientation::flat}) {
        for (const Family family : families) {
            Workspace state{whole_catalog()};
            state.opening().open_sample(sample_island());
            state.apply(ResizeView{View::lattice, {500, 500}});
            state.apply(Display{.orientation = top});
            state.apply(Look{.coloring = {}, .orthographic = true});
            state.apply(Slicing{.family = family});
            state.apply(LookAlong{family});
            const OrbitCamera& camera = state.views().orbit();
            const auto pixel = [&](Site in_slice) {
                return camera.project(camera.space.position(from_slice(in_slice, family)))->pixel /
                       camera.zoom;
            };
            const glm::dmat2 basis = state.views().plane().grid.basis();
            EXPECT_LT(glm::distance(pixel({1, 0, 0}) - pixel({}), basis[0]), 1e-9) << name(family);
            EXPECT_LT(glm::distance(pixel({0, 1, 0}) - pixel({}), basis[1]), 1e-9) << name(family);
        }
    }
}

TEST(VolumeBoxes, KeepToTheLimitsAndHoldTheFocus) {
    Dice dice;
    for (int round = 0; round < 2000; ++round) {
        const Coord reach = std::array<Coord, 3>{50, 2000, max_coordinate / 2}[round % 3];
        const Site focus = dice.site(reach);
        SiteBox content{focus, focus};
        content.include(dice.site(reach));
        content.include(dice.site(reach));
        const Coord limit = round % 2 == 0 ? 256 : 2048;
        const SiteBox box = volume_box(content, focus, limit);
        const std::array sides{box.high.q - box.low.q + 1, box.high.r - box.low.r + 1,
                               box.high.layer - box.low.layer + 1};
        ASSERT_TRUE(box.contains(focus));
        ASSERT_LE(*std::max_element(sides.begin(), sides.end()), limit);
        ASSERT_LE(sides[0] * sides[1] * sides[2], Volume::max_texels);
        ASSERT_TRUE(reach > 50 || (box.contains(content.low) && box.contains(content.high)));
    }
}

TEST(VolumeBoxes, LetGoOfAFarMapUntilFitReturnsToIt) {
    Workspace state{whole_catalog()};
    state.apply(OpenSample{});
    const Volume whole = state.views().volume();
    state.apply(GoTo{{max_coordinate, -max_coordinate, 0}});
    EXPECT_TRUE(state.views().volume().hull.empty());
    state.apply(Fit{});
    EXPECT_EQ(state.views().volume(), whole);
}

TEST(VolumeBoxes, HoldAMillionSitesOfEveryShapeWhole) {
    for (const Shape shape :
         {Shape{ShapeKind::ball, 56}, Shape{ShapeKind::pyramid, 144}, Shape{ShapeKind::tetrahedron, 181}}) {
        Workspace state(whole_catalog(), {.volume_side_limit = 2048});
        state.apply(MakeShape{shape});
        state.finish_jobs();
        EXPECT_GT(state.document().channels.at(0).values.size(), 1'000'000);
        EXPECT_FALSE(state.views().volume().is_partial) << name(shape.kind);
    }
}

} // namespace
} // namespace hexscope::test
