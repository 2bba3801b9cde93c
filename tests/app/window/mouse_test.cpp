#include "app/window/real_window.hpp"

#include <glm/geometric.hpp>

namespace hexscope::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

using Mouse = RealWindow;

constexpr Site sample_peak{0, -2, 4};

TEST_F(Mouse, HoversClicksAndAddsIn2D) {
    open();
    point(in_plane({2, -1, 0}));
    EXPECT_EQ(state().hover().site, (Site{2, -1, 0}));
    EXPECT_THAT(lines(), Contains(HasSubstr("axial  2, -1  ·  forest")));
    click(in_plane({-3, 1, 0}));
    shift_click(in_plane({0, 3, 0}));
    shift_click(in_plane({4, -6, 0}));
    EXPECT_THAT(selected(), ElementsAre(Site{-3, 1, 0}, Site{0, 3, 0}, Site{4, -6, 0}));
    shift_click(in_plane({0, 3, 0}));
    EXPECT_THAT(selected(), ElementsAre(Site{-3, 1, 0}, Site{4, -6, 0}));
    press("Escape");
    EXPECT_TRUE(selected().empty());
    point(rect("Go to").center());
    EXPECT_FALSE(state().hover().site);
}

TEST_F(Mouse, KeepsEveryClickOfABurstBetweenFrames) {
    open();
    const std::vector<Site> cells{{0, 0, 0}, {1, 0, 0}, {-2, 3, 0}, {3, -3, 0}, {3, -3, 0}, {-4, 0, 0}};
    std::vector<Input> burst;
    for (const Site cell : cells) {
        burst.insert(burst.end(), {in_plane(cell), "click 1"});
    }
    act(burst);
    EXPECT_EQ(app().workspace().picking().take_clicks(), cells);
}

TEST_F(Mouse, PicksIn3DAndThe2DViewFollows) {
    open();
    ASSERT_NE(state().document().top_channel(sample_peak), nullptr);
    point(in_lattice(sample_peak));
    EXPECT_EQ(state().hover().site, sample_peak);
    EXPECT_THAT(lines(), Contains(HasSubstr("face toward")));
    click(in_lattice(sample_peak));
    EXPECT_THAT(selected(), ElementsAre(sample_peak));
    EXPECT_EQ(state().slicing().active, 4);
    shift_click(in_lattice({0, 4, 0}));
    EXPECT_THAT(selected(), ElementsAre(sample_peak, Site{0, 4, 0}));
    click(rect("3D view").low + glm::dvec2(30, 100));
    EXPECT_TRUE(selected().empty());
}

TEST_F(Mouse, PassesThroughLayersThatAreCutFadedOrHidden) {
    open();
    const glm::dvec2 over_the_hill = in_lattice({0, -1, 0});
    point(over_the_hill);
    EXPECT_GT(state().hover().site.value().layer, 0);
    for (const char* mode : {"Others: Cut", "Others: Fade", "Others: Only"}) {
        click(mode);
        point(over_the_hill);
        EXPECT_EQ(state().hover().site.value().layer, 0) << mode;
    }
    press("Next");
    EXPECT_EQ(state().slicing().active, -1);
    EXPECT_EQ(state().hover().site.value().layer, -1);
}

TEST_F(Mouse, DragsAndZoomsAboutTheCursorThenFits) {
    open({"--view", "2d"});
    const Site cell{2, 1, 0};
    const glm::dvec2 fitted = in_plane(cell);
    const glm::dvec2 grab = glm::floor(fitted);
    const std::vector<Site> before = selected();
    act({grab, "mousedown 1", grab + glm::dvec2(-20, 8), grab + glm::dvec2(-90, 35), "mouseup 1"});
    EXPECT_LT(glm::distance(in_plane(cell), fitted + glm::dvec2(-90, 35)), 1e-6);
    EXPECT_EQ(selected(), before);

    const double zoom = state().views().plane().zoom;
    const glm::dvec2 held = in_plane(cell);
    act({held, "click --repeat 3 --delay 1 4"});
    EXPECT_NEAR(state().views().plane().zoom / zoom, 1.2 * 1.2 * 1.2, 1e-6);
    EXPECT_LT(glm::distance(in_plane(cell), held), 1);
    press("f");
    EXPECT_LT(glm::distance(in_plane(cell), fitted), 1e-6);
}

TEST_F(Mouse, OrbitsPansAndZoomsIn3D) {
    open({"--view", "3d"});
    const OrbitCamera start = state().views().orbit();
    const glm::dvec2 middle = glm::floor(rect("3D view").center());
    act({middle, "mousedown 1", middle + glm::dvec2(80, 40), "mouseup 1"});
    EXPECT_LT(state().views().orbit().yaw, start.yaw);
    EXPECT_GT(state().views().orbit().pitch, start.pitch);

    press("o");
    const glm::dvec2 before = in_lattice(sample_peak);
    act({middle, "mousedown 3", middle + glm::dvec2(-50, 30), "mouseup 3"});
    EXPECT_LT(glm::distance(in_lattice(sample_peak), before + glm::dvec2(-50, 30)), 1e-6);
    const double zoom = state().views().orbit().zoom;
    act({"click 5"});
    EXPECT_NEAR(state().views().orbit().zoom, zoom / 1.2, 1e-6);
}

TEST_F(Mouse, SlicesAlongASquareFamily) {
    open();
    const Site picked = selected().at(0);
    click("Family: z");
    EXPECT_TRUE(state().views().plane().grid.square);
    EXPECT_EQ(state().slicing().layers_above(picked), 0);
    const Site beside = to_site(to_fcc(picked) + to_fcc(Cubic{1, -1, 0}));
    shift_click(in_plane(beside));
    EXPECT_THAT(selected(), ElementsAre(picked, beside));
    EXPECT_THAT(lines(), Contains("bc: they share a and d"));
}

TEST_F(Mouse, WorksTheSidebarAndTheMenuBar) {
    open();
    click("Style: Cells");
    click("Straight rows");
    click("Cubic unit cell");
    click("Shell +");
    click("Next layers in 2D");
    click("Active layer +");
    click(rect("Spread").center());
    choose("Colour", "distance");
    const Look& look = state().look();
    EXPECT_TRUE(look.body == Body::cell && guides_of(state()) == (Guides{true, true, true, 1}));
    EXPECT_TRUE(state().slicing().ghosts && state().slicing().active == 1);
    EXPECT_NEAR(state().slicing().spread, 3.5, 0.2);
    EXPECT_EQ(state().colors().coloring(), (Coloring{Coloring::By::distance, 0, selected().at(0)}));

    choose("Convention", "odd-q");
    EXPECT_EQ(state().views().plane().grid.orientation, Orientation::flat);
    click("View menu");
    click("View > Light theme");
    click("View: 2D");
    EXPECT_TRUE(state().display().light_theme && !state().display().show_lattice);
    click("##channel 0");
    click("##channel 1");
    EXPECT_TRUE(state().views().hull().empty());
    click("View: Both");
    EXPECT_FALSE(state().probe(View::lattice, state().views().orbit().viewport / 2.0).site);
}

TEST_F(Mouse, EscapeClosesAMenuOrADialogAndNothingElse) {
    open();
    click("View menu");
    press("Escape");
    EXPECT_FALSE(app().last_output().controls.contains("View > Labels"));
    press("ctrl+o");
    ASSERT_TRUE(state().saving().file_request());
    press("Escape");
    EXPECT_FALSE(state().saving().file_request());
    EXPECT_EQ(selected().size(), 1);
}

TEST_F(Mouse, AnIdleWindowNeedsNoFrames) {
    open();
    click("Go to");
    glfwPollEvents();
    EXPECT_FALSE(app().needs_frame());
    send({in_plane({})});
    glfwWaitEvents();
    EXPECT_TRUE(app().needs_frame());
}

} // namespace
} // namespace hexscope::test
