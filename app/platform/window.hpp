#pragma once

#include <hexscope/result.hpp>

#include <glm/vec2.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace hexscope::app {

struct Console;
struct Steering;
struct WindowOptions;
class Controls;
class Workspace;

/// The one window, with a current OpenGL 3.3 or WebGL 2 context and Dear ImGui set up for it.
class Window {
public:
    /// The size is in window pixels; without one it suits the screen. The error says what is missing.
    static Result<std::unique_ptr<Window>> open(std::optional<std::pair<int, int>> size,
                                                std::optional<double> scale);
    virtual ~Window() = default;

    [[nodiscard]] virtual std::pair<int, int> size() const = 0;
    [[nodiscard]] virtual glm::ivec2 framebuffer_size() const = 0;
    [[nodiscard]] virtual double scale() const = 0; ///< Framebuffer pixels to a point of text.
    [[nodiscard]] virtual bool is_minimised() const = 0;
    virtual void restore() = 0;
    virtual void set_title(const std::string& title) = 0;

    /// Calls `tick` until it returns false: after each event, and when `due_in` seconds have passed. In a
    /// browser it returns at once, and the calls come later.
    virtual void run(const std::function<bool()>& tick,
                     const std::function<std::optional<double>()>& due_in) = 0;
    static void wake(); ///< Counts as an event. For any thread.

    [[nodiscard]] virtual bool has_input() const = 0;
    virtual bool take_close_request() = 0;
    virtual std::vector<std::string> take_dropped_files() = 0;

    /// Hands Dear ImGui one frame's input. Returns the keys pressed, named as shortcuts are. While the user
    /// `walks`, the keys that steer are not among them.
    virtual std::vector<std::string> begin_frame(bool walks) = 0;
    [[nodiscard]] virtual Steering steering() const = 0;
    virtual void present() = 0;
    virtual void stop_waiting_for_display() {} ///< So that frames can be timed.

    /// Empty if the system must ask the user first. Ctrl+V is then pressed when it has an answer.
    [[nodiscard]] virtual std::optional<std::string> clipboard() = 0;
    virtual void set_clipboard(const std::string& text) = 0;

    /// Called every frame. Answers the workspace's file request, if it has one, with an action.
    virtual void pick_file(const Workspace& state, Controls& ui) = 0;
};

/// Opens the window and runs it until it is closed, or until its screenshot or timing is done.
Status run_window(const WindowOptions& options, Console console);

} // namespace hexscope::app
