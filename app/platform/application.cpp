#include "platform/application.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

namespace hexscope::platform {
namespace {

/// An action shows one frame later, and Dear ImGui takes up to two more to size what has changed.
constexpr int settling_frames = 4;

Coord texture_side_limit() {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_3D_TEXTURE_SIZE, &limit);
    return limit;
}

void apply_options(const cli::WindowOptions& options, std::optional<Coloring> coloring,
                   workspace::Workspace& state) {
    workspace::Display display = state.display();
    display.show_plane = options.show_plane;
    display.show_lattice = options.show_lattice;
    display.panel = static_cast<workspace::Panel>(options.panel);
    display.convention = options.convention != nullptr ? options.convention : display.convention;
    display.light_theme = options.light_theme;
    state.apply(display);
    workspace::Look look = state.look();
    look.body = options.body;
    look.coloring = coloring.value_or(look.coloring);
    state.apply(look);
    workspace::Slicing slicing = state.slicing();
    slicing.family = options.family.value_or(slicing.family);
    state.apply(slicing);
}

} // namespace

Result<std::unique_ptr<Application>> Application::start(const cli::WindowOptions& options,
                                                        cli::Console console) {
    HEXSCOPE_TRY(map, cli::load(options.source, console));
    std::optional<Coloring> coloring;
    if (options.color) {
        HEXSCOPE_TRY(named, find_coloring(*options.color, map.document));
        coloring = named;
    }
    HEXSCOPE_TRY(window, Window::open(options.size, options.scale));
    auto application = std::make_unique<Application>(std::move(window));
    workspace::Workspace& state = application->workspace_;
    if (options.source.file) {
        state.open(std::move(map), options.source.file->filename().string());
    } else if (options.source.shape) {
        state.open_shape(std::move(map.document), *options.source.shape);
    } else {
        state.open_sample(std::move(map.document));
    }
    apply_options(options, coloring, state);
    return application;
}

Application::Application(std::unique_ptr<Window> window)
    : window_(std::move(window)), input_(*window_), workspace_(texture_side_limit()),
      frames_to_settle_(settling_frames) {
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
    return frames_to_settle_ > 0 || !input_.empty() || workspace_.motion();
}

bool Application::should_close() const {
    return workspace_.wants_to_quit() || glfwWindowShouldClose(window_->handle()) == GLFW_TRUE;
}

void Application::poll_events() { glfwPollEvents(); }

void Application::wait_for_events() { glfwWaitEvents(); }

void Application::update_style() {
    const bool light = workspace_.display().light_theme;
    const double scale = window_->scale();
    if (scale != scale_) {
        fonts_.load(scale);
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

void Application::draw_views() {
    if (workspace_.display().show_plane) {
        plane_pass_.draw(scene::plane_frame(workspace_, scale_), workspace_.colors());
    }
    if (workspace_.display().show_lattice) {
        lattice_pass_.draw(scene::lattice_frame(workspace_), workspace_.colors());
    }
}

void Application::frame(io::Image* capture) {
    const bool was_moving = workspace_.motion().has_value();
    frames_to_settle_ = input_.empty() && !was_moving ? std::max(frames_to_settle_ - 1, 0) : settling_frames;
    if (const std::vector<std::string> dropped = input_.take_dropped_files(); !dropped.empty()) {
        workspace_.apply(workspace::OpenFile{dropped.front()});
    }
    window_->set_title(workspace_.title() + (workspace_.history().can_undo() ? " (edited)" : "") +
                       " - Hexscope");
    update_style();
    std::vector<std::string> shortcuts = input_.deliver();
    begin_frame();
    output_ = main_window_.show(
        workspace_, {&fonts_, scale_, plane_pass_.texture(), lattice_pass_.texture(), std::move(shortcuts)});
    ImGui::Render();

    draw_views();
    render::begin_window(window_->framebuffer_size());
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    if (capture != nullptr) {
        *capture = render::read_window(window_->framebuffer_size());
    }
    glfwSwapBuffers(window_->handle());

    if (was_moving) {
        // Slow frames stretch the animation, so that it is never skipped.
        workspace_.apply(workspace::Advance{std::min(ImGui::GetIO().DeltaTime, 0.08F)});
    }
    for (const workspace::Action& action : output_.actions) {
        workspace_.apply(action);
    }
}

void Application::settle() {
    frames_to_settle_ = settling_frames;
    for (poll_events(); needs_frame(); poll_events()) {
        frame();
    }
}

io::Image Application::screenshot() {
    settle();
    io::Image image;
    frame(&image);
    return image;
}

} // namespace hexscope::platform
