#include "platform/desktop/glfw_input.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include <cctype>

namespace hexscope::app {
namespace {

#ifdef __APPLE__
constexpr int command_modifier = GLFW_MOD_SUPER;
#else
constexpr int command_modifier = GLFW_MOD_CONTROL;
#endif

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

GlfwInput& input_of(GLFWwindow* window) { return *static_cast<GlfwInput*>(glfwGetWindowUserPointer(window)); }

void push(GLFWwindow* window, InputEvent event) { input_of(window).queue.push(std::move(event)); }

InputEvent press_event(InputEvent::Kind kind, int code, int action, int modifiers) {
    return {.kind = kind,
            .code = code,
            .is_down = action != GLFW_RELEASE,
            .shift = (modifiers & GLFW_MOD_SHIFT) != 0,
            .control = (modifiers & GLFW_MOD_CONTROL) != 0,
            .seconds = glfwGetTime()};
}

void take_key(GLFWwindow* window, int key, int scancode, int action, int reported_modifiers) {
    const int modifiers = modifiers_after(key, action, reported_modifiers);
    InputEvent event = press_event(InputEvent::Kind::key, key, action, modifiers);
    event.name = (modifiers & GLFW_MOD_ALT) == 0 ? key_name(key, scancode) : "";
    event.is_repeat = action == GLFW_REPEAT;
    event.is_command = (modifiers & command_modifier) != 0;
    event.is_editing = key >= GLFW_KEY_ESCAPE && key != GLFW_KEY_LEFT_SHIFT;
    event.tell_imgui = [=] { ImGui_ImplGlfw_KeyCallback(window, key, scancode, action, modifiers); };
    push(window, std::move(event));
}

} // namespace

GlfwInput::GlfwInput(GLFWwindow* handle) {
    using Kind = InputEvent::Kind;

    glfwSetWindowUserPointer(handle, this);
    glfwSetKeyCallback(handle, take_key);
    glfwSetCursorPosCallback(handle, [](GLFWwindow* w, double x, double y) {
        push(w, {Kind::move, {x, y}});
    });
    glfwSetCursorEnterCallback(handle, [](GLFWwindow* w, int entered) {
        push(w, {entered == GLFW_TRUE ? Kind::redraw : Kind::leave});
    });
    glfwSetMouseButtonCallback(handle, [](GLFWwindow* w, int button, int action, int modifiers) {
        push(w, press_event(Kind::button, button, action, modifiers));
    });
    glfwSetScrollCallback(handle, [](GLFWwindow* w, double x, double y) { push(w, {Kind::scroll, {x, y}}); });
    glfwSetCharCallback(handle, [](GLFWwindow* w, unsigned code) {
        push(w, {Kind::character, {}, static_cast<int>(code)});
    });
    glfwSetWindowRefreshCallback(handle, [](GLFWwindow* w) { push(w, {Kind::redraw}); });
    glfwSetWindowIconifyCallback(handle, [](GLFWwindow* w, int) { push(w, {Kind::redraw}); });
    glfwSetFramebufferSizeCallback(handle, [](GLFWwindow* w, int, int) { push(w, {Kind::redraw}); });
    glfwSetWindowContentScaleCallback(handle, [](GLFWwindow* w, float, float) { push(w, {Kind::redraw}); });
    glfwSetDropCallback(handle, [](GLFWwindow* w, int count, const char** paths) {
        input_of(w).dropped_files.assign(paths, paths + count);
        push(w, {Kind::redraw});
    });
}

} // namespace hexscope::app
