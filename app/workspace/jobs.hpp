#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hexscope::workspace {

/// Kinds of background work. A new job replaces the one that is running in its lane.
enum class Lane {
    opening,
    preparing,
    saving,
    editing,
    previewing,
    figure,
    search,
    symmetry,
    balance,
    data,
    check,
    watch,
    map_file,
    autosave
};

/// What a job hands back, to be run on the main thread.
using Finish = std::function<void()>;

/// A job's link to the main thread.
class Progress {
public:
    /// False once the job is cancelled. A negative fraction means that it is unknown.
    bool report(double fraction);

    /// False if the job is cancelled first.
    bool sleep(double seconds);

    /// Hands back a result before the end. It replaces one that has not been collected.
    void post(Finish finish);

private:
    friend class Jobs;
    struct Shared;
    explicit Progress(std::shared_ptr<Shared> shared) : shared_(std::move(shared)) {}

    std::shared_ptr<Shared> shared_;
};

/// Runs work on other threads. Work may touch only what it owns, such as a snapshot of the document.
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
    explicit Jobs(std::function<void(const std::string&, const std::string&)> on_failure);
    ~Jobs();
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;

    /// `wake` is called from other threads when there is news.
    void set_waker(std::function<void()> wake) { wake_ = std::move(wake); }

    /// Waits a few milliseconds for the result, so that quick work seems immediate. A job without a label is
    /// neither shown nor waited for. A save is never cancelled; the next one waits for it.
    void start(Lane lane, std::string label, Work work);

    /// The job's result is dropped.
    void cancel(Lane lane);
    void cancel_shown();

    /// Cancels, and blocks until the work has ended.
    void stop(Lane lane);

    [[nodiscard]] bool is_running(Lane lane) const;
    [[nodiscard]] std::optional<Shown> shown() const;

    /// True if `collect` has something to do.
    [[nodiscard]] bool has_news() const;
    void collect();

    /// How many results have been taken in.
    [[nodiscard]] std::uint64_t results() const { return results_; }

    /// Blocks until a shown job has news, or for at most that long.
    void wait(double seconds) const;

private:
    struct Job;

    std::vector<std::unique_ptr<Job>> jobs_;
    std::uint64_t results_ = 0;
    std::function<void()> wake_;
    std::function<void(const std::string&, const std::string&)> on_failure_;
};

} // namespace hexscope::workspace
