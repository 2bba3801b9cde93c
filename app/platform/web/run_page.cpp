// Starts the program in the page, and gives the page its `Program`; see page/program.ts.

#include "features/features.hpp"
#include "features/lessons/links.hpp"
#include "platform/loop/application.hpp"
#include "platform/web/canvas_window.hpp"
#include "platform/web/page_commands.hpp"
#include "platform/web/page_input.hpp"
#include "platform/web/system/page.hpp"

#include <emscripten/bind.h>

namespace hexscope::app {
namespace {

using emscripten::val;

/// It outlives `main`, and is never destroyed: a page may be closed at any moment.
Application* application = nullptr;

/// Given up when memory runs out, so that there is room to write the unsaved work.
std::vector<char> memory_in_reserve;

Workspace& state() { return application->workspace(); }
CanvasWindow& canvas() { return dynamic_cast<CanvasWindow&>(application->window()); }

void redraw() {
    canvas().input.push({InputEvent::Kind::redraw});
    Window::wake();
}

bool tick_application() {
    application->tick();
    state().picking().take_clicks();
    if (std::optional<Notice>& notice = state().notices().latest) {
        std::ranges::transform(notice->details, notice->details.begin(), without_page_folders);
    }
    if (!application->needs_frame()) {
        application->remember();
    }
    return true;
}

/// What it throws ends the program, so the page needs the cause.
double tick() {
    try {
        return canvas().tick();
    } catch (const std::bad_alloc&) {
        ask_page("fail", std::string("there is not enough memory in this page."));
    } catch (const std::exception& failure) {
        ask_page("fail", std::string(failure.what()));
    }
    return -1;
}

/// False if the unsaved work could not be written.
bool keep_work(bool is_ending) {
    if (is_ending) {
        memory_in_reserve = {};
        memory_in_reserve.shrink_to_fit();
    }
    application->remember();
    return static_cast<bool>(state().saving().leave_for_recovery());
}

bool has_unsaved_work() {
    return state().map().is_modified() || std::ranges::any_of(state().features(), [](const auto& feature) {
               return feature->prompt_before(Occasion::quitting).has_value();
           });
}

bool takes_key(const val& event) {
    return state().catalog().commands.for_key(state(), input_event_from(event).shortcut()) != nullptr;
}

void take_files(const val& paths, bool were_asked_for) {
    canvas().files.arrive(state(), emscripten::vecFromJSArray<std::string>(paths), were_asked_for);
    redraw();
}

void open_link(const std::string& text) {
    state().apply(lessons::OpenLink{text});
    redraw();
}

void warn(const std::string& heading, const std::string& detail) {
    state().notices().latest = Notice{Notice::Kind::warning, heading, {detail}};
    redraw();
}

void renew_graphics() {
    canvas().files.forget_textures();
    application->renew_graphics(all_widgets());
    redraw();
}

val on_show() {
    val controls = val::object();
    for (const auto& [name, area] : application->last_output().controls) {
        controls.set(name, val::array(std::vector{area.low.x, area.low.y, area.size.x, area.size.y}));
    }
    val shown = val::object();
    shown.set("controls", controls);
    shown.set("lines", val::array(application->last_output().lines));
    shown.set("isBusy", application->needs_frame() || state().jobs().shown().has_value());
    return shown;
}

} // namespace

Status run_window(const WindowOptions& options, Console console) {
    constexpr std::size_t reserve_bytes = std::size_t{32} << 20U;
    const auto link = ask_page<std::string>("opensOn");
    WindowOptions own = options;
    own.catalog = &page_catalog();
    own.is_bare = options.is_bare && link.empty();
    try {
        HEXSCOPE_TRY(started, Application::start(own, console, all_widgets()));
        application = started.release();
    } catch (const std::runtime_error& failure) {
        return Error{failure.what()};
    }
    memory_in_reserve.reserve(reserve_bytes);
    canvas().run(tick_application, [] { return application->due_in(); });
    if (!link.empty()) {
        open_link(link);
    }
    return Success{};
}

EMSCRIPTEN_BINDINGS(hexscope) {
    using emscripten::function;
    function("tick", tick);
    function(
        "push", +[](const val& event) { canvas().input.push(input_event_from(event)); });
    function(
        "hasInput", +[] { return canvas().has_input(); });
    function("takesKey", takes_key);
    function("scrollingRegionAt", scrolling_region_at);
    function("scrollRegion", scroll_region);
    function("pointsAtTyping", points_at_typing);
    function("takeFiles", take_files);
    function("openLink", open_link);
    function("warn", warn);
    function("keepWork", keep_work);
    function("hasUnsavedWork", has_unsaved_work);
    function(
        "dropGraphics", +[] { application->drop_graphics(); });
    function("renewGraphics", renew_graphics);
    function("onShow", on_show);
    function(
        "timeFrames", +[](int count) { return val::array(time_frames(*application, count)); });
}

} // namespace hexscope::app
