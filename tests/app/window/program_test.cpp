#include "app/window/real_window.hpp"

#include <hexscope/map/samples.hpp>
#include <hexscope/notation/cell_text.hpp>

// The built program, from outside.

namespace hexscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Program, PrintsEachPickAtOnce) {
    const VirtualDisplay display;
    ScratchFolder folder;
    const std::string map =
        folder.write("one.tmx", R"(<map orientation="hexagonal" infinite="1"><layer name="a">
<data encoding="csv"><chunk x="-7" y="5" width="1" height="1">1</chunk></data></layer></map>)");
    for (const char* view : {"2d", "3d"}) {
        const Process program({HEXSCOPE_PROGRAM, map, "--view", view, "--size", "1280x720", "--print-picks"});
        // The title names the map from the first frame on.
        const Finished found = run_program({"xdotool", "search", "--sync", "--name", "one.tmx - Hexscope"});
        const std::string window = split_lines(found.out).at(0);
        run_program({"xdotool", "mousemove", "--window", window, "552", "364", "click", "1"});
        EXPECT_THAT(program.wait_for_lines(1), ElementsAre("-7,5")) << view;
    }
}

TEST(Program, SavesAScreenshotAndTimesFrames) {
    const VirtualDisplay display;
    const ScratchFolder folder;
    const std::string picture = folder.path() / "window.png";
    const Finished done =
        run_program({HEXSCOPE_PROGRAM, "--size", "900x500", "--screenshot", picture, "--frame-times", "3"});
    ASSERT_EQ(done.exit_code, 0) << done.err;
    EXPECT_GT(*parse_real(split_lines(done.out).back()), 0);
    const io::Image image = *io::read_image(picture);
    EXPECT_EQ(std::pair(image.width, image.height), std::pair(900, 500));
    const Document sample = sample_settled_island();
    const Color forest = sample.channels[0].color(sample.channels[0].values.get({2, -1, 0}));
    EXPECT_GT(std::count(image.pixels.begin(), image.pixels.end(), forest), 1000);
}

TEST(Program, SaysWhenThereIsNoDisplay) {
    const Finished done = run_program({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", HEXSCOPE_PROGRAM});
    EXPECT_EQ(done.exit_code, 2);
    EXPECT_THAT(done.err, HasSubstr("there is no display"));
}

TEST(Program, SaysWhenOpenGLIsTooOld) {
    const VirtualDisplay display;
    const Finished done = run_program({"env", "LIBGL_ALWAYS_SOFTWARE=1", "MESA_GL_VERSION_OVERRIDE=2.1",
                                       HEXSCOPE_PROGRAM, "--frame-times", "1"});
    EXPECT_EQ(done.exit_code, 2);
    EXPECT_THAT(done.err, HasSubstr("needs OpenGL 3.3"));
}

} // namespace
} // namespace hexscope::test
