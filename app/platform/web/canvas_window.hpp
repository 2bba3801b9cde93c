#pragma once

#include "platform/loop/input_queue.hpp"
#include "platform/web/page_files.hpp"
#include "platform/window.hpp"

namespace hexscope::app {

/// The page's canvas. The page calls `tick` and fills the queue.
class CanvasWindow final : public Window {
public:
    CanvasWindow();
    ~CanvasWindow() override;

    [[nodiscard]] std::pair<int, int> size() const override { return {}; } // The browser chooses it.
    [[nodiscard]] glm::ivec2 framebuffer_size() const override;
    [[nodiscard]] double scale() const override;
    [[nodiscard]] bool is_minimised() const override;
    void restore() override {}
    void set_title(const std::string& title) override;
    void run(const std::function<bool()>& tick,
             const std::function<std::optional<double>()>& due_in) override;

    [[nodiscard]] bool has_input() const override { return !input.empty(); }
    bool take_close_request() override { return false; }
    std::vector<std::string> take_dropped_files() override { return {}; } // `files` takes them.
    std::vector<std::string> begin_frame(bool walks) override;
    [[nodiscard]] Steering steering() const override { return input.steering(); }
    void present() override;

    [[nodiscard]] std::optional<std::string> clipboard() override;
    void set_clipboard(const std::string& text) override;
    void pick_file(const Workspace& state, Controls& ui) override { files.show(state, ui); }

    /// Returns the seconds until the next is due, or -1 while idle.
    double tick();

    InputQueue input;
    PageFiles files;

private:
    std::function<bool()> tick_;
    std::function<std::optional<double>()> due_in_;
    std::string pasted_;
    double last_frame_seconds_ = 0;
};

} // namespace hexscope::app
