// A job without a thread. It has a stack of its own, and gives way wherever it reports progress.

#include "platform/platform.hpp"
#include "platform/system/fiber.hpp"

#include <algorithm>

#include <chrono>
#include <thread>

namespace hexscope::app {
namespace {

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class SlicedWorker final : public Worker {
public:
    explicit SlicedWorker(std::function<void(Worker&)> work) : work_(std::move(work)) {}

    void yield() override {
        if (seconds_now() >= slice_end_) {
            fiber_.suspend();
        }
    }

    bool pause(double seconds, const Condition& until) override {
        for (rest_end_ = seconds_now() + seconds; !until() && due_in() > 0;) {
            fiber_.suspend();
        }
        return until();
    }

    bool wait(double seconds, const Condition& until) override {
        for (const double end = seconds_now() + seconds; !until() && seconds_now() < end;) {
            std::this_thread::sleep_for(
                std::chrono::duration<double>(std::min(due_in().value_or(seconds), end - seconds_now())));
            run_slice(end - seconds_now());
        }
        return until();
    }

    void notify() override { rest_end_ = 0; }

    [[nodiscard]] std::optional<double> due_in() const override {
        return work_ ? std::optional(std::max(rest_end_ - seconds_now(), 0.0)) : std::nullopt;
    }

    void run_slice(double seconds) override {
        if (due_in() == 0) {
            slice_end_ = seconds_now() + seconds;
            fiber_.resume();
        }
    }

private:
    std::function<void(Worker&)> work_; ///< Null once it has ended.
    Fiber fiber_{[this] {
        work_(*this);
        work_ = nullptr;
    }};
    double slice_end_ = 0;
    double rest_end_ = 0;
};

} // namespace

std::unique_ptr<Worker> run_in_slices(std::function<void(Worker&)> work) {
    return std::make_unique<SlicedWorker>(std::move(work));
}

} // namespace hexscope::app
