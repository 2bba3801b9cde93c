#pragma once

#include "platform/application.hpp"
#include "support/virtual_display.hpp"

#include <iostream>

namespace hexscope::test {

/// The real window, on a virtual display if there is no other.
struct TimedWindow {
    TimedWindow() {
        if (std::getenv("DISPLAY") == nullptr) {
            display.emplace();
        }
        cli::WindowOptions options;
        options.size = {1280, 720};
        options.scale = 1;
        options.timed_frames = 1; // So that it leaves the user's settings and autosaves alone.
        auto started = platform::Application::start(options, {std::cin, std::cout, std::cerr});
        if (!started) {
            throw std::runtime_error(started.error().message());
        }
        app = std::move(*started);
    }

    std::optional<VirtualDisplay> display;
    std::unique_ptr<platform::Application> app;
};

} // namespace hexscope::test
