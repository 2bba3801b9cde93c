#include "platform/desktop/input_queue.hpp"

#include "widgets/style.hpp"

#include <GLFW/glfw3.h>
#include <glm/common.hpp>
#include <imgui_impl_glfw.h>

#include <algorithm>
#include <cctype>
#include <map>

namespace hexscope::app {
namespace {

#ifdef __APPLE__
constexpr int command_modifier = GLFW_MOD_SUPER;
#else
constexpr int command_modifier = GLFW_MOD_CONTROL;
#endif

/// By their place on the keyboard, whatever its layout.
const std::map<int, glm::ivec3> steering_ways{{GLFW_KEY_W, {0, 1, 0}},     {GLFW_KEY_A, {-1, 0, 0}},
                                              {GLFW_KEY_S, {0, -1, 0}},    {GLFW_KEY_D, {1, 0, 0}},
                                              {GLFW_KEY_SPACE, {0, 0, 1}}, {GLFW_KEY_C, {0, 0, -1}}};

/// Letters go by what the keyboard layout prints on them, and otherwise by their place.
std::string key_name(int key, int scancode) {
    switch (key) {
    case GLFW_KEY_ESCAPE: return "Escape";
    case GLFW_KEY_PAGE_UP:
    case GLFW_KEY_UP: return "Page Up";
    case GLFW_KEY_PAGE_DOWN:
    case GLFW_KEY_DOWN: return "Page Down";
    case GLFW_KEY_HOME: return "Home";
    case GLFW_KEY_LEFT: return "Left";
    case GLFW_KEY_RIGHT: return "Right";
    case GLFW_KEY_SPACE: return "Space";
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return "Enter";
    case GLFW_KEY_BACKSPACE:
    case GLFW_KEY_DELETE: return "Delete";
    case GLFW_KEY_F1: return "F1";
    case GLFW_KEY_F5: return "F5";
    default: break;
    }
    const char* printed = glfwGetKeyName(key, scancode);
    const bool is_letter = printed != nullptr && printed[0] >= 'a' && printed[0] <= 'z';
    const int code = is_letter ? std::toupper(printed[0]) : key;
    return code > ' ' && code <= ']' ? std::string(1, static_cast<char>(code)) : "";
}

/// X11 reports the modifiers as they were before the event, which is wrong for the modifier keys themselves.
int modifiers_after(int key, int action, int modifiers) {
    int own = 0;
    if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) {
        own = GLFW_MOD_SHIFT;
    } else if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL) {
        own = GLFW_MOD_CONTROL;
    }
    return action == GLFW_RELEASE ? modifiers & ~own : modifiers | own;
}

} // namespace

void InputQueue::push(GLFWwindow* window, Event event) {
    if (auto* queue = static_cast<InputQueue*>(glfwGetWindowUserPointer(window))) {
        queue->events_.push_back(event);
    }
}

InputQueue::InputQueue(GLFWwindow* handle) : handle_(handle) {
    using Kind = Event::Kind;

    glfwSetWindowUserPointer(handle, this);
    glfwSetCursorPosCallback(handle, [](GLFWwindow* w, double x, double y) {
        push(w, {Kind::move, {x, y}});
    });
    glfwSetCursorEnterCallback(handle, [](GLFWwindow* w, int entered) {
        push(w, {entered == GLFW_TRUE ? Kind::redraw : Kind::leave});
    });
    glfwSetMouseButtonCallback(handle, [](GLFWwindow* w, int button, int action, int modifiers) {
        push(w, {Kind::button, {}, button, 0, action, modifiers, glfwGetTime()});
    });
    glfwSetScrollCallback(handle, [](GLFWwindow* w, double x, double y) { push(w, {Kind::scroll, {x, y}}); });
    glfwSetKeyCallback(handle, [](GLFWwindow* w, int key, int scancode, int action, int modifiers) {
        push(w, {Kind::key, {}, key, scancode, action, modifiers_after(key, action, modifiers)});
    });
    glfwSetCharCallback(handle, [](GLFWwindow* w, unsigned code) {
        push(w, {Kind::character, {}, static_cast<int>(code)});
    });
    glfwSetWindowRefreshCallback(handle, [](GLFWwindow* w) { push(w, {Kind::redraw}); });
    glfwSetWindowIconifyCallback(handle, [](GLFWwindow* w, int) { push(w, {Kind::redraw}); });
    glfwSetFramebufferSizeCallback(handle, [](GLFWwindow* w, int, int) { push(w, {Kind::redraw}); });
    glfwSetWindowContentScaleCallback(handle, [](GLFWwindow* w, float, float) { push(w, {Kind::redraw}); });
    glfwSetDropCallback(handle, [](GLFWwindow* w, int count, const char** paths) {
        if (auto* queue = static_cast<InputQueue*>(glfwGetWindowUserPointer(w))) {
            queue->dropped_.assign(paths, paths + count);
        }
        push(w, {Kind::redraw});
    });
}

bool InputQueue::deliver_one(const Event& event, std::vector<std::string>& shortcuts) {
    using Kind = Event::Kind;

    if (event.kind == Kind::button || event.kind == Kind::key) {
        pointer_.shift = (event.modifiers & GLFW_MOD_SHIFT) != 0;
        pointer_.control = (event.modifiers & GLFW_MOD_CONTROL) != 0;
    }
    switch (event.kind) {
    case Kind::move: pointer_.position = to_imgui(glm::floor(event.amount * pixel_ratio_)); return false;
    case Kind::leave:
        if (std::count(pointer_.buttons.begin(), pointer_.buttons.end(), true) == 0) {
            pointer_.position = compat::PointerState{}.position;
        }
        return false;
    case Kind::button:
        // Dear ImGui would time a double-click by its frames, which may be slow.
        if (event.action == GLFW_PRESS) {
            const bool is_quick = event.seconds - std::exchange(last_press_seconds_, event.seconds) < 0.35;
            ImGui::GetIO().MouseDoubleClickTime = is_quick ? 60 : 0;
        }
        if (event.code < std::ssize(pointer_.buttons)) {
            pointer_.buttons[event.code] = event.action == GLFW_PRESS;
        }
        return true;
    case Kind::scroll:
        ImGui_ImplGlfw_ScrollCallback(handle_, event.amount.x, event.amount.y);
        return events_.empty() || events_.front().kind != Kind::scroll;
    case Kind::character: ImGui_ImplGlfw_CharCallback(handle_, event.code); return false;
    case Kind::redraw: return false;
    case Kind::key: break;
    }
    return deliver_key(event, shortcuts);
}

bool InputQueue::deliver_key(const Event& event, std::vector<std::string>& shortcuts) {
    const bool typing = ImGui::GetIO().WantTextInput;
    const bool commanded = (event.modifiers & command_modifier) != 0;
    const bool steers = walks_ && !typing && !commanded && steering_ways.contains(event.code);
    if (event.action == GLFW_RELEASE) {
        steering_keys_.erase(event.code);
    } else if (steers) {
        steering_keys_.insert(event.code);
    }
    const std::string name = steers ? "" : key_name(event.code, event.scancode);
    if (event.action != GLFW_RELEASE && !name.empty() && (event.modifiers & GLFW_MOD_ALT) == 0) {
        shortcuts.push_back(std::string(commanded ? "Ctrl+" : "") + (pointer_.shift ? "Shift+" : "") + name);
    }
    ImGui_ImplGlfw_KeyCallback(handle_, event.code, event.scancode, event.action, event.modifiers);
    // Typed text arrives as characters, so a frame can take any amount of it.
    return (!typing && !(steers && event.action == GLFW_REPEAT)) || commanded ||
           (event.code >= GLFW_KEY_ESCAPE && event.code != GLFW_KEY_LEFT_SHIFT);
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
    using Kind = Event::Kind;
    std::vector<std::string> shortcuts;
    bool moved = false;
    bool typed = false;
    while (!events_.empty()) {
        const Event event = events_.front();
        // A button acts where the mouse has come to rest, and Enter on the text typed before it.
        const bool is_editing_key =
            event.kind == Kind::key && event.code >= GLFW_KEY_ESCAPE && event.code != GLFW_KEY_LEFT_SHIFT;
        if ((moved && (event.kind == Kind::button || event.kind == Kind::key)) || (typed && is_editing_key)) {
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
