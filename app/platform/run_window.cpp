#include "platform/run_window.hpp"

#include "platform/application.hpp"
#include "platform/stop_signals.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <csignal>
#include <ostream>

namespace hexscope::platform {
namespace {

void run_until_closed(Application& application, bool print_picks, cli::Console console) {
    const StopSignals signals(glfwPostEmptyEvent);
    while (!application.should_close() && StopSignals::received() == 0) {
        application.needs_frame() ? application.poll_events() : application.wait_for_events();
        if (!application.needs_frame()) {
            continue;
        }
        application.frame();
        for (const Site site : application.workspace().take_clicks()) {
            if (print_picks) {
                console.out << format_cell(site, application.workspace().label_convention()) << '\n'
                            << std::flush;
            }
        }
    }
    if (const Status left =
            application.should_close() ? Success{} : application.workspace().leave_for_recovery();
        !left) {
        console.warn("the unsaved work could not be kept: " + left.error().message());
    }
}

Status run_started(Application& application, const cli::WindowOptions& options, cli::Console console) {
    if (options.screenshot) {
        HEXSCOPE_CHECK(io::write_png(*options.screenshot, application.screenshot()));
    }
    if (options.timed_frames > 0) {
        const std::vector<double> times = time_frames(application, options.timed_frames);
        const glm::ivec2 size = application.window().framebuffer_size();
        console.err << fmt::format(
            "{} frames of {}x{} on {}: fastest {:.2f} ms, slowest {:.2f} ms; median:\n", times.size(), size.x,
            size.y, reinterpret_cast<const char*>(glGetString(GL_RENDERER)), times.front(), times.back());
        console.out << fmt::format("{:.3f}\n", times[times.size() / 2]);
    } else if (!options.screenshot) {
        run_until_closed(application, options.print_picks, console);
        application.remember();
        // Whoever sent it expects to see it as the cause of the exit.
        if (const int signal = StopSignals::received(); signal != 0) {
            std::raise(signal);
        }
    }
    return Success{};
}

} // namespace

std::vector<double> time_frames(Application& application, Coord count) {
    workspace::Workspace& state = application.workspace();
    glfwSwapInterval(0);
    state.apply(workspace::Fit{});
    application.settle();
    std::vector<double> times(count);
    for (Coord i = 0; i < count; ++i) {
        const double start = glfwGetTime();
        const double phase = 0.7 * static_cast<double>(i);
        state.apply(workspace::Pan{workspace::View::plane, {std::cos(phase), std::sin(phase)}});
        state.apply(workspace::Orbit{{9, 0}});
        application.poll_events();
        application.frame();
        glFinish();
        times[i] = 1000 * (glfwGetTime() - start);
    }
    std::sort(times.begin(), times.end());
    return times;
}

Status run_window(const cli::WindowOptions& options, cli::Console console) {
    try {
        HEXSCOPE_TRY(application, Application::start(options, console));
        return run_started(*application, options, console);
    } catch (const std::runtime_error& failure) {
        return Error{failure.what()};
    }
}

} // namespace hexscope::platform
