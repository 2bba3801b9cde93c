#include "support/process.hpp"

#include <hexscope/io/file.hpp>

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace hexscope::test {

Process::Process(const std::vector<std::string>& command, const std::string& input) {
    std::vector<char*> words(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) {
        words[i] = const_cast<char*>(command[i].c_str());
    }
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, streams_.write("in", input).c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, streams_.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, streams_.write("err", "").c_str(), O_WRONLY, 0);
    const int failure = posix_spawnp(&id_, words[0], &files, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0) {
        throw std::system_error(failure, std::generic_category(), command[0]);
    }
}

Process::~Process() {
    if (id_ != 0) {
        kill(id_, SIGTERM);
        waitpid(id_, nullptr, 0);
    }
}

std::vector<std::string> Process::wait_for_lines(std::size_t count) const {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (true) {
        const std::string text = *io::read_bytes(streams_.path() / "out");
        std::vector<std::string> lines = split_lines(text.substr(0, text.rfind('\n') + 1));
        if (lines.size() >= count || std::chrono::steady_clock::now() > deadline) {
            return lines;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

Finished Process::wait() {
    int status = 0;
    waitpid(id_, &status, 0);
    id_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            *io::read_bytes(streams_.path() / "out"), *io::read_bytes(streams_.path() / "err")};
}

Finished run_program(const std::vector<std::string>& command, const std::string& input) {
    return Process(command, input).wait();
}

bool is_installed(const std::string& program) {
    return run_program({"sh", "-c", R"(command -v "$0")", program}).exit_code == 0;
}

} // namespace hexscope::test
