#include "platform/application.hpp"

#include "figure/write_figure.hpp"
#include "platform/preferences.hpp"
#include "scene/tile_sheet.hpp"

#include <hexscope/io/file.hpp>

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

Status apply_options(const cli::WindowOptions& options, const Preferences& preferences,
                     workspace::Workspace& state) {
    using View = cli::WindowOptions::View;
    workspace::Display display = state.display();
    if (options.view) {
        display.show_plane = options.view != View::lattice;
        display.show_lattice = options.view != View::plane;
    }
    display.panel = options.panel ? static_cast<workspace::Panel>(*options.panel) : display.panel;
    if (options.convention != nullptr) {
        display.convention = options.convention;
    } else if (!options.source.file && !options.source.shape && options.lesson == nullptr &&
               preferences.convention != nullptr) {
        display.convention = preferences.convention;
    }
    display.light_theme = options.light_theme.value_or(preferences.light_theme);
    state.apply(display);

    workspace::Look look = state.look();
    look.body = options.body.value_or(look.body);
    if (options.color && !options.watch) {
        state.finish_jobs();
        HEXSCOPE_TRY(coloring, find_coloring(*options.color, state.document()));
        look.coloring = coloring;
    }
    state.apply(look);

    workspace::Slicing slicing = state.slicing();
    slicing.family = options.family.value_or(slicing.family);
    state.apply(slicing);
    return Success{};
}

Result<workspace::Input> first_input(const cli::WindowOptions& options, cli::Console console) {
    if (options.source.file && !options.watch &&
        (io::ending(*options.source.file) == workspace::lesson_ending ||
         !io::is_map_file(*options.source.file))) {
        return workspace::read_input(*options.source.file);
    }
    HEXSCOPE_TRY(map, options.watch ? io::OpenedMap{} : cli::load(options.source, console));
    if (options.color && !options.watch) {
        HEXSCOPE_CHECK(find_coloring(*options.color, map.document));
    }
    return workspace::Input(std::move(map));
}

} // namespace

Result<std::unique_ptr<Application>> Application::start(const cli::WindowOptions& options,
                                                        cli::Console console) {
    HEXSCOPE_TRY(input, first_input(options, console));
    const std::filesystem::path folder = options.is_interactive() ? state_folder() : std::filesystem::path();
    const Preferences preferences = read_preferences(folder);
    HEXSCOPE_TRY(window, Window::open(options.size ? options.size : preferences.size, options.scale));
    auto application = std::make_unique<Application>(std::move(window), folder);
    application->main_window_.splitters() = preferences.splitters;

    workspace::Workspace& state = application->workspace_;
    const cli::MapSource& source = options.source;
    if (options.watch) {
        state.watch(*source.file, options.convention, source.stacking);
    } else if (options.lesson != nullptr) {
        state.open(*options.lesson, {});
    } else if (source.file) {
        state.open(std::move(input), *source.file, options.convention, source.stacking);
    } else if (Document& document = std::get<io::OpenedMap>(input).document; source.shape) {
        state.open_shape(std::move(document), *source.shape);
    } else {
        state.open_sample(std::move(document));
    }
    HEXSCOPE_CHECK(apply_options(options, preferences, state));
    state.offer_recovery();
    return application;
}

Application::Application(std::unique_ptr<Window> window, std::filesystem::path state_folder)
    : window_(std::move(window)), state_folder_(std::move(state_folder)), input_(*window_),
      workspace_(texture_side_limit(), state_folder_), frames_to_settle_(settling_frames) {
    workspace_.set_waker(glfwPostEmptyEvent);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false; // Blinking would keep an idle window drawing.
    ImGui_ImplGlfw_InitForOpenGL(window_->handle(), false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

void Application::remember() {
    const workspace::Display& display = workspace_.display();
    write_preferences(state_folder_,
                      {window_->size(), main_window_.splitters(),
                       display.presenting ? workspace_.course().was_light : display.light_theme,
                       display.convention});
}

Application::~Application() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

bool Application::needs_frame() const {
    return frames_to_settle_ > 0 || !input_.empty() || workspace_.is_animating() ||
           workspace_.jobs().has_news() || glfwWindowShouldClose(window_->handle()) == GLFW_TRUE;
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

void Application::frame(io::Image* capture) {
    const bool was_moving = workspace_.is_animating() || workspace_.jobs().has_news();
    frames_to_settle_ = input_.empty() && !was_moving ? std::max(frames_to_settle_ - 1, 0) : settling_frames;
    if (const std::vector<std::string> dropped = input_.take_dropped_files(); !dropped.empty()) {
        workspace_.apply(workspace::OpenFile{dropped.front()});
    }
    if (glfwWindowShouldClose(window_->handle()) == GLFW_TRUE) {
        glfwSetWindowShouldClose(window_->handle(), GLFW_FALSE);
        workspace_.apply(workspace::Quit{});
        frames_to_settle_ = settling_frames;
    }
    window_->set_title((workspace_.draft().is_modified() ? "*" : "") + workspace_.title() + " - Hexscope");
    update_tile_sheet();
    update_style();
    std::vector<std::string> shortcuts = input_.deliver();
    begin_frame();
    output_ = main_window_.show(workspace_, {&fonts_, scale_, plane_pass_.texture(), lattice_pass_.texture(),
                                             tile_sheet_.id(), std::move(shortcuts)});
    ImGui::Render();

    draw_views();
    render::begin_window(window_->framebuffer_size());
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    if (capture != nullptr) {
        *capture = render::read_window(window_->framebuffer_size());
    }
    glfwSwapBuffers(window_->handle());

    for (const workspace::Action& action : output_.actions) {
        // A job's result may come in with any action, and must then be drawn.
        const std::uint64_t results = workspace_.jobs().results();
        workspace_.apply(action);
        frames_to_settle_ = results == workspace_.jobs().results() ? frames_to_settle_ : settling_frames;
    }
    if (const std::optional<workspace::ExportFigure> request = workspace_.take_figure()) {
        workspace_.finish_writing(request->path,
                                  figure::write_figure(workspace_, request->setup, request->path));
    }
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
