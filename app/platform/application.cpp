#include "platform/application.hpp"

#include "figure/write_figure.hpp"

#include "scene/tile_sheet.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

namespace hexscope::platform {
namespace {

/// An action shows one frame later, and Dear ImGui takes up to two more to size what has changed.
constexpr int settling_frames = 4;

Coord volume_side_limit() {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_3D_TEXTURE_SIZE, &limit);
    return limit;
}

} // namespace

Application::Application(std::unique_ptr<Window> window, std::filesystem::path state_folder)
    : window_(std::move(window)), state_folder_(std::move(state_folder)), input_(*window_),
      workspace_(volume_side_limit(), state_folder_), frames_to_settle_(settling_frames) {
    workspace_.set_waker(glfwPostEmptyEvent);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false; // Blinking would keep an idle window drawing.
    ImGui_ImplGlfw_InitForOpenGL(window_->handle(), false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Application::~Application() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

bool Application::needs_frame() const {
    if (workspace_.jobs().has_news() || glfwWindowShouldClose(window_->handle()) == GLFW_TRUE) {
        return true;
    }
    return (frames_to_settle_ > 0 || !input_.empty() || workspace_.is_animating()) &&
           !window_->is_minimised();
}

bool Application::should_close() const { return workspace_.wants_to_quit(); }

void Application::poll_events() { glfwPollEvents(); }

void Application::wait_for_events() {
    constexpr double progress_interval = 0.08;
    if (workspace_.jobs().shown()) {
        glfwWaitEventsTimeout(progress_interval);
        frames_to_settle_ = 1;
    } else {
        glfwWaitEvents();
    }
}

void Application::update_style() {
    const bool light = workspace_.display().light_theme;
    constexpr double presenting_scale = 1.25;
    const double scale = window_->scale() * (workspace_.display().presenting ? presenting_scale : 1);
    if (scale != scale_) {
        fonts_.load(scale, render::texture_limit());
#if !HEXSCOPE_IMGUI_UPLOADS_FONTS
        if (scale_ != 0) {
            ImGui_ImplOpenGL3_DestroyFontsTexture();
            ImGui_ImplOpenGL3_CreateFontsTexture();
        }
#endif
        workspace_.apply(workspace::SetScale{scale});
    }
    if (scale != scale_ || light != styled_light_) {
        ui::apply_style(scene::theme(light), scale);
    }
    scale_ = scale;
    styled_light_ = light;
}

void Application::begin_frame() {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    // The interface works in framebuffer pixels, so that text is sharp and a pick is the pixel drawn.
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = ui::to_imgui(glm::max(window_->framebuffer_size(), 1));
    io.DisplayFramebufferScale = {1, 1};
    ui::compat::feed_pointer(input_.pointer());
    ImGui::NewFrame();
}

void Application::update_tile_sheet() {
    const Channel* channel = workspace_.editor().channel();
    if (workspace_.display().panel == workspace::Panel::paint && channel != nullptr &&
        channel->kind == ChannelKind::tile && channel->palette && channel->palette != sheet_palette_) {
        sheet_palette_ = channel->palette;
        const io::Image sheet = scene::tile_sheet(workspace_.document(), *sheet_palette_);
        tile_sheet_.allocate({sheet.width, sheet.height, 1}, sheet.pixels.data());
    }
}

void Application::draw_views() {
    if (workspace_.display().panel == workspace::Panel::game) {
        return;
    }
    if (workspace_.display().show_plane) {
        plane_pass_.draw(scene::plane_frame(workspace_, scale_), workspace_.colors());
    }
    if (workspace_.display().show_lattice && !workspace_.look().cubes) {
        lattice_pass_.draw(scene::lattice_frame(workspace_), workspace_.colors());
    }
}

void Application::take_requests() {
    if (const std::vector<std::string> dropped = input_.take_dropped_files(); !dropped.empty()) {
        workspace_.apply(workspace::OpenFile{dropped.front()});
    }
    if (glfwWindowShouldClose(window_->handle()) == GLFW_TRUE) {
        glfwSetWindowShouldClose(window_->handle(), GLFW_FALSE);
        // By way of its key, a field that is being typed in takes its text first.
        closes_by_key_ = ImGui::GetIO().WantTextInput && !window_->is_minimised() &&
                         workspace_.display().sheet != workspace::Sheet::scene;
        if (!closes_by_key_) {
            workspace_.apply(workspace::Quit{});
        }
        frames_to_settle_ = settling_frames;
        if (workspace_.question() && window_->is_minimised()) {
            glfwRestoreWindow(window_->handle());
        }
    }
}

void Application::draw(io::Image* capture) {
    update_tile_sheet();
    update_style();
    draw_views();
    std::vector<std::string> shortcuts = input_.deliver();
    if (std::exchange(closes_by_key_, false)) {
        shortcuts.emplace_back("Ctrl+Q");
    }
    begin_frame();
    output_ = main_window_.show(workspace_, {&fonts_, scale_, plane_pass_.pieces(), lattice_pass_.pieces(),
                                             tile_sheet_.id(), std::move(shortcuts)});
    ImGui::Render();

    render::begin_window(window_->framebuffer_size());
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    if (capture != nullptr) {
        *capture = render::read_window(window_->framebuffer_size());
    }
    glfwSwapBuffers(window_->handle());
}

void Application::apply_output() {
    for (const workspace::Action& action : output_.actions) {
        // A job's result may come in with any action, and must then be drawn.
        const std::uint64_t results = workspace_.jobs().results();
        workspace_.apply(action);
        frames_to_settle_ = results == workspace_.jobs().results() ? frames_to_settle_ : settling_frames;
    }
    if (const std::optional<workspace::ExportFigure> request = workspace_.take_figure()) {
        const auto& lesson = workspace_.course().lesson;
        workspace_.write_figure(request->path,
                                request->is_handout && lesson
                                    ? figure::draw_handout(*lesson, request->setup, request->path)
                                    : figure::draw_figure(workspace_, request->setup, request->path));
        frames_to_settle_ = settling_frames;
    }
}

void Application::frame(io::Image* capture) {
    const bool was_moving = workspace_.is_animating() || workspace_.jobs().has_news();
    frames_to_settle_ = input_.empty() && !was_moving ? std::max(frames_to_settle_ - 1, 0) : settling_frames;
    take_requests();
    window_->set_title((workspace_.draft().is_modified() ? "*" : "") + workspace_.title() + " - Hexscope");
    if (window_->is_minimised() && capture == nullptr) {
        // The views keep their size and nothing moves, but saves and autosaves go on.
        workspace_.apply(workspace::Advance{0});
        return;
    }
    draw(capture);
    apply_output();
    if (was_moving) {
        // Slow frames stretch the animation, so that it is never skipped.
        workspace_.apply(workspace::Advance{std::min(ImGui::GetIO().DeltaTime, 0.08F)});
    }
}

void Application::settle() {
    frames_to_settle_ = settling_frames;
    for (poll_events(); needs_frame() || workspace_.jobs().shown(); poll_events()) {
        needs_frame() ? frame() : wait_for_events();
    }
}

io::Image Application::screenshot() {
    settle();
    io::Image image;
    frame(&image);
    return image;
}

} // namespace hexscope::platform
