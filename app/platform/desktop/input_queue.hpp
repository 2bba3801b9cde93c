#pragma once

#include "widgets/feature_widgets.hpp"
#include "widgets/imgui_compat.hpp"

#include <glm/vec2.hpp>

#include <deque>
#include <set>
#include <string>
#include <utility>
#include <vector>

struct GLFWwindow;

namespace hexscope::app {

/// Hands the window's events to Dear ImGui in order, no faster than it can tell them apart. Polling instead
/// would lose a quick click, or put it where the mouse went afterwards, whenever a frame is slow.
class InputQueue {
public:
    /// Requires that no events are polled once it has gone.
    explicit InputQueue(GLFWwindow* handle);
    InputQueue(const InputQueue&) = delete;
    InputQueue& operator=(const InputQueue&) = delete;

    [[nodiscard]] bool empty() const { return events_.empty(); }

    /// Delivers one frame's worth. Returns the keys pressed, named as shortcuts are.
    std::vector<std::string> deliver(glm::dvec2 pixel_ratio, bool walks);

    [[nodiscard]] Steering steering() const;

    /// In framebuffer pixels.
    [[nodiscard]] const compat::PointerState& pointer() const { return pointer_; }

    std::vector<std::string> take_dropped_files() { return std::exchange(dropped_, {}); }

private:
    struct Event {
        enum class Kind { move, leave, button, scroll, key, character, redraw };

        Kind kind;
        glm::dvec2 amount{}; ///< A position or a scroll.
        int code = 0;
        int scancode = 0;
        int action = 0;
        int modifiers = 0;
        double seconds = 0;
    };

    static void push(GLFWwindow* window, Event event);

    /// True if the frame must see it before anything that follows.
    bool deliver_one(const Event& event, std::vector<std::string>& shortcuts);
    bool deliver_key(const Event& event, std::vector<std::string>& shortcuts);

    GLFWwindow* handle_;
    glm::dvec2 pixel_ratio_{1};
    bool walks_ = false;
    double last_press_seconds_ = -1;
    std::set<int> steering_keys_; ///< Those that are held.
    std::deque<Event> events_;
    compat::PointerState pointer_;
    std::vector<std::string> dropped_;
};

} // namespace hexscope::app
