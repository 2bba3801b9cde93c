#include "platform/platform.hpp"

#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <thread>

namespace hexscope::app {
namespace {

class ThreadWorker final : public Worker {
public:
    explicit ThreadWorker(std::function<void(Worker&)> work) {
        thread_ = std::thread([this, work = std::move(work)] { work(*this); });
    }
    ~ThreadWorker() override { thread_.join(); }

    bool wait(double seconds, const Condition& until) override {
        std::unique_lock lock(mutex_);
        return changed_.wait_for(lock, std::chrono::duration<double>(seconds), until);
    }

    void notify() override {
        const std::scoped_lock lock(mutex_);
        changed_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::thread thread_;
};

} // namespace

std::unique_ptr<Worker> run_on_thread(std::function<void(Worker&)> work) {
    return std::make_unique<ThreadWorker>(std::move(work));
}

JobRunner usual_job_runner() {
    return std::getenv("HEXSCOPE_NO_THREADS") != nullptr ? run_in_slices : run_on_thread;
}

} // namespace hexscope::app
