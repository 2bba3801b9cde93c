#include "app/window/real_window.hpp"

#include "app/whole_app.hpp"
#include "support/specimens.hpp"
#include "support/tiled_fixture.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <GLFW/glfw3.h>

#include <set>

namespace hexscope::test::monkey {
namespace {

template <typename Setter>
auto callback_of(GLFWwindow* window, Setter set) {
    const auto callback = set(window, nullptr);
    set(window, callback);
    return callback;
}

/// Calls the window's event callbacks, which is many times faster than going through the X server.
class Monkey : public RealWindow {
protected:
    template <typename Options>
    auto any_of(const Options& options) {
        return *std::next(std::begin(options), dice.between(0, std::ssize(options) - 1));
    }

    /// A move, a click, half a drag, a turn of the wheel or a key.
    void send_event() {
        GLFWwindow* window = glfwGetCurrentContext();
        const auto button = callback_of(window, glfwSetMouseButtonCallback);
        const int shift = dice.between(0, 7) == 0 ? GLFW_MOD_SHIFT : 0;
        const int which = any_of(std::array{0, 0, 0, 0, 0, 1, 2});
        const Coord kind = dice.between(0, 19);
        if (kind < 8) {
            const glm::dvec2 pixel = somewhere();
            callback_of(window, glfwSetCursorPosCallback)(window, pixel.x, pixel.y);
        } else if (kind < 14) {
            button(window, which, GLFW_PRESS, shift);
            button(window, which, GLFW_RELEASE, shift);
        } else if (kind < 16) {
            button(window, which, which == 0 ? GLFW_PRESS : GLFW_RELEASE, shift);
        } else if (kind < 17) {
            callback_of(window, glfwSetScrollCallback)(window, 0, dice.real(-3, 3));
        } else {
            press_a_key(window, dice.between(0, 4) == 0 ? GLFW_MOD_CONTROL | shift : shift);
        }
    }

    void draw_until_delivered() {
        do {
            // Filling pixels is nearly all the work, and OpenGL checks each call without it.
            ++frames % 50 == 0 ? glDisable(GL_RASTERIZER_DISCARD) : glEnable(GL_RASTERIZER_DISCARD);
            glfwPollEvents();
            app().frame();
            // It must not wander into anyone's files.
            if (std::exchange(has_shown_browser, state().saving().file_request().has_value()) &&
                has_shown_browser) {
                app().workspace().apply(CancelFileRequest{});
            }
        } while (app().window().has_input() || state().saving().file_request());
    }

    /// Gets past any question about the monkey's own work.
    void insist(const Action& action) {
        for (const Action& step : std::vector<Action>{ShowModal{}, action, SendReply{Reply::no}}) {
            app().workspace().apply(step);
        }
    }

    Dice dice;
    Coord frames = 0;
    bool has_shown_browser = false;

private:
    glm::dvec2 somewhere() {
        const Rect area = dice.between(0, 2) == 0 ? Rect{{100, 20}, {330, 300}}
                                                  : any_of(app().last_output().controls).second;
        return area.low + area.size * glm::dvec2{dice.real(0, 1), dice.real(0, 1)};
    }

    void press_a_key(GLFWwindow* window, int modifiers) {
        constexpr std::array named{GLFW_KEY_ESCAPE, GLFW_KEY_ENTER, GLFW_KEY_TAB,   GLFW_KEY_BACKSPACE,
                                   GLFW_KEY_DELETE, GLFW_KEY_LEFT,  GLFW_KEY_RIGHT, GLFW_KEY_UP,
                                   GLFW_KEY_DOWN,   GLFW_KEY_HOME,  GLFW_KEY_F1,    GLFW_KEY_F5};
        constexpr std::string_view printed = "ABCEFGIKLMNOPQRSTUVWXYZ 0123,-.[]";
        const int key = dice.between(0, 2) == 0 ? any_of(named) : any_of(printed);
        const auto callback = callback_of(window, glfwSetKeyCallback);
        callback(window, key, glfwGetKeyScancode(key), GLFW_PRESS, modifiers);
        if (key < GLFW_KEY_ESCAPE && (modifiers & GLFW_MOD_CONTROL) == 0) {
            callback_of(window, glfwSetCharCallback)(window, key);
        }
        callback(window, key, glfwGetKeyScancode(key), GLFW_RELEASE, 0);
    }
};

/// Something to open for each kind of input.
std::vector<Action> monkey_scenes(ScratchFolder& folder) {
    std::filesystem::copy(HEXSCOPE_SOURCE_DIR "/docs/examples", folder.path());
    std::vector<Action> scenes{OpenSample{},
                               OpenSampleLog{},
                               OpenFile{folder.path() / "battle.jsonl", true},
                               NewMap{{.shape = MapShape::rectangle, .width = 9, .height = 6, .layers = 2}},
                               MakeShape{{ShapeKind::pyramid, 4}},
                               OpenFile{folder.write("map.tmx", assorted_recipes()[0].text())},
                               OpenFile{folder.path() / "patrol.log", true}};
    for (const char* name : {"flood.jsonl", "costs.csv", "cell-pixels.csv"}) {
        scenes.emplace_back(OpenFile{folder.path() / name});
    }
    return scenes;
}

/// What brings up each panel, design tool, algorithm and lesson.
std::vector<Action> monkey_stops() {
    std::vector<Action> stops(4, OpenSampleTrace{});
    for (const Panel* panel : whole_catalog().panels) {
        stops.emplace_back(Display{.panel = panel});
    }
    for (const ToolRow& entry : tool_table()) {
        stops.emplace_back(UseTool{entry.tool});
    }
    for (const BuildRow& row : build_table()) {
        stops.emplace_back(UseBuildTool{row.tool});
    }
    stops.emplace_back(Walk{Site{0, 0, 1}});
    for (const AlgorithmRow& row : algorithm_table()) {
        stops.emplace_back(AlgorithmSetup{row.algorithm});
    }
    for (const Lesson& lesson : built_in_lessons()) {
        stops.emplace_back(StartLesson{shared(lesson), stops.size() % lesson.steps.size()});
    }
    stops.insert(stops.end(), {NewLesson{}, EditLesson{}, EditLesson{shared(built_in_lessons()[2]), 2},
                               EditLesson{}, ShowWelcome{true}, ShowModal{manual_modal}});
    return stops;
}

/// Assertions are on, Dear ImGui's too. `./dev monkey` makes the long run.
TEST_F(Monkey, SendsRandomEventsThroughEveryPanelAndTool) {
    const char* asked = std::getenv("HEXSCOPE_MONKEY_EVENTS");
    const Coord events = asked != nullptr ? *parse_whole(asked) : 1600;
    const Coord stay = events < 10'000 ? 20 : 100;
    ScratchFolder folder;
    const std::vector<Action> scenes = monkey_scenes(folder);
    const std::vector<Action> stops = monkey_stops();
    open({"--size", "640x360", "--scale", "0.5"});

    std::set<const Panel*> panels;
    std::set<EditTool> tools;
    std::set<Algorithm> algorithms;
    for (Coord sent = 0; sent < events; ++sent) {
        if (sent % stay == 0) {
            insist(dice.between(0, 1) == 0 ? any_of(scenes) : Action(Fit{}));
            app().workspace().finish_jobs();
            insist(stops[sent / stay % std::ssize(stops)]);
            panels.insert(state().display().panel);
            tools.insert(editor_of(state()).setup().tool);
            algorithms.insert(algorithm_tools(state()).setup().algorithm);
        }
        send_event();
        draw_until_delivered();
        ASSERT_EQ(glGetError(), GL_NO_ERROR) << "after " << sent << " events";
    }
    EXPECT_EQ(panels.size(), whole_catalog().panels.size());
    EXPECT_EQ(tools.size(), tool_table().size());
    EXPECT_EQ(algorithms.size(), algorithm_table().size());
}

} // namespace
} // namespace hexscope::test::monkey
