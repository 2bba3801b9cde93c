#include "app/window/real_window.hpp"

#include "figure/depth_cues.hpp"

#include <GLFW/glfw3.h>
#include <glm/geometric.hpp>
#include <hexscope/io/file.hpp>

namespace hexscope::test {
namespace {

class SolidWindow : public RealWindow {
protected:
    /// A plain whose top is layer 0, with a pit, a tower and a sheet one layer thick, seen from above.
    void show_yard(Body body) {
        Document map{Stacking::fcc(), &convention("site")};
        map.add_channel(
            {.name = "rock", .palette = std::make_shared<Palette>(Palette{{1, {"rock", rgb(0xB0B0B0)}}})});
        for (const auto& [mode, solid] : std::vector<std::pair<BuildMode, Solid>>{
                 {BuildMode::build, {SolidKind::column, {}, {}, -9, 22}},
                 {BuildMode::dig, {SolidKind::column, {-12, 8, 0}, {}, -7, 3}},
                 {BuildMode::build, {SolidKind::column, {0, 0, 0}, {}, 13, 3}},
                 {BuildMode::build, {SolidKind::column, {-18, -12, 0}, {}, 1, 5}}}) {
            ASSERT_TRUE(Mason(map, mode, 0, 1).work(solid));
        }
        app().workspace().opening().open(io::OpenedMap{map, {}}, "yard");
        apply(Look{.body = body, .coloring = {}, .orthographic = true});
        apply(Aim{0, 90});
    }

    /// The least, the mean and the most around a site.
    std::array<double, 3> lightness(const io::Image& image, Site site) {
        const glm::ivec2 middle = in_lattice(site);
        std::array<double, 3> found{255, 0, 0};
        for (int i = 0; i < 225; ++i) {
            const double own = luma(image.at(middle.x + i % 15 - 7, middle.y + i / 15 - 7));
            found = {std::min(found[0], own), found[1] + own / 225, std::max(found[2], own)};
        }
        return found;
    }

    void drag_between(glm::dvec2 from, glm::dvec2 to) {
        act({from, "mousedown 1"});
        act({to});
        act({"mouseup 1"});
    }

    [[nodiscard]] const OrbitCamera& camera() { return state().views().orbit(); }
};

TEST_F(SolidWindow, PitsAndShadowsAreDarkInEveryStyleAndFiguresAgree) {
    open({"--view", "3d"});
    constexpr Site open_ground{-8, 16, 0};
    constexpr Site pit{-12, 8, -7};
    constexpr Site shadow{8, -4, 0};
    constexpr Site sheet{-18, -12, 0};
    for (const Body body : {Body::sphere, Body::ball_and_stick, Body::cell}) {
        show_yard(body);
        const io::Image image = app().screenshot();
        const auto share = [&](Site site) {
            return lightness(image, site)[2] / lightness(image, open_ground)[2];
        };
        EXPECT_LT(share(pit), 0.65);
        EXPECT_LT(share(shadow), 0.8);
        EXPECT_NEAR(share(sheet), 1, 0.12);

        const LatticeScene scene = lattice_frame(state()).scene;
        const figure::DepthCues cues(scene, state().colors());
        for (const Site site : {pit, shadow, sheet}) {
            EXPECT_NEAR(cues.brightness(site, {0, 0, 0.5}) / cues.brightness(open_ground, {0, 0, 0.5}),
                        share(site), 0.15)
                << site;
        }
    }
}

TEST_F(SolidWindow, ACutFaceIsHatchedAndASurfaceInTheSameLayerIsNot) {
    open({"--view", "3d"});
    show_yard(Body::cell);
    apply(Slicing{.others = Others::cut_above});
    const io::Image image = app().screenshot();
    const auto [cut_least, cut_mean, cut_most] = lightness(image, {});
    const auto [least, mean, most] = lightness(image, {-8, 16, 0});
    EXPECT_LT(cut_mean, 0.88 * mean);
    EXPECT_LT(cut_least / cut_most, 0.9 * least / most);
    const LatticeScene scene = lattice_frame(state()).scene;
    EXPECT_TRUE(figure::DepthCues(scene, state().colors()).is_cut_face({}));
    EXPECT_FALSE(figure::DepthCues(scene, state().colors()).is_cut_face({-8, 16, 0}));
}

TEST_F(SolidWindow, TheGizmoLooksAlongAnAxisAndADoubleClickOrbitsAboutASite) {
    open({"--view", "3d", "--shape", "ball"});
    click("Axis: q");
    EXPECT_NEAR(camera().axes().forward.x, -1, 1e-6);
    click("Axis: q");
    EXPECT_NEAR(camera().axes().forward.x, 1, 1e-6);
    click("Axis: layer");
    EXPECT_NEAR(camera().axes().forward.z, -1, 1e-6);
    EXPECT_TRUE(selected().empty());

    const glm::dvec2 pixel = in_lattice({2, 1, 3});
    const Site under =
        state().probe(View::lattice, glm::floor(pixel) + 0.5 - rect("3D view").low).site.value();
    act({pixel, "click --repeat 2 --delay 20 1"});
    apply(Orbit{{200, -100}});
    EXPECT_LT(glm::distance(in_lattice(under), rect("3D view").center()), 1);
}

TEST_F(SolidWindow, ALargeShapeFromTheCommandLineComesWithItsOptions) {
    open({"--shape", "ball", "--extent", "30", "--lattice", "hcp", "--color", "layer", "--view", "3d"});
    EXPECT_EQ(state().title(), "ball, size 30");
    EXPECT_EQ(state().stacking(), Stacking::hcp());
    EXPECT_EQ(state().look().coloring.by, Coloring::By::coordinate);
    EXPECT_FALSE(state().display().show_plane);
}

TEST_F(SolidWindow, AFlatMapBecomesLandThatIsBuiltOnWalkedOverAndExported) {
    open({"--size", "1000x640"});
    apply(NewMap{{.shape = MapShape::hexagon, .width = 5}});
    click("Build in 3D");
    click("Raise the land");
    const Coord land = state().document().channels[0].values.size();
    ASSERT_FALSE(state().views().is_flat());
    click("Build: Wall");
    drag_between(in_lattice({-6, 0, 0}), in_lattice({6, 0, 0}));
    EXPECT_GT(state().document().channels[0].values.size(), land + 60);

    point(in_lattice({-6, 14, 0}));
    press("shift+f");
    ASSERT_TRUE(camera().walking);
    const Site start = camera().space.origin;
    send({"keydown w"});
    for (int frame = 0; frame < 2000 && state().stacking().distance(start, camera().space.origin) < 4;
         ++frame) {
        glfwPollEvents();
        app().frame();
    }
    act({"keyup w"});
    EXPECT_LT(camera().space.origin.r, start.r - 1);
    EXPECT_EQ(editor_of(state()).setup().tool, EditTool::build) << "W is the wand, but not on a walk";
    press("Escape");
    EXPECT_FALSE(camera().walking);

    const ScratchFolder folder;
    click("Export a model…");
    enter("Path", folder.path() / "keep.glb");
    EXPECT_THAT(*io::read_bytes(folder.path() / "keep.glb"), testing::HasSubstr("\"name\":\"masonry\""));
}

} // namespace
} // namespace hexscope::test
