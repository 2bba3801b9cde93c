#include "platform/loop/input_queue.hpp"

#include "widgets/style.hpp"

#include <glm/common.hpp>

#include <map>

namespace hexscope::app {
namespace {

/// By their place on the keyboard, whatever its layout.
const std::map<int, glm::ivec3> steering_ways{{'W', {0, 1, 0}}, {'A', {-1, 0, 0}}, {'S', {0, -1, 0}},
                                              {'D', {1, 0, 0}}, {' ', {0, 0, 1}},  {'C', {0, 0, -1}}};

} // namespace

bool InputQueue::deliver_one(const InputEvent& event, std::vector<std::string>& shortcuts) {
    using Kind = InputEvent::Kind;

    if (event.kind == Kind::button || event.kind == Kind::key) {
        pointer_.shift = event.shift;
        pointer_.control = event.control;
    }
    switch (event.kind) {
    case Kind::move: pointer_.position = to_imgui(glm::floor(event.amount * pixel_ratio_)); return false;
    case Kind::leave:
        pointer_.position = holds_button() ? pointer_.position : compat::PointerState{}.position;
        return false;
    case Kind::button:
        // Dear ImGui would time a double-click by its frames, which may be slow.
        if (event.is_down) {
            const bool is_quick = event.seconds - std::exchange(last_press_seconds_, event.seconds) < 0.35;
            ImGui::GetIO().MouseDoubleClickTime = is_quick ? 60 : 0;
        }
        if (event.code < std::ssize(pointer_.buttons)) {
            pointer_.buttons[event.code] = event.is_down;
        }
        return true;
    case Kind::scroll:
        compat::feed_wheel(to_imgui(event.amount));
        // A pinch holds the middle button, and moves between any two scrolls.
        return events_.empty() || (events_.front().kind != Kind::scroll &&
                                   !(pointer_.buttons[2] && events_.front().kind == Kind::move));
    case Kind::character: ImGui::GetIO().AddInputCharacter(event.code); return false;
    case Kind::redraw: return false;
    case Kind::key: break;
    }
    return deliver_key(event, shortcuts);
}

bool InputQueue::deliver_key(const InputEvent& event, std::vector<std::string>& shortcuts) {
    const bool typing = ImGui::GetIO().WantTextInput;
    const bool steers = walks_ && !typing && !event.is_command && steering_ways.contains(event.code);
    if (!event.is_down) {
        steering_keys_.erase(event.code);
    } else if (steers) {
        steering_keys_.insert(event.code);
    } else if (!event.name.empty()) {
        shortcuts.push_back(event.shortcut());
    }
    event.tell_imgui();
    // Typed text arrives as characters, so a frame can take any amount of it.
    return (!typing && !(steers && event.is_repeat)) || event.is_command || event.is_editing;
}

Steering InputQueue::steering() const {
    Steering held{.runs = pointer_.shift};
    for (const int key : steering_keys_) {
        held.way += steering_ways.at(key);
    }
    return held;
}

std::vector<std::string> InputQueue::deliver(glm::dvec2 pixel_ratio, bool walks) {
    walks_ = walks;
    pixel_ratio_ = pixel_ratio;
    using Kind = InputEvent::Kind;
    std::vector<std::string> shortcuts;
    bool moved = false;
    bool typed = false;
    while (!events_.empty()) {
        const InputEvent event = events_.front();
        // A button acts where the mouse has come to rest, and Enter on the text typed before it.
        if ((moved && (event.kind == Kind::button || event.kind == Kind::key)) ||
            (typed && event.is_editing)) {
            break;
        }
        events_.pop_front();
        moved = moved || event.kind == Kind::move;
        typed = typed || event.kind == Kind::character;
        if (deliver_one(event, shortcuts)) {
            break;
        }
    }
    return shortcuts;
}

} // namespace hexscope::app
