#include "features/features.hpp"
#include "platform/desktop/stop_signals.hpp"
#include "platform/desktop/system/shell.hpp"
#include "platform/loop/application.hpp"

#include <hexscope/notation/cell_text.hpp>

#include <fmt/format.h>

#include <csignal>

namespace hexscope::app {
namespace {

void run_until_closed(Application& application, bool print_picks, Console console) {
    const StopSignals signals(Window::wake);
    Workspace& state = application.workspace();
    const auto tick = [&] {
        application.tick();
        for (const Site site : state.picking().take_clicks()) {
            if (print_picks) {
                console.out << format_cell(site, state.label_convention()) << '\n' << std::flush;
            }
        }
        return !state.saving().wants_to_quit() && StopSignals::received() == 0;
    };
    application.window().run(tick, [&] { return application.due_in(); });
    if (const Status left = state.saving().wants_to_quit() ? Success{} : state.saving().leave_for_recovery();
        !left) {
        console.warn("the unsaved work could not be kept: " + left.error().message());
    }
}

Status run_started(Application& application, const WindowOptions& options, Console console) {
    if (options.screenshot) {
        HEXSCOPE_CHECK(io::write_png(*options.screenshot, application.screenshot()));
    }
    if (options.timed_frames > 0) {
        application.settle();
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

Status start_and_run(const WindowOptions& options, Console console) {
    try {
        HEXSCOPE_TRY(application, Application::start(options, console, all_widgets()));
        return run_started(*application, options, console);
    } catch (const std::runtime_error& failure) {
        return Error{failure.what()};
    }
}

} // namespace

Status run_window(const WindowOptions& options, Console console) {
    const bool has_no_console = options.is_interactive() && leave_own_console();
    Status status = start_and_run(options, console);
    if (!status && has_no_console) {
        show_message_box(status.error().message());
    }
    return status;
}

} // namespace hexscope::app
