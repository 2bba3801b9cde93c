#pragma once

#include <thread>

namespace hexscope::app {

/// While it lives, SIGTERM, SIGHUP and SIGINT ask the window to end instead of killing it. One at a time.
class StopSignals {
public:
    /// `wake` is called from another thread.
    explicit StopSignals(void (*wake)());
    ~StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;

    /// The signal, or 0.
    [[nodiscard]] static int received();

private:
    std::thread waker_;
};

} // namespace hexscope::app
