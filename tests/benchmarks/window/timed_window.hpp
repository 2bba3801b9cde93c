#pragma once

#include "app/whole_app.hpp"
#include "platform/loop/application.hpp"
#include "support/virtual_display.hpp"

#include <iostream>

namespace hexscope::test {

/// The real window, on a virtual display if there is no other.
struct TimedWindow {
    TimedWindow() {
        if (std::getenv("DISPLAY") == nullptr) {
            display.emplace();
        }
        WindowOptions options;
        options.catalog = &whole_catalog();
        options.size = {1280, 720};
        options.scale = 1;
        options.timed_frames = 1; // So that it leaves the user's settings and autosaves alone.
        auto started = Application::start(options, {std::cin, std::cout, std::cerr}, all_widgets());
        if (!started) {
            throw std::runtime_error(started.error().message());
        }
        app = std::move(*started);
    }

    std::optional<VirtualDisplay> display;
    std::unique_ptr<Application> app;
};

} // namespace hexscope::test
