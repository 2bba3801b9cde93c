// A job without a thread. It has a stack of its own, and gives way wherever it reports progress.

#include "platform/platform.hpp"

#include <ucontext.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <thread>

namespace hexscope::app {
namespace {

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class SlicedWorker final : public Worker {
public:
    explicit SlicedWorker(std::function<void(Worker&)> work) : work_(std::move(work)) {
        getcontext(&own_);
        own_.uc_stack.ss_sp = stack_.get();
        own_.uc_stack.ss_size = sizeof(Stack);
        own_.uc_link = &caller_;
        makecontext(&own_, begin, 0);
    }

    void yield() override {
        if (seconds_now() >= slice_end_) {
            swapcontext(&own_, &caller_);
        }
    }

    bool pause(double seconds, const Condition& until) override {
        for (rest_end_ = seconds_now() + seconds; !until() && due_in() > 0;) {
            swapcontext(&own_, &caller_);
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
            running = this;
            swapcontext(&caller_, &own_);
        }
    }

private:
    using Stack =
        std::array<char, std::size_t{8} << 20U>; // A thread's. Pages that are never touched cost nothing.

    static void begin() {
        SlicedWorker& worker = *running;
        worker.work_(worker);
        worker.work_ = nullptr;
    }

    static inline SlicedWorker* running = nullptr; // makecontext cannot pass a pointer.

    std::function<void(Worker&)> work_; ///< Null once it has ended.
    std::unique_ptr<Stack> stack_ = std::make_unique_for_overwrite<Stack>();
    ucontext_t own_{};
    ucontext_t caller_{};
    double slice_end_ = 0;
    double rest_end_ = 0;
};

} // namespace

std::unique_ptr<Worker> run_in_slices(std::function<void(Worker&)> work) {
    return std::make_unique<SlicedWorker>(std::move(work));
}

} // namespace hexscope::app
