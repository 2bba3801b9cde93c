#include "platform/window.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <glm/common.hpp>

namespace hexscope::platform {
namespace {

std::string glfw_reason() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

std::pair<int, int> default_size(std::optional<double> scale) {
    glm::ivec2 screen{1440, 900};
    float monitor_scale = 1;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.x, &screen.y);
#ifndef __APPLE__ // There the framebuffer grows instead.
        glfwGetMonitorContentScale(monitor, &monitor_scale, nullptr);
#endif
    }
    const glm::ivec2 size =
        glm::min(glm::ivec2(glm::dvec2(1440, 840) * scale.value_or(monitor_scale)), glm::max(screen, 320));
    return {size.x, size.y};
}

} // namespace

Result<std::unique_ptr<Window>> Window::open(std::optional<std::pair<int, int>> size,
                                             std::optional<double> scale) {
    if (glfwInit() == GLFW_FALSE) {
        return Error{"there is no display to open a window on (" + glfw_reason() +
                     "). The commands in --help need none; for a picture, run: xvfb-run hexscope "
                     "--screenshot out.png"};
    }
    std::unique_ptr<Window> window(new Window);
    window->forced_scale_ = scale;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Hexscope");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "hexscope");
    const auto [width, height] = size.value_or(default_size(scale));
    window->handle_ = glfwCreateWindow(width, height, "Hexscope", nullptr, nullptr);
    if (window->handle_ == nullptr) {
        return Error{
            "the window needs OpenGL 3.3, which this display does not offer (" + glfw_reason() +
            "). Update the graphics driver, or try Mesa's software one with LIBGL_ALWAYS_SOFTWARE=1"};
    }
    glfwMakeContextCurrent(window->handle_);
    if (gladLoadGL(glfwGetProcAddress) == 0 || GLAD_GL_VERSION_3_3 == 0) {
        return Error{"the window needs OpenGL 3.3, and the graphics driver's could not be loaded"};
    }
    glfwSwapInterval(1);
    return window;
}

Window::~Window() { glfwTerminate(); }

glm::ivec2 Window::framebuffer_size() const {
    glm::ivec2 size;
    glfwGetFramebufferSize(handle_, &size.x, &size.y);
    return size;
}

std::pair<int, int> Window::size() const {
    std::pair<int, int> size;
    glfwGetWindowSize(handle_, &size.first, &size.second);
    return size;
}

bool Window::is_minimised() const {
    const glm::ivec2 pixels = framebuffer_size();
    return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE || pixels.x == 0 || pixels.y == 0;
}

glm::dvec2 Window::pixel_ratio() const {
    const glm::ivec2 size(this->size().first, this->size().second);
    return glm::dvec2(glm::max(framebuffer_size(), 1)) / glm::dvec2(glm::max(size, 1));
}

double Window::scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return forced_scale_.value_or(glm::clamp(scale, 0.5F, 4.0F));
}

void Window::set_title(const std::string& title) {
    if (title != title_) {
        title_ = title;
        glfwSetWindowTitle(handle_, title_.c_str());
    }
}

} // namespace hexscope::platform
