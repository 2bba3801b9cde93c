#include "workspace/jobs.hpp"

#include <hexscope/progress.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <utility>

namespace hexscope::app {

namespace {

/// Unwinds a job that was cancelled.
struct Abandoned : std::exception {};

} // namespace

struct Progress::Shared {
    std::function<void()> wake;
    std::atomic<double> fraction = -1;
    std::atomic<bool> cancelled = false;
    std::atomic<bool> has_result = false;
    std::atomic<bool> ended = false;
    std::mutex mutex;
    Finish result;

    void announce(Worker& worker, Finish finish, bool ends) {
        {
            const std::scoped_lock lock(mutex);
            result = finish ? std::move(finish) : std::move(result);
            has_result = static_cast<bool>(result);
            ended = ends;
        }
        worker.notify();
        if (wake && !cancelled) {
            wake();
        }
    }
};

bool Progress::report(double fraction) {
    const CheckpointHook none; // The main thread may go on from here.
    shared_->fraction = fraction;
    worker_->yield();
    return !shared_->cancelled;
}

bool Progress::sleep(double seconds) {
    const CheckpointHook none;
    return !worker_->pause(seconds, [&] { return shared_->cancelled.load(); });
}

void Progress::post(Finish finish) { shared_->announce(*worker_, std::move(finish), false); }

struct Jobs::Job {
    const JobKind* kind = nullptr;
    std::string label;
    std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
    Progress::Shared shared;
    std::unique_ptr<Worker> worker;

    [[nodiscard]] bool is_live() const { return !shared.cancelled; }
    [[nodiscard]] bool is_shown() const { return is_live() && !label.empty(); }
    [[nodiscard]] bool has_news() const { return shared.ended || shared.has_result; }
    void wait_for_news(double seconds) const {
        worker->wait(seconds, [&] { return has_news(); });
    }
};

Jobs::Jobs(JobRunner runner, std::function<void(const std::string&, const std::string&)> on_failure)
    : runner_(runner), on_failure_(std::move(on_failure)) {}

Jobs::~Jobs() {
    for (const auto& job : jobs_) {
        stop(*job->kind);
    }
}

void Jobs::start(const JobKind& kind, std::string label, Work work) {
    kind.can_cancel ? cancel(kind) : stop(kind);
    Job& job = *jobs_.emplace_back(std::make_unique<Job>());
    job.kind = &kind;
    job.label = label;
    job.shared.wake = wake_;
    job.worker = runner_([this, &job, label = std::move(label), work = std::move(work)](Worker& worker) {
        Progress progress(job.shared, worker);
        Finish finish;
        try {
            const CheckpointHook hook([&] {
                if (!progress.report(job.shared.fraction)) {
                    throw Abandoned();
                }
            });
            finish = work(progress);
        } catch (const std::bad_alloc&) {
            finish = [this, label] { on_failure_(label, "there is not enough memory"); };
        } catch (const std::exception& failure) {
            finish = [this, label, cause = std::string(failure.what())] { on_failure_(label, cause); };
        }
        job.shared.announce(worker, std::move(finish), true);
    });
    constexpr double unnoticed_seconds = 0.012;
    job.wait_for_news(job.is_shown() ? unnoticed_seconds : 0);
}

void Jobs::cancel(const JobKind& kind) {
    for (const auto& job : jobs_) {
        if (job->kind == &kind && kind.can_cancel) {
            job->shared.cancelled = true;
            job->worker->notify();
        }
    }
}

void Jobs::stop(const JobKind& kind) {
    cancel(kind);
    for (const auto& job : jobs_) {
        while (job->kind == &kind && !job->worker->wait(1, [&] { return job->shared.ended.load(); })) {
        }
    }
}

void Jobs::apply(const CancelJobs& /*action*/) {
    for (const auto& job : jobs_) {
        if (job->is_shown()) {
            cancel(*job->kind);
        }
    }
}

bool Jobs::is_running(const JobKind& kind) const {
    return std::ranges::any_of(jobs_, [&](const auto& job) { return job->kind == &kind && job->is_live(); });
}

std::optional<Jobs::Shown> Jobs::shown() const {
    for (const auto& job : jobs_) {
        if (job->is_shown()) {
            const std::chrono::duration<double> time = std::chrono::steady_clock::now() - job->began;
            return Shown{job->label, job->shared.fraction, time.count(), job->kind->can_cancel};
        }
    }
    return std::nullopt;
}

bool Jobs::has_news() const {
    return std::ranges::any_of(jobs_, [](const auto& job) { return job->is_live() && job->has_news(); });
}

void Jobs::collect() {
    // A result may start and cancel jobs, so each is looked up afresh.
    for (std::size_t i = 0; i < jobs_.size();) {
        Progress::Shared& shared = jobs_[i]->shared;
        std::unique_lock lock(shared.mutex);
        const Finish finish = std::exchange(shared.result, {});
        shared.has_result = false;
        const bool ended = shared.ended;
        const bool is_wanted = finish && !shared.cancelled;
        lock.unlock();
        if (ended) {
            jobs_.erase(jobs_.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            ++i;
        }
        results_ += ended || finish ? 1 : 0;
        if (is_wanted) {
            finish();
        }
    }
}

void Jobs::wait(double seconds) const {
    if (const auto first = std::ranges::find_if(jobs_, &Job::is_shown); first != jobs_.end()) {
        (*first)->wait_for_news(seconds);
    }
}

void Jobs::run_slices() {
    constexpr double seconds_a_frame = 0.008;
    const auto due = std::ranges::count_if(jobs_, [](const auto& job) { return job->worker->due_in() == 0; });
    for (const auto& job : jobs_) {
        job->worker->run_slice(seconds_a_frame / std::max(static_cast<double>(due), 1.0));
    }
}

std::optional<double> Jobs::due_in() const {
    std::optional<double> soonest;
    for (const auto& job : jobs_) {
        const std::optional<double> due = job->worker->due_in();
        soonest = !soonest || (due && due < soonest) ? due : soonest;
    }
    return soonest;
}

} // namespace hexscope::app
