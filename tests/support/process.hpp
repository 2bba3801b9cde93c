#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace hexscope::test {

/// A new folder, removed with all that it holds when this goes.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Makes any folders on the way, and returns the whole path.
    std::filesystem::path write(const std::string& name, const std::string& bytes);

private:
    std::filesystem::path path_;
};

struct Finished {
    int exit_code = 0; ///< 128 plus the signal, if one ended it.
    std::string out;
    std::string err;
};

/// A program started without a shell. It is ended when this goes.
class Process {
public:
    explicit Process(const std::vector<std::string>& command, const std::string& input = "");
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] pid_t id() const { return id_; }

    /// Standard output, once it has `count` whole lines or the time is up.
    [[nodiscard]] std::vector<std::string> wait_for_lines(std::size_t count) const;

    Finished wait();

private:
    ScratchFolder streams_;
    pid_t id_ = 0;
};

Finished run_program(const std::vector<std::string>& command, const std::string& input = "");

bool is_installed(const std::string& program);

std::vector<std::string> split_lines(const std::string& text);

} // namespace hexscope::test
