#include "workspace/jobs.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace hexscope::workspace {

struct Progress::Shared {
    std::function<void()> wake;
    std::atomic<double> fraction = -1;
    std::atomic<bool> cancelled = false;

    std::mutex mutex;
    std::condition_variable changed;
    Finish result;
    bool ended = false;

    template <typename Change>
    void announce(Change change) {
        {
            const std::scoped_lock lock(mutex);
            change();
        }
        changed.notify_all();
        if (wake && !cancelled) {
            wake();
        }
    }

    template <typename Condition>
    bool wait(double seconds, Condition condition) {
        std::unique_lock lock(mutex);
        return changed.wait_for(lock, std::chrono::duration<double>(seconds), condition);
    }
};

bool Progress::report(double fraction) {
    shared_->fraction = fraction;
    return !shared_->cancelled;
}

bool Progress::sleep(double seconds) {
    return !shared_->wait(seconds, [&] { return shared_->cancelled.load(); });
}

void Progress::post(Finish finish) {
    shared_->announce([&] { shared_->result = std::move(finish); });
}

struct Jobs::Job {
    Lane lane;
    std::string label;
    std::shared_ptr<Progress::Shared> shared;
    std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
    std::thread thread{};

    [[nodiscard]] bool is_live() const { return !shared->cancelled; }
    [[nodiscard]] bool is_shown() const { return is_live() && !label.empty(); }

    void cancel() const {
        shared->announce([&] { shared->cancelled = true; });
    }

    [[nodiscard]] bool has_news(double seconds = 0) const {
        return shared->wait(seconds, [&] { return shared->ended || shared->result; });
    }
};

Jobs::Jobs(std::function<void(const std::string&, const std::string&)> on_failure)
    : on_failure_(std::move(on_failure)) {}

Jobs::~Jobs() {
    for (const auto& job : jobs_) {
        job->cancel();
    }
    for (const auto& job : jobs_) {
        job->thread.join();
    }
}

void Jobs::start(Lane lane, std::string label, Work work) {
    // Two writers of one file must not overtake each other.
    lane == Lane::saving ? stop(lane) : cancel(lane);

    auto shared = std::make_shared<Progress::Shared>();
    shared->wake = wake_;
    Job& job = *jobs_.emplace_back(std::make_unique<Job>(Job{lane, label, shared}));
    job.thread = std::thread([this, shared, label = std::move(label), work = std::move(work)] {
        Progress progress(shared);
        Finish finish;
        try {
            finish = work(progress);
        } catch (const std::bad_alloc&) {
            finish = [this, label] { on_failure_(label, "there is not enough memory"); };
        } catch (const std::exception& failure) {
            finish = [this, label, cause = std::string(failure.what())] { on_failure_(label, cause); };
        }
        shared->announce([&] {
            shared->result = finish ? std::move(finish) : std::move(shared->result);
            shared->ended = true;
        });
    });
    constexpr double unnoticed_seconds = 0.012;
    if (job.is_shown()) {
        std::ignore = job.has_news(unnoticed_seconds);
    }
}

void Jobs::cancel(Lane lane) {
    for (const auto& job : jobs_) {
        if (job->lane == lane && lane != Lane::saving) {
            job->cancel();
        }
    }
}

void Jobs::stop(Lane lane) {
    cancel(lane);
    for (const auto& job : jobs_) {
        while (job->lane == lane && !job->shared->wait(1, [&] { return job->shared->ended; })) {
        }
    }
}

void Jobs::cancel_shown() {
    for (const auto& job : jobs_) {
        if (job->is_shown()) {
            cancel(job->lane);
        }
    }
}

bool Jobs::is_running(Lane lane) const {
    return std::any_of(jobs_.begin(), jobs_.end(),
                       [&](const auto& job) { return job->lane == lane && job->is_live(); });
}

std::optional<Jobs::Shown> Jobs::shown() const {
    for (const auto& job : jobs_) {
        if (job->is_shown()) {
            return Shown{job->label, job->shared->fraction,
                         std::chrono::duration<double>(std::chrono::steady_clock::now() - job->began).count(),
                         job->lane != Lane::saving};
        }
    }
    return std::nullopt;
}

bool Jobs::has_news() const {
    return std::any_of(jobs_.begin(), jobs_.end(),
                       [](const auto& job) { return job->is_live() && job->has_news(); });
}

void Jobs::collect() {
    // A result may start and cancel jobs, so each is looked up afresh.
    for (std::size_t i = 0; i < jobs_.size();) {
        const std::shared_ptr<Progress::Shared> shared = jobs_[i]->shared;
        std::unique_lock lock(shared->mutex);
        const Finish finish = std::exchange(shared->result, {});
        const bool ended = shared->ended;
        lock.unlock();
        if (ended) {
            jobs_[i]->thread.join();
            jobs_.erase(jobs_.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            ++i;
        }
        results_ += ended || finish ? 1 : 0;
        if (finish && !shared->cancelled) {
            finish();
        }
    }
}

void Jobs::wait(double seconds) const {
    const auto first =
        std::find_if(jobs_.begin(), jobs_.end(), [](const auto& job) { return job->is_shown(); });
    if (first != jobs_.end()) {
        std::ignore = (*first)->has_news(seconds);
    }
}

} // namespace hexscope::workspace
