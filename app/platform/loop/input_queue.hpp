#pragma once

#include "widgets/feature_widgets.hpp"
#include "widgets/imgui_compat.hpp"

#include <glm/vec2.hpp>

#include <deque>
#include <set>
#include <string>
#include <vector>

namespace hexscope::app {

struct InputEvent {
    enum class Kind { move, leave, button, scroll, key, character, redraw };

    Kind kind;
    glm::dvec2 amount{}; ///< A position or a scroll.
    int code = 0;        ///< A button, a character, or a key's place: what a US keyboard has there.
    bool is_down = false;
    bool shift = false;
    bool control = false;
    double seconds = 0;

    // Of a key.
    std::string name{}; ///< As in a shortcut; empty if it is in none.
    bool is_repeat = false;
    bool is_command = false; ///< Ctrl is held, or on a Mac Command.
    bool is_editing = false; ///< It types nothing, as Enter and the arrows do not. Shift does not count.
    std::function<void()> tell_imgui{};

    [[nodiscard]] std::string shortcut() const {
        return std::string(is_command ? "Ctrl+" : "") + (shift ? "Shift+" : "") + name;
    }
};

/// Hands the window's events to Dear ImGui in order, no faster than it can tell them apart. Polling instead
/// would lose a quick click, or put it where the mouse went afterwards, whenever a frame is slow.
class InputQueue {
public:
    void push(InputEvent event) { events_.push_back(std::move(event)); }
    [[nodiscard]] bool empty() const { return events_.empty(); }

    /// Delivers one frame's worth. Returns the keys pressed, named as shortcuts are.
    std::vector<std::string> deliver(glm::dvec2 pixel_ratio, bool walks);

    [[nodiscard]] Steering steering() const;

    /// In framebuffer pixels.
    [[nodiscard]] const compat::PointerState& pointer() const { return pointer_; }

private:
    /// True if the frame must see it before anything that follows.
    bool deliver_one(const InputEvent& event, std::vector<std::string>& shortcuts);
    bool deliver_key(const InputEvent& event, std::vector<std::string>& shortcuts);
    [[nodiscard]] bool holds_button() const { return std::ranges::count(pointer_.buttons, true) > 0; }

    glm::dvec2 pixel_ratio_{1};
    bool walks_ = false;
    double last_press_seconds_ = -1;
    std::set<int> steering_keys_; ///< Those that are held.
    std::deque<InputEvent> events_;
    compat::PointerState pointer_;
};

} // namespace hexscope::app
