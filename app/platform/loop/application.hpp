#pragma once

#include "cli/command_line.hpp"
#include "platform/loop/preferences.hpp"
#include "platform/window.hpp"
#include "render/lattice_pass.hpp"
#include "render/plane_pass.hpp"
#include "widgets/main_window.hpp"
#include <chrono>

namespace hexscope::app {

/// Joins the window, the workspace, the interface and the OpenGL passes, one frame at a time.
class Application {
public:
    /// Loads the map before it opens the window, so that a bad file is reported even without a display.
    static Result<std::unique_ptr<Application>> start(const WindowOptions& options, Console console,
                                                      FeatureWidgets widgets);

    Application(std::unique_ptr<Window> window, const Catalog& catalog, FeatureWidgets widgets,
                Platform platform);
    ~Application();
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] Window& window() { return *window_; }
    [[nodiscard]] const FrameOutput& last_output() const { return output_; }
    [[nodiscard]] const render::PlanePass& plane_pass() const { return graphics_->plane_pass; }
    [[nodiscard]] const render::LatticePass& lattice_pass() const { return graphics_->lattice_pass; }

    /// False once the picture has stopped changing and no input waits, and while the window is minimised.
    [[nodiscard]] bool needs_frame() const;

    /// Gives the jobs that have no thread their slices, and draws a frame if one is needed.
    void tick();

    /// The seconds until the next `tick`, if no event comes first. Empty while idle.
    [[nodiscard]] std::optional<double> due_in() const;

    /// Draws and shows one frame, then applies the actions that it produced.
    void frame(io::Image* capture = nullptr);

    /// Draws frames until none is needed.
    void settle();

    /// Keeps the size, splitters, theme and convention for the next window: those that this one has changed.
    void remember();

    /// For a lost context. The window must count as minimised until `renew_graphics`.
    void drop_graphics();

    /// Widgets keep textures, so they are replaced too.
    void renew_graphics(FeatureWidgets widgets);

    /// The settled window.
    io::Image screenshot();

private:
    struct Graphics {
        Graphics(); // Throws if the driver refuses a shader.

        render::PlanePass plane_pass;
        render::LatticePass lattice_pass;
        std::map<std::string, render::Texture> panel_images;
    };

    void take_requests();
    void draw(io::Image* capture);
    void apply_output();
    void update_style();
    void learn_characters();
    unsigned upload(const std::string& name, const io::Image& image);
    void draw_views();
    [[nodiscard]] Preferences preferences();

    std::unique_ptr<Window> window_; // First, so that the context outlives everything that uses it.

    Workspace workspace_;
    std::optional<Graphics> graphics_{std::in_place};
    Fonts fonts_;
    MainWindow main_window_;
    Preferences remembered_; ///< As this window read them, or last kept them.
    FrameOutput output_;
    double scale_ = 0;
    std::optional<bool> styled_light_;
    int frames_to_settle_ = 0;
    std::chrono::steady_clock::time_point frame_ended_;
    bool closes_by_key_ = false;
};

/// The milliseconds of each frame, in rising order, with the whole map in view and both cameras moving.
std::vector<double> time_frames(Application& application, Coord count);

} // namespace hexscope::app
