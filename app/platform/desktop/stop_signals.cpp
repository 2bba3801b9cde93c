#include "platform/desktop/stop_signals.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <tuple>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace hexscope::app {
namespace {

std::atomic<int> stop_signal = 0;

} // namespace

int StopSignals::received() { return stop_signal; }

#ifdef _WIN32

// Windows gives a handler a thread of its own, where it may call anything.
StopSignals::StopSignals(void (*wake)()) {
    static void (*waker)() = nullptr;
    waker = wake;
    std::signal(SIGINT, [](int number) {
        stop_signal = number;
        waker();
    });
}

StopSignals::~StopSignals() { std::signal(SIGINT, SIG_DFL); }

#else

namespace {

constexpr std::array stopping_signals{SIGTERM, SIGHUP, SIGINT};

/// A handler may not call GLFW, so it wakes a thread through this.
std::array<int, 2> signal_pipe{-1, -1};

void note_signal(int number) {
    stop_signal = number;
    std::ignore = write(signal_pipe[1], "!", 1);
}

/// One that is ignored, as under nohup, stays so.
void handle_stopping_signals(void (*handler)(int)) {
    for (const int number : stopping_signals) {
        if (std::signal(number, handler) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

} // namespace

StopSignals::StopSignals(void (*wake)()) {
    if (pipe(signal_pipe.data()) != 0) {
        return;
    }
    waker_ = std::thread([wake] {
        for (char byte = 0; read(signal_pipe[0], &byte, 1) != 0;) {
            wake();
        }
    });
    handle_stopping_signals(note_signal);
}

StopSignals::~StopSignals() {
    if (waker_.joinable()) {
        handle_stopping_signals(SIG_DFL);
        close(signal_pipe[1]);
        waker_.join();
        close(signal_pipe[0]);
    }
}

#endif

} // namespace hexscope::app
