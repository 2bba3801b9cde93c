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

/// Elsewhere a window's size is in points, and its framebuffer grows with the display's scale by itself.
bool sizes_are_pixels() {
#ifdef __APPLE__
    return false;
#elif GLFW_VERSION_MAJOR * 100 + GLFW_VERSION_MINOR >= 304
    return glfwGetPlatform() != GLFW_PLATFORM_WAYLAND;
#else
    // Before 3.4 each build of the library serves one platform, and names it only here.
    return std::string_view(glfwGetVersionString()).find("Wayland") == std::string_view::npos;
#endif
}

std::pair<int, int> default_size(std::optional<double> scale) {
    Screen screen{.sizes_are_pixels = sizes_are_pixels()};
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.work_area.x, &screen.work_area.y);
        glfwGetMonitorContentScale(monitor, &screen.scale, nullptr);
    }
    return opening_size(screen, scale);
}

} // namespace

std::pair<int, int> opening_size(const Screen& screen, std::optional<double> scale) {
    const double pixels_a_unit = screen.sizes_are_pixels ? 1 : std::max(screen.scale, 1.0F);
    const glm::dvec2 wanted = glm::dvec2(1440, 840) * scale.value_or(screen.scale) / pixels_a_unit;
    const glm::ivec2 size = glm::min(glm::ivec2(wanted), glm::max(screen.work_area, 320));
    return {size.x, size.y};
}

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
