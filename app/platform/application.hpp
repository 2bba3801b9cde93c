#pragma once

#include "cli/window_options.hpp"
#include "platform/input_queue.hpp"
#include "render/lattice_pass.hpp"
#include "render/plane_pass.hpp"
#include "ui/main_window.hpp"

namespace hexscope::platform {

/// Joins the window, the workspace, the interface and the OpenGL passes, one frame at a time.
class Application {
public:
    /// Loads the map before it opens the window, so that a bad file is reported even without a display.
    static Result<std::unique_ptr<Application>> start(const cli::WindowOptions& options,
                                                      cli::Console console);

    /// What outlasts the window goes in `state_folder`; with none, nothing does.
    Application(std::unique_ptr<Window> window, std::filesystem::path state_folder);
    ~Application();
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    [[nodiscard]] workspace::Workspace& workspace() { return workspace_; }
    [[nodiscard]] const Window& window() const { return *window_; }
    [[nodiscard]] const ui::FrameOutput& last_output() const { return output_; }
    [[nodiscard]] const render::PlanePass& plane_pass() const { return plane_pass_; }
    [[nodiscard]] const render::LatticePass& lattice_pass() const { return lattice_pass_; }

    /// False once the picture has stopped changing and no input waits, and while the window is minimised.
    [[nodiscard]] bool needs_frame() const;
    [[nodiscard]] bool has_input() const { return !input_.empty(); }
    [[nodiscard]] bool should_close() const;

    void poll_events();

    /// Sleeps until something happens.
    void wait_for_events();

    /// Draws and shows one frame, then applies the actions that it produced.
    void frame(io::Image* capture = nullptr);

    /// Draws frames until none is needed.
    void settle();

    /// Keeps the size, splitters, theme and convention for the next window.
    void remember();

    /// The settled window.
    io::Image screenshot();

private:
    void take_requests();
    void draw(io::Image* capture);
    void apply_output();
    void update_style();
    void update_tile_sheet();
    void begin_frame();
    void draw_views();

    std::unique_ptr<Window> window_; // First, so that the context outlives everything that uses it.
    std::filesystem::path state_folder_;
    InputQueue input_;
    workspace::Workspace workspace_;
    render::PlanePass plane_pass_;
    render::LatticePass lattice_pass_;
    render::Texture tile_sheet_{GL_TEXTURE_2D};
    std::shared_ptr<const Palette> sheet_palette_;
    ui::Fonts fonts_;
    ui::MainWindow main_window_;
    ui::FrameOutput output_;
    double scale_ = 0;
    std::optional<bool> styled_light_;
    int frames_to_settle_ = 0;
    bool closes_by_key_ = false;
};

} // namespace hexscope::platform
