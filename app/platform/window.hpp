#pragma once

#include <hexscope/result.hpp>

#include <glm/vec2.hpp>

#include <memory>
#include <optional>

struct GLFWwindow;

namespace hexscope::platform {

struct Screen {
    glm::ivec2 work_area{1440, 900}; ///< In the units of a window's size.
    float scale = 1;
    bool sizes_are_pixels = true; ///< As on X11 and Windows, but not on Wayland or macOS.
};

/// Of the first window. `scale` overrides the screen's.
std::pair<int, int> opening_size(const Screen& screen, std::optional<double> scale);

/// The one window, with a current OpenGL 3.3 context.
class Window {
public:
    /// The size is in window pixels; without one it suits the screen. The error says what is missing.
    static Result<std::unique_ptr<Window>> open(std::optional<std::pair<int, int>> size,
                                                std::optional<double> scale);

    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    [[nodiscard]] GLFWwindow* handle() const { return handle_; }

    [[nodiscard]] std::pair<int, int> size() const;
    [[nodiscard]] glm::ivec2 framebuffer_size() const;

    [[nodiscard]] bool is_minimised() const;

    /// Framebuffer pixels to a window pixel: 2 on a Retina display, 1 on X11 and Windows.
    [[nodiscard]] glm::dvec2 pixel_ratio() const;

    /// Framebuffer pixels to a point of text.
    [[nodiscard]] double scale() const;

    void set_title(const std::string& title);

private:
    Window() = default;

    GLFWwindow* handle_ = nullptr;
    std::optional<double> forced_scale_;
    std::string title_;
};

} // namespace hexscope::platform
