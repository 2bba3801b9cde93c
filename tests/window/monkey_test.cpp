#include "window/real_window.hpp"

#include "support/specimens.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <set>

namespace hexscope::test {
namespace {

using Monkey = RealWindow;

Coord number_from(const char* variable, Coord fallback) {
    const char* text = std::getenv(variable);
    return text != nullptr ? *parse_whole(text) : fallback;
}

/// Assertions are on, and the fixture asks OpenGL for errors. Set HEXSCOPE_MONKEY_EVENTS for a longer run.
TEST_F(Monkey, SendsRandomEventsThroughEveryPanel) {
    constexpr std::array keys{"Escape", "Return",      "space",  "Left",   "Right",  "Up",     "Down",
                              "Delete", "r",           "m",      "s",      "b",      "e",      "n",
                              "c",      "u",           "v",      "q",      "w",      "f",      "1",
                              "2",      "3",           "7",      "a",      "minus",  "F5",     "ctrl+z",
                              "ctrl+y", "ctrl+c",      "ctrl+x", "ctrl+v", "ctrl+a", "ctrl+k", "ctrl+l",
                              "ctrl+r", "bracketright"};
    constexpr std::array buttons{"click 1", "click 1", "click 1",     "click 3",
                                 "click 4", "click 5", "mousedown 1", "mouseup 1"};
    Dice dice;
    const auto any_of = [&](const auto& options) {
        return *std::next(options.begin(), dice.between(0, std::ssize(options) - 1));
    };
    open({"--size", "960x540", "--scale", "0.75"});
    const Coord events = number_from("HEXSCOPE_MONKEY_EVENTS", 900);
    std::set<workspace::Panel> visited;
    for (Coord sent = 0; sent < events; sent += 3) {
        if (sent % 60 == 0) {
            const auto panel = static_cast<workspace::Panel>(sent / 60 % std::ssize(workspace::panel_names));
            app().workspace().apply(workspace::Display{.panel = panel});
            visited.insert(state().display().panel);
        }
        const ui::Rect area = dice.between(0, 2) == 0 ? ui::Rect{{150, 30}, {520, 480}}
                                                      : any_of(app().last_output().controls).second;
        const glm::dvec2 pixel = area.low + area.size * glm::dvec2(dice.real(0, 1), dice.real(0, 1));
        send({glm::max(pixel, 0.0), any_of(buttons),
              std::string("key ") + (dice.between(0, 2) == 0 ? any_of(keys) : "Shift_L")});
        do {
            app().poll_events();
            app().frame();
            // It must not wander into anyone's files.
            if (state().browser()) {
                app().workspace().apply(workspace::CloseBrowser{});
            }
        } while (app().has_input());
        ASSERT_EQ(glGetError(), GL_NO_ERROR) << "after " << sent << " events";
    }
    EXPECT_EQ(visited.size(), workspace::panel_names.size());
}

} // namespace
} // namespace hexscope::test
