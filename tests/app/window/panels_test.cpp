#include "app/window/real_window.hpp"

#include "app/whole_app.hpp"

#include <hexscope/hex/ring.hpp>

namespace hexscope::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

using Panels = RealWindow;

TEST_F(Panels, CoordinatesShowsEveryNotationAndCopiesOne) {
    open();
    click(in_plane({3, -1, 0}));
    point(in_plane({-2, 3, 0}));
    EXPECT_THAT(lines(), IsSupersetOf({"3, -1, -2", "5, 1", "-2, 3, -1", "0, 3, -1, -2", "-2 + 3 - 1 = 0",
                                       "max(|-5|, |4|, |1|) = 5", "-5, 4, 1  cube"}));
    EXPECT_THAT(lines(), Not(Contains("unity-flat")));
    click("Picked cube");
    EXPECT_EQ(clipboard(), "3,-1,-2");
    click("Engines");
    click("Picked unity-flat");
    EXPECT_EQ(clipboard(), "-1,3");
    point(in_plane({0, -2, 0}));
    press("ctrl+c");
    EXPECT_EQ(clipboard(), "0,-2");
}

TEST_F(Panels, CoordinatesGoesToATypedCell) {
    open();
    enter("Go to", "(999999999, -999999999)");
    EXPECT_THAT(selected(), ElementsAre(Site{999'999'999, -999'999'999, 0}));
    click(rect("2D view").center() + glm::dvec2(-state().views().plane().zoom, 0));
    EXPECT_THAT(selected(), ElementsAre(Site{999'999'998, -999'999'999, 0}));

    enter("Go to", "fcc 4,1,-2,-3");
    EXPECT_THAT(selected(), ElementsAre(Site{2, -1, 4}));
    EXPECT_EQ(state().slicing().active, 4);
    EXPECT_TRUE(state().views().plane().zoom > 0 && state().display().show_plane &&
                state().display().show_lattice)
        << "typed digits must not act as shortcuts";

    choose("Go to notation", "cube");
    enter("Go to", "1,1,1");
    EXPECT_THAT(lines(), Contains(HasSubstr("must be 0, but it is 3")));
    EXPECT_THAT(selected(), ElementsAre(Site{2, -1, 4}));
}

TEST_F(Panels, RotationTurnsASelectionAndShowsTheFiveSteps) {
    open({"--panel", "rotation"});
    act({in_plane({1, 0, 0}), "click 3"});
    EXPECT_EQ(state().moves().pivot(), (Site{1, 0, 0}));
    click(in_plane({1, 1, 0}));
    shift_click(in_plane({3, -1, 0}));
    EXPECT_THAT(lines(), IsSupersetOf({"(2, 1, 1) - (1, 0, 0) = (1, 1, 1)", "(2·1 + 1) + 1f = 3 + 1f",
                                       "(3 + 1f) × (1 - 1f)", "= (3·1 - 3·1·(-1)) + (3·(-1) + 1·1)f = 6 - 2f",
                                       "(6 - 2f) / 2 = 3 - 1f", "(1, -1, 1) + (1, 0, 0) = (2, -1, 1)"}));

    send({rect("Clockwise ↻").center(), "click 1"});
    int moving_frames = 0;
    for (glfwPollEvents(); app().needs_frame(); glfwPollEvents()) {
        app().frame();
        moving_frames += state().moves().motion() ? 1 : 0;
    }
    EXPECT_GE(moving_frames, 5);
    EXPECT_THAT(selected(), ElementsAre(Site{0, 1, 0}, Site{2, 1, 0}));
    click("↺ Counter-clockwise");
    press("shift+r");
    EXPECT_THAT(selected(), ElementsAre(Site{2, 0, 0}, Site{2, -2, 0}));
}

TEST_F(Panels, RotationSpinsARingAndCanUndoMovedContents) {
    open({"--panel", "rotation"});
    const ValueGrid before = state().document().channels[0].values;
    click("Move the cells' contents too");
    click("Ring +");
    ASSERT_EQ(selected().size(), 18);
    click("Step on");
    click("Step on");
    EXPECT_EQ(selected().back(), (Site{1, 2, 0}));
    EXPECT_THAT(lines(), Contains("ring 3, position 2 of 18"));
    for (const Hex cell : ring({}, 3)) {
        EXPECT_EQ(state().document().channels[0].values.get(in_layer(spin(cell, 2), 0)),
                  before.get(in_layer(cell, 0)));
    }
    press("ctrl+z");
    press("ctrl+z");
    EXPECT_TRUE(state().document().channels[0].values.changes_since(before).empty());
    EXPECT_EQ(selected().back(), (Site{3, 0, 0}));
}

TEST_F(Panels, RotationShowsWhySixtyDegreesFailsIn3D) {
    open({"--panel", "rotation"});
    const Site above{0, 0, 1}; // Cubic 1,1,0.
    apply(GoTo{above});
    EXPECT_THAT(lines(), Contains(HasSubstr("this B site lands on a C position")));
    click("Clockwise ↻");
    EXPECT_THAT(selected(), ElementsAre(above));
    click("Angle: 120°");
    click("Clockwise ↻");
    EXPECT_THAT(selected(), ElementsAre(Site{-1, 0, 1})); // Cubic 0,1,1.
    choose("Axis", "x: across square layers");
    click("Clockwise ↻");
    EXPECT_EQ(to_cubic(to_fcc(selected().at(0))), (Cubic{0, -1, 1}));
    EXPECT_EQ(state().slicing().active, 0);
    choose("Axis", "ad: along a straight row");
    click("Clockwise ↻");
    EXPECT_EQ(to_cubic(to_fcc(selected().at(0))), (Cubic{-1, 0, -1}));
}

TEST_F(Panels, StorageLinksTheBoardAndItsMemoryBothWays) {
    using Part = StorageDiagram::Part;
    open({"--panel", "storage"});
    const auto slot = [&](Part part, Coord index) {
        const Rect area = rect("Storage diagram");
        return area.low + StorageDiagram(state(), area.size, 1).center_of(part, index);
    };
    click("Radius −");
    EXPECT_THAT(lines(), IsSupersetOf({"25 slots = h × h, with h = 5", "6 slots (24.00%), beside 19 cells",
                                       "2, 2, in slot 12", "2, 1, -3"}));
    point(in_plane({-1, 1, 0}));
    EXPECT_EQ(focused_slot(state()), 7);
    EXPECT_THAT(lines(), Contains("1·5 + 2 + floor(1/2) = 7"));
    for (const Part part : {Part::board, Part::grid, Part::strip}) {
        point(slot(part, 22));
        EXPECT_EQ(state().hover().site, (Site{2, -1, 0}));
        point(slot(part, 0));
        EXPECT_THAT(lines(), Contains("Sample island  ·  Slot 0 is wasted"));
    }
    click("Layout: spiral");
    click("Bytes: 16");
    click(slot(Part::strip, 8));
    EXPECT_THAT(selected(), ElementsAre(Site{1, 1, 0}));
    EXPECT_THAT(lines(), IsSupersetOf({"1 + 3·2·1 + 1 = 8", "400", "304"}));

    click("Storage: 3D solid");
    EXPECT_THAT(lines(), Contains("32 slots (50.00%), beside 32 sites"));
    click("Layout: square layers");
    click(slot(Part::grid, 21));
    EXPECT_THAT(selected(), ElementsAre(Site{}));
    EXPECT_THAT(lines(), Contains("0 slots (0.00%), beside 32 sites"));
}

TEST_F(Panels, LatticesComparesRestacksAndMakesShapes) {
    open({"--panel", "lattices"});
    EXPECT_THAT(lines(), IsSupersetOf({"1.732", "1.528", "1.307", "1.414", "42", "44", "26", "18"}));
    choose("Shape", "pyramid");
    click("Replace the map with this shape");
    EXPECT_EQ(state().document().channels.at(0).values.size(), 25 + 16 + 9 + 4 + 1);
    EXPECT_EQ(state().slicing().family, Family::z);

    enter("Stacking word", "ABBC");
    EXPECT_THAT(lines(), Contains(HasSubstr("B follows itself")));
    EXPECT_TRUE(state().stacking().is_fcc());
    enter("Stacking word", "abcb");
    EXPECT_EQ(state().stacking().word(), "ABCB");
    EXPECT_EQ(state().slicing().family, Family::a);
    EXPECT_THAT(lines(), Contains(HasSubstr("needs the fcc stacking")));

    click("Stacking: fcc");
    click(rect("Shape size").low + rect("Shape size").size * glm::dvec2(0.97, 0.5));
    EXPECT_THAT(lines(), Contains(HasSubstr("too large")));
}

TEST_F(Panels, FitWithoutScrollingFromSmallToLargeWindows) {
    const std::map<std::string, std::string> last_controls{{"coordinates", "terrain"},
                                                           {"rotation", "Outer"},
                                                           {"storage", "hexmod worst"},
                                                           {"lattices", "Replace the map with this shape"}};
    for (const auto& [size, scale] : {std::pair{"1280x720", "1"}, std::pair{"2560x1440", "2"}}) {
        open({"--size", size, "--scale", scale});
        apply(ClickAt{View::plane, in_plane({2, 0, 0}) - rect("2D view").low, ClickMode::add});
        const glm::dvec2 window = app().window().framebuffer_size();
        for (const auto& [panel, last] : last_controls) {
            click("Panel: " + std::string(1, static_cast<char>(panel[0] - 'a' + 'A')) + panel.substr(1));
            EXPECT_LT(rect(last).low.y + rect(last).size.y,
                      rect("Panel splitter").low.y + rect("Panel splitter").size.y)
                << panel;
            for (const auto& [name, box] : app().last_output().controls) {
                EXPECT_TRUE(box.low.x >= 0 && box.low.x + box.size.x <= window.x) << name << " at " << size;
            }
        }
    }
}

TEST_F(Panels, LeaveTheViewsRoomAndTheModesInReachInSmallWindows) {
    for (const char* size : {"768x1024", "800x600", "1024x768"}) {
        open({"--size", size});
        const glm::dvec2 window = app().window().framebuffer_size();
        EXPECT_GT(rect("2D view").size.x, 220) << size;
        EXPECT_GT(rect("2D view").size.y, 220) << size;
        for (const char* name : {"Mode: Learn", "Convention"}) {
            EXPECT_LE(rect(name).low.x + rect(name).size.x, window.x) << name << " at " << size;
        }
    }
}

} // namespace
} // namespace hexscope::test
