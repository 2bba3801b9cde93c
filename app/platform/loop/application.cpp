#include "platform/loop/application.hpp"

#include "widgets/imgui_compat.hpp"

#include <imgui_impl_opengl3.h>

namespace hexscope::app {
namespace {

/// An action shows one frame later, and Dear ImGui takes up to two more to size what has changed.
constexpr int settling_frames = 4;

constexpr double progress_interval = 0.08;

/// From the back of a room, only the share of the screen that text takes counts, so it grows with the window.
double presenting_scale(const Window& window) {
    const glm::dvec2 growth = glm::dvec2(window.framebuffer_size()) / glm::dvec2(1280, 720);
    return 1.25 *
           std::max(window.scale(), std::min(std::floor(8 * std::min(growth.x, growth.y) + 0.5) / 8, 3.0));
}

} // namespace

Application::Graphics::Graphics() = default;

Application::Application(std::unique_ptr<Window> window, const Catalog& catalog, FeatureWidgets widgets,
                         Platform platform)
    : window_(std::move(window)), workspace_(catalog, std::move(platform)), main_window_(std::move(widgets)),
      frames_to_settle_(settling_frames) {
    workspace_.jobs().set_waker(Window::wake);
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false; // Blinking would keep an idle window drawing.

    ImGui_ImplOpenGL3_Init(render::shader_version);
}

Application::~Application() { ImGui_ImplOpenGL3_Shutdown(); }

void Application::drop_graphics() {
    graphics_.reset();
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplOpenGL3_Init(render::shader_version);
}

void Application::renew_graphics(FeatureWidgets widgets) {
    graphics_.emplace();
    const Splitters splitters = main_window_.splitters();
    main_window_ = MainWindow(std::move(widgets));
    main_window_.splitters() = splitters;
    frames_to_settle_ = settling_frames;
}

bool Application::needs_frame() const {
    return workspace_.jobs().has_news() ||
           ((frames_to_settle_ > 0 || window_->has_input() || workspace_.is_animating()) &&
            !window_->is_minimised());
}

std::optional<double> Application::due_in() const {

    const std::optional<double> slice = workspace_.jobs().due_in();
    if (needs_frame()) {
        return 0;
    }
    return workspace_.jobs().shown() ? std::min(slice.value_or(progress_interval), progress_interval) : slice;
}

void Application::tick() {
    take_requests();
    workspace_.jobs().run_slices();
    // A frame after every slice would leave a job little of the time.
    const std::chrono::duration<double> since_frame = std::chrono::steady_clock::now() - frame_ended_;
    if (needs_frame() || (workspace_.jobs().shown() && since_frame.count() > 0.9 * progress_interval)) {
        frame();
        frame_ended_ = std::chrono::steady_clock::now();
    }
}

void Application::update_style() {
    const bool light = workspace_.display().light_theme;
    const double scale = workspace_.display().presenting ? presenting_scale(*window_) : window_->scale();
    if (scale != scale_ || fonts_.has_news()) {
        fonts_.load(scale, render::texture_limit());
#if !HEXSCOPE_IMGUI_UPLOADS_FONTS
        if (scale_ != 0) {
            ImGui_ImplOpenGL3_DestroyFontsTexture();
            ImGui_ImplOpenGL3_CreateFontsTexture();
        }
#endif
    }
    if (scale != scale_) {
        workspace_.apply(SetScale{scale});
    }
    if (scale != scale_ || light != styled_light_) {
        apply_style(theme(light), scale);
    }
    scale_ = scale;
    styled_light_ = light;
}

unsigned Application::upload(const std::string& name, const io::Image& image) {
    render::Texture& texture = graphics_->panel_images.try_emplace(name, GL_TEXTURE_2D).first->second;
    texture.allocate({image.width, image.height, 1}, image.pixels.data());
    return texture.id();
}

void Application::draw_views() {
    if (workspace_.display().panel->replaces_views) {
        return;
    }
    if (workspace_.display().show_plane) {
        graphics_->plane_pass.draw(plane_frame(workspace_, scale_), workspace_.colors());
    }
    if (workspace_.display().show_lattice && !workspace_.look().cubes) {
        graphics_->lattice_pass.draw(lattice_frame(workspace_, scale_), workspace_.colors());
    }
}

void Application::take_requests() {
    if (const std::vector<std::string> dropped = window_->take_dropped_files(); !dropped.empty()) {
        workspace_.apply(OpenFile{dropped.front()});
        frames_to_settle_ = settling_frames;
    }
    if (window_->take_close_request()) {
        // By way of its key, a field that is being typed in takes its text first.
        closes_by_key_ = ImGui::GetIO().WantTextInput && !window_->is_minimised();
        if (!closes_by_key_) {
            workspace_.apply(Quit{});
        }
        frames_to_settle_ = settling_frames;
        if (workspace_.prompt() && window_->is_minimised()) {
            window_->restore();
        }
    }
}

void Application::draw(io::Image* capture) {
    update_style();
    draw_views();
    ImGui_ImplOpenGL3_NewFrame();
    const bool walks = workspace_.views().orbit().walking && workspace_.settings().modal().empty() &&
                       !workspace_.prompt() && !workspace_.saving().file_request();
    std::vector<std::string> shortcuts = window_->begin_frame(walks);
    if (std::exchange(closes_by_key_, false)) {
        shortcuts.emplace_back("Ctrl+Q");
    }
    // The interface works in framebuffer pixels, so that text is sharp and a pick is the pixel drawn.
    ImGui::GetIO().DisplaySize = to_imgui(glm::max(window_->framebuffer_size(), 1));
    ImGui::GetIO().DisplayFramebufferScale = {1, 1};
    for (const ImWchar typed : ImGui::GetIO().InputQueueCharacters) {
        fonts_.learn(typed);
    }
    ImGui::NewFrame();
    output_ = main_window_.show(workspace_, {&fonts_, scale_, graphics_->plane_pass.pieces(),
                                             graphics_->lattice_pass.pieces(), std::move(shortcuts),
                                             std::bind_front(&Application::upload, this),
                                             std::bind_front(&Window::pick_file, window_.get())});
    learn_characters();
    ImGui::Render();

    render::begin_window(window_->framebuffer_size());
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    if (capture != nullptr) {
        *capture = render::read_window(window_->framebuffer_size());
    }
    window_->present();
}

void Application::learn_characters() {
    fonts_.learn(output_.rare_text);
    for (const std::string& line : output_.lines) {
        fonts_.learn(line);
    }
    for (const auto& [name, area] : output_.controls) {
        fonts_.learn(name);
    }
    frames_to_settle_ = fonts_.has_news() ? settling_frames : frames_to_settle_;
}

void Application::apply_output() {
    if (!output_.copied.empty()) {
        window_->set_clipboard(output_.copied);
    }
    for (Action& action : output_.actions) {
        if (auto* paste = action.get_if<PasteText>()) {
            const std::optional<std::string> text = window_->clipboard();
            if (!text) {
                continue;
            }
            paste->text = *text;
        }
        // A job's result may come in with any action, and must then be drawn.
        const std::uint64_t results = workspace_.jobs().results();
        workspace_.apply(action);
        frames_to_settle_ = results == workspace_.jobs().results() ? frames_to_settle_ : settling_frames;
    }
    if (workspace_.saving().draw_requested_figure() || workspace_.figure_preview().draw_requested()) {
        frames_to_settle_ = settling_frames;
    }
}

void Application::frame(io::Image* capture) {
    const bool was_moving = workspace_.is_animating() || workspace_.jobs().has_news();
    frames_to_settle_ =
        !window_->has_input() && !was_moving ? std::max(frames_to_settle_ - 1, 0) : settling_frames;
    window_->set_title((workspace_.map().is_modified() ? "*" : "") + workspace_.title() + " - Hexscope");
    if (window_->is_minimised() && capture == nullptr) {
        // The views keep their size and nothing moves, but saves and autosaves go on.
        workspace_.apply(Advance{0});
        return;
    }
    draw(capture);
    apply_output();
    if (workspace_.views().orbit().walking) {
        workspace_.apply(window_->steering());
    }
    if (was_moving || workspace_.views().is_gliding()) {
        // Slow frames stretch the animation, so that it is never skipped.
        workspace_.apply(Advance{std::min(ImGui::GetIO().DeltaTime, 0.08F)});
    }
}

void Application::settle() {
    frames_to_settle_ = settling_frames;
    const auto is_busy = [&] { return needs_frame() || workspace_.jobs().shown(); };
    // It ends only once a look at the events has found none.
    const auto tick_if_busy = [&] {
        const bool goes_on = is_busy();
        if (goes_on) {
            tick();
        }
        return goes_on;
    };
    window_->run(tick_if_busy, [&] { return is_busy() ? due_in() : 0; });
}

io::Image Application::screenshot() {
    settle();
    io::Image image;
    frame(&image);
    return image;
}

} // namespace hexscope::app
