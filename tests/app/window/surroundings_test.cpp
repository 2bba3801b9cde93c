#include "app/window/real_window.hpp"

#include "support/tiled_fixture.hpp"
#include "support/x11/minimise.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/map/samples.hpp>

#include <GLFW/glfw3.h>

// Screens, drivers and folders that are less friendly than the usual ones.

namespace {

float monitor_scale = 1;

} // namespace

// Xvfb has one scale for ever, so this stands in for GLFW's function.
void glfwGetWindowContentScale(GLFWwindow* /*window*/, float* xscale, float* /*yscale*/) {
    *xscale = monitor_scale;
}

namespace hexscope::test {
namespace {

using Surroundings = RealWindow;

unsigned long window_id() { return std::stoul(run_program({"xdotool", "search", "--name", "Hexscope"}).out); }

TEST_F(Surroundings, EveryPanelSurvivesAWindowOfOnePixel) {
    open();
    const Rect view = rect("2D view");
    for (const int side : {1, 64}) {
        glfwSetWindowSize(glfwGetCurrentContext(), side, side);
        for (const Panel* panel : whole_catalog().panels) {
            apply(Display{.panel = panel});
            EXPECT_EQ(app().screenshot().width, side);
        }
    }
    glfwSetWindowSize(glfwGetCurrentContext(), 1280, 720);
    apply(Display{});
    EXPECT_EQ(rect("2D view").size, view.size);
    click(in_plane({-2, 1, 0}));
    EXPECT_THAT(selected(), testing::ElementsAre(Site{-2, 1, 0}));
}

TEST_F(Surroundings, AMinimisedWindowRestsFinishesItsSaveAndComesBackAsItWas) {
    const ScratchFolder folder;
    open();
    const io::Image before = app().screenshot();
    const unsigned long window = window_id();
    set_minimised(window, true);
    glfwPollEvents();
    apply(TurnSelection{1});
    EXPECT_TRUE(state().is_animating());
    EXPECT_FALSE(app().needs_frame());
    apply(SaveAs{folder.path() / "Sample island.hexmap"});
    EXPECT_EQ(state().map().path().parent_path(), folder.path());

    set_minimised(window, false);
    app().settle();
    EXPECT_FALSE(state().is_animating());
    click(in_plane({1, 1, 0}));
    click("Panel: Coordinates");
    point({300, 5});
    EXPECT_LT(share_unlike(app().screenshot(), before), 0.01);
}

TEST_F(Surroundings, AChangeOfDisplayScaleResizesTheTextAndKeepsPicksRight) {
    open({"--size", "1800x1100"});
    const double height = rect("Fit").size.y;
    for (const float scale : {2.0F, 1.0F}) {
        monitor_scale = scale;
        GLFWwindow* handle = glfwGetCurrentContext();
        const GLFWwindowcontentscalefun notify = glfwSetWindowContentScaleCallback(handle, nullptr);
        glfwSetWindowContentScaleCallback(handle, notify);
        notify(handle, scale, scale);
        EXPECT_TRUE(app().needs_frame());
        app().settle();
        EXPECT_EQ(rect("Fit").size.y, height * scale);
        const Site site{static_cast<Coord>(scale), -2, 0};
        click(in_plane(site));
        EXPECT_THAT(selected(), testing::ElementsAre(site));
    }
}

/// The least that OpenGL 3.3 promises.
void report_small_limits(GLenum name, GLint* value) {
    static const auto driver = reinterpret_cast<PFNGLGETINTEGERVPROC>(glfwGetProcAddress("glGetIntegerv"));
    driver(name, value);
    *value = name == GL_MAX_TEXTURE_SIZE ? 1024 : (name == GL_MAX_3D_TEXTURE_SIZE ? 256 : *value);
}

/// Of all 2D textures that there are, Dear ImGui's included.
GLint longest_texture_side() {
    GLint longest = 0;
    for (GLuint texture = 1; texture < 200; ++texture) {
        if (glIsTexture(texture) == GL_FALSE) {
            continue;
        }
        glBindTexture(GL_TEXTURE_2D, texture);
        const bool is_flat = glGetError() == GL_NO_ERROR;
        for (const GLenum side : {GL_TEXTURE_WIDTH, GL_TEXTURE_HEIGHT}) {
            GLint texels = 0;
            glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, side, &texels);
            longest = std::max(longest, is_flat ? texels : 0);
        }
    }
    return longest;
}

TEST_F(Surroundings, ATextureLimitOf1024GivesTheSamePictures) {
    const auto pictures = [](bool is_limited) {
        std::unique_ptr<Window> window = *Window::open(std::pair{2400, 1300}, 2.0);
        glad_glGetIntegerv = is_limited ? report_small_limits : glad_glGetIntegerv;
        Application shown(std::move(window), whole_catalog(), all_widgets(), {});
        shown.workspace().opening().open_sample(sample_island());
        std::vector<io::Image> taken;
        for (const bool is_plane : {true, false}) {
            shown.workspace().apply(Display{is_plane, !is_plane});
            taken.push_back(shown.screenshot());
        }
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
        EXPECT_EQ(shown.plane_pass().pieces().size(), is_limited ? 4U : 1U);
        EXPECT_EQ(longest_texture_side() <= 1024, is_limited);
        return taken;
    };
    const std::vector<io::Image> usual = pictures(false);
    const std::vector<io::Image> limited = pictures(true);
    // Only the text may differ, by being rasterised more coarsely.
    EXPECT_LT(share_unlike(limited[0], usual[0], 8), 0.05);
    EXPECT_LT(share_unlike(limited[1], usual[1], 8), 0.05);
}

TEST_F(Surroundings, AHomeThatCannotBeWrittenCostsOnlyWhatIsRemembered) {
    // Permissions would not stop root, but nobody can make a folder inside a file.
    ScratchFolder folder;
    setenv("XDG_STATE_HOME", folder.write("home", "").c_str(), 1);
    open();
    press("b");
    click(in_plane({0, 0, 0}));
    while (!state().notice()) {
        glfwWaitEvents();
        app().settle();
    }
    EXPECT_THAT(lines(), testing::Contains(testing::HasSubstr("Autosave is not working")));
    apply(SaveAs{folder.path() / "kept.hexmap"});
    EXPECT_FALSE(state().map().is_modified());
    app().remember();
    open({(folder.path() / "kept.hexmap").string()});
    EXPECT_EQ(state().title(), "kept.hexmap");
}

TEST_F(Surroundings, PathsWithSpacesAndAccentsAreSavedListedAndReopened) {
    ScratchFolder folder;
    const std::filesystem::path maps = folder.write("mes cartes é/Карта", "").parent_path();
    setenv("XDG_STATE_HOME", (maps / "état d'été").c_str(), 1);
    open();
    press("ctrl+o");
    enter("Path", folder.path().string());
    click("Entry: mes cartes é");
    EXPECT_EQ(state().saving().file_request().value().folder, canonical(maps));
    press("Escape");
    apply(NewMap{{.width = 5, .height = 4}});
    apply(SaveAs{maps / "île nº 1.tmx"});

    open();
    click("File menu");
    click("Open recent");
    click("Recent: île nº 1.tmx");
    EXPECT_EQ(state().title(), "île nº 1.tmx");
    EXPECT_EQ(state().document().channels.at(0).values.size(), 20);
    EXPECT_FALSE(state().notice()) << "its tileset's image was not found";
}

} // namespace
} // namespace hexscope::test
