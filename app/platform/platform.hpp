// What the program needs of the system, apart from its window. Each system's folder implements it.

#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hexscope::app {

/// Returns the arguments after the program's name, as UTF-8. From then on the standard streams carry UTF-8,
/// with line ends as they are.
std::vector<std::string> begin_program(int count, char** arguments);

/// Carries one job's work: on a thread, or in slices between frames.
class Worker {
public:
    using Condition = std::function<bool()>;

    /// Requires the work to have ended.
    virtual ~Worker() = default;

    /// For the work: gives way if its slice is used up.
    virtual void yield() {}

    /// For the work: rests until the condition holds, or for that long. Returns the condition.
    virtual bool pause(double seconds, const Condition& until) { return wait(seconds, until); }

    /// For the main thread: lets the work go on until the condition holds, or for that long.
    virtual bool wait(double seconds, const Condition& until) = 0;

    /// For either: says that a condition may have come true.
    virtual void notify() {}

    /// The seconds until it needs a slice; empty if it needs none.
    [[nodiscard]] virtual std::optional<double> due_in() const { return std::nullopt; }
    virtual void run_slice(double /*seconds*/) {}
};

/// Starts the work, which must not throw.
using JobRunner = std::unique_ptr<Worker> (*)(std::function<void(Worker&)> work);
std::unique_ptr<Worker> run_on_thread(std::function<void(Worker&)> work);
std::unique_ptr<Worker> run_in_slices(std::function<void(Worker&)> work);

/// On a thread, unless there are none or HEXSCOPE_NO_THREADS is set.
JobRunner usual_job_runner();

/// Small texts that outlast the program. With no folder, nothing is kept.
struct StoredState {
    std::filesystem::path folder{};

    /// Where this system keeps a program's state.
    static StoredState of_user();

    /// Empty if there is none.
    [[nodiscard]] std::string read(const char* name) const;

    /// A failure is ignored: it must not stop anyone from working or quitting.
    void write(const char* name, std::string_view text) const;
};

/// A lock on a file, which is made if need be. It ends with this object, or with the process if that dies.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& file);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// False if another has the lock, or the file cannot be made.
    [[nodiscard]] bool is_held() const { return descriptor_ >= 0; }

private:
    int descriptor_ = -1;
};

struct FontFile {
    std::string bytes;
    int index = 0; ///< Its place in a collection.
};

/// The system's choice of a font that has the character. For one thread at a time.
std::optional<FontFile> system_font_with(char32_t code);

/// What a workspace runs on.
struct Platform {
    JobRunner run_job = usual_job_runner();
    StoredState stored{};
    long long volume_side_limit = 256; ///< The longest side of a 3D texture; OpenGL 3.3 promises 256.
};

} // namespace hexscope::app
