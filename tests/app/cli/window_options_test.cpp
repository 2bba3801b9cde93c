#include "app/whole_app.hpp"
#include "support/typed.hpp"

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

TEST(WindowOptions, ReachTheWindow) {
    const auto options =
        type_command(
            "map.tmx --view 3D --panel storage --coords ODD_Q --size 1280x720 --scale 1.5 --theme light "
            "--style cells --slice z --color layer --print-picks --screenshot a.png --frame-times 9")
            .window.value();
    EXPECT_EQ(options.source.file, "map.tmx");
    EXPECT_EQ(options.view, ViewsShown::lattice);
    EXPECT_TRUE(options.light_theme.value() && options.print_picks);
    EXPECT_EQ(options.panel, &storage_panel);
    EXPECT_EQ(options.convention, &convention("odd-q"));
    EXPECT_EQ(options.size, std::pair(1280, 720));
    EXPECT_EQ(options.scale, 1.5);
    EXPECT_EQ(options.body, Body::cell);
    EXPECT_EQ(options.family, Family::z);
    EXPECT_EQ(options.color, "layer");
    EXPECT_EQ(options.screenshot, "a.png");
    EXPECT_EQ(options.timed_frames, 9);
    EXPECT_EQ(type_command("--shape caves --extent 9 --seed 4").window.value().source.shape,
              (Shape{ShapeKind::caves, 9, 4}));
    EXPECT_FALSE(type_command("").window.value().source.file);
    EXPECT_TRUE(type_command("-").window.value().watch);
    EXPECT_EQ(
        type_command("--lesson 5").window.value().first_action.value().get_if<StartLesson>()->lesson->name,
        "triplex");
    EXPECT_TRUE(is_refused("--watch", "name a file to follow"));
    EXPECT_TRUE(is_refused("--lesson knots", "choose from cubes"));
}

TEST(WindowOptions, BadOnesAreRefusedBeforeItOpens) {
    EXPECT_TRUE(is_refused("--view 4d", "choose from both, 2d, 3d"));
    EXPECT_TRUE(is_refused("--size 1280", "such as 1280x720"));
    EXPECT_TRUE(is_refused("--scale 9", "from 0.5 to 4"));
    EXPECT_TRUE(is_refused("--screenshot out.jpg", "must end in .png"));
    EXPECT_TRUE(is_refused("--frame-times 0", "out of range"));
    EXPECT_TRUE(is_refused("--lattice ABBA", "B follows itself"));
    EXPECT_TRUE(is_refused("--lattice hcp --slice x", "only fcc"));
    EXPECT_TRUE(is_refused("--lattice hcp --coords fcc", "only in the fcc stacking"));
    EXPECT_TRUE(is_refused("--shape ball --extent 100000", "too large"));
    EXPECT_TRUE(is_refused("--shape ball map.tmx", "not both"));
    EXPECT_TRUE(is_refused("--extent 3", "go with --shape"));
    EXPECT_TRUE(is_refused("a.tmx b.tmx", "expected one file"));
}

} // namespace
} // namespace hexscope::test
