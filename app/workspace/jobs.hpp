#pragma once

#include "platform/platform.hpp"

#include <vector>

namespace hexscope::app {

/// A kind of background work, known by its address. A new job replaces the running one of its kind.
struct JobKind {
    bool can_cancel = true; ///< Otherwise a new job waits for the running one.
};

struct CancelJobs {};

/// What a job hands back, to be run on the main thread.
using Finish = std::function<void()>;

/// A job's link to the main thread.
class Progress {
public:
    /// False once the job is cancelled. A negative fraction means that it is unknown. Without threads, a
    /// frame is drawn only here, in `sleep` and at the library's checkpoints, where a cancelled job also
    /// ends.
    bool report(double fraction);

    /// False if the job is cancelled first.
    bool sleep(double seconds);

    /// Hands back a result before the end. It replaces one that has not been collected.
    void post(Finish finish);

private:
    friend class Jobs;
    struct Shared;
    Progress(Shared& shared, Worker& worker) : shared_(&shared), worker_(&worker) {}

    Shared* shared_;
    Worker* worker_;
};

/// Runs work in the background. Work may touch only what it owns, such as a snapshot of the document.
class Jobs {
public:
    using Work = std::function<Finish(Progress&)>;

    /// Quicker jobs are not worth a progress bar.
    static constexpr double noticeable_seconds = 0.15;

    struct Shown {
        std::string label;
        double fraction; ///< Negative if unknown.
        double seconds;  ///< Since it began.
        bool can_cancel;
    };

    /// `on_failure` gets the label and the cause of a job that threw.
    Jobs(JobRunner runner, std::function<void(const std::string&, const std::string&)> on_failure);
    ~Jobs();
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;

    [[nodiscard]] JobRunner job_runner() const { return runner_; }

    /// `wake` is called from other threads when there is news.
    void set_waker(std::function<void()> wake) { wake_ = std::move(wake); }

    /// Waits a few milliseconds for the result, so that quick work seems immediate. A job without a label is
    /// neither shown nor waited for.
    void start(const JobKind& kind, std::string label, Work work);

    /// As `start`, for work that returns a value. `use` gets that on the main thread.
    template <typename Make, typename Use>
    void start(const JobKind& kind, std::string label, Make make, const Use& use) {
        start(kind, std::move(label), [make = std::move(make), use](Progress& progress) -> Finish {
            return [use, value = std::make_shared<decltype(make(progress))>(make(progress))] {
                use(std::move(*value));
            };
        });
    }

    /// The job's result is dropped.
    void cancel(const JobKind& kind);
    void apply(const CancelJobs& action);

    /// Cancels, and blocks until the work has ended.
    void stop(const JobKind& kind);

    [[nodiscard]] bool is_running(const JobKind& kind) const;
    [[nodiscard]] std::optional<Shown> shown() const;

    /// True if `collect` has something to do.
    [[nodiscard]] bool has_news() const;
    void collect();

    /// How many results have been taken in.
    [[nodiscard]] std::uint64_t results() const { return results_; }

    /// Blocks until a shown job has news, or for at most that long.
    void wait(double seconds) const;

    /// For jobs without threads: gives each that is due its share of a frame's time.
    void run_slices();
    [[nodiscard]] std::optional<double> due_in() const;

private:
    struct Job;

    JobRunner runner_;

    std::vector<std::unique_ptr<Job>> jobs_;
    std::uint64_t results_ = 0;
    std::function<void()> wake_;
    std::function<void(const std::string&, const std::string&)> on_failure_;
};

} // namespace hexscope::app
