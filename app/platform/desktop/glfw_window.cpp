#include "platform/desktop/glfw_window.hpp"

#include "platform/desktop/file_picker.hpp"
#include "platform/desktop/glfw_input.hpp"
#include "platform/window.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <glm/common.hpp>
#include <imgui_impl_glfw.h>

namespace hexscope::app {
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

class GlfwWindow final : public Window {
public:
    GlfwWindow(GLFWwindow* handle, std::optional<double> scale)
        : handle_(handle), forced_scale_(scale), input_(handle) {
        ImGui::CreateContext();
        ImGui_ImplGlfw_InitForOpenGL(handle, false);
    }

    ~GlfwWindow() override {
        ImGui_ImplGlfw_Shutdown();
        ImGui::DestroyContext();
        glfwTerminate();
    }

    [[nodiscard]] std::pair<int, int> size() const override {
        std::pair<int, int> size;
        glfwGetWindowSize(handle_, &size.first, &size.second);
        return size;
    }

    [[nodiscard]] glm::ivec2 framebuffer_size() const override {
        glm::ivec2 size;
        glfwGetFramebufferSize(handle_, &size.x, &size.y);
        return size;
    }

    [[nodiscard]] double scale() const override {
        float scale = 1;
        glfwGetWindowContentScale(handle_, &scale, nullptr);
        return forced_scale_.value_or(glm::clamp(scale, 0.5F, 4.0F));
    }

    [[nodiscard]] bool is_minimised() const override {
        const glm::ivec2 pixels = framebuffer_size();
        return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE || pixels.x == 0 || pixels.y == 0;
    }

    void set_title(const std::string& title) override {
        if (std::exchange(title_, title) != title) {
            glfwSetWindowTitle(handle_, title.c_str());
        }
    }

    void run(const std::function<bool()>& tick,
             const std::function<std::optional<double>()>& due_in) override {
        for (glfwPollEvents(); tick();) {
            const std::optional<double> seconds = due_in();
            !seconds ? glfwWaitEvents() : (*seconds > 0 ? glfwWaitEventsTimeout(*seconds) : glfwPollEvents());
        }
    }

    bool take_close_request() override {
        const bool is_asked = glfwWindowShouldClose(handle_) == GLFW_TRUE;
        glfwSetWindowShouldClose(handle_, GLFW_FALSE);
        return is_asked;
    }

    std::vector<std::string> begin_frame(bool walks) override {
        // A window's pixel is two of the framebuffer's on a Retina display.
        const glm::ivec2 units(size().first, size().second);
        std::vector<std::string> keys = input_.queue.deliver(
            glm::dvec2(glm::max(framebuffer_size(), 1)) / glm::dvec2(glm::max(units, 1)), walks);
        ImGui_ImplGlfw_NewFrame();
        compat::feed_pointer(input_.queue.pointer());
        return keys;
    }

    [[nodiscard]] Steering steering() const override { return input_.queue.steering(); }
    void restore() override { glfwRestoreWindow(handle_); }
    [[nodiscard]] bool has_input() const override { return !input_.queue.empty(); }
    std::vector<std::string> take_dropped_files() override { return std::exchange(input_.dropped_files, {}); }
    void present() override { glfwSwapBuffers(handle_); }
    void stop_waiting_for_display() override { glfwSwapInterval(0); }
    void set_clipboard(const std::string& text) override { glfwSetClipboardString(handle_, text.c_str()); }
    void pick_file(const Workspace& state, Controls& ui) override { picker_.show(state, ui); }

    [[nodiscard]] std::optional<std::string> clipboard() override {
        const char* text = glfwGetClipboardString(handle_);
        return text != nullptr ? text : "";
    }

private:
    GLFWwindow* handle_;
    std::optional<double> forced_scale_;
    std::string title_;
    GlfwInput input_;
    FilePicker picker_;
};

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

    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Hexscope");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "hexscope");
    const auto [width, height] = size.value_or(default_size(scale));
    GLFWwindow* handle = glfwCreateWindow(width, height, "Hexscope", nullptr, nullptr);
    if (handle == nullptr) {
        const std::string reason = glfw_reason();
        glfwTerminate();
        return Error{
            "the window needs OpenGL 3.3, which this display does not offer (" + reason +
            "). Update the graphics driver, or try Mesa's software one with LIBGL_ALWAYS_SOFTWARE=1"};
    }
    glfwMakeContextCurrent(handle);
    if (gladLoadGL(glfwGetProcAddress) == 0 || GLAD_GL_VERSION_3_3 == 0) {
        glfwTerminate();
        return Error{"the window needs OpenGL 3.3, and the graphics driver's could not be loaded"};
    }
    glfwSwapInterval(1);
    return std::unique_ptr<Window>(std::make_unique<GlfwWindow>(handle, scale));
}

void Window::wake() { glfwPostEmptyEvent(); }

} // namespace hexscope::app
