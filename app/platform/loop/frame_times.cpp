#include "platform/loop/application.hpp"

#include <chrono>

namespace hexscope::app {

std::vector<double> time_frames(Application& application, Coord count) {
    using Clock = std::chrono::steady_clock;
    Workspace& state = application.workspace();
    application.window().stop_waiting_for_display();
    state.apply(Fit{});
    do {
        application.tick();
    } while (application.needs_frame() || state.jobs().shown());
    std::vector<double> times(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < times.size(); ++i) {
        const Clock::time_point start = Clock::now();
        const double phase = 0.7 * static_cast<double>(i);
        state.apply(Pan{View::plane, {std::cos(phase), std::sin(phase)}});
        state.apply(Orbit{{9, 0}});
        application.frame();
        render::read_window({1, 1}); // In a browser, glFinish does not wait.
        times[i] = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    }
    std::sort(times.begin(), times.end());
    return times;
}

} // namespace hexscope::app
