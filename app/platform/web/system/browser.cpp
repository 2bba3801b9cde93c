// What platform.hpp asks of a system, from the page.

#include "platform/platform.hpp"
#include "platform/web/system/page.hpp"

namespace hexscope::app {

/// The page passes no arguments, but the tests run subcommands with Node.
std::vector<std::string> begin_program(int count, char** arguments) {
    return {arguments + 1, arguments + count};
}

JobRunner usual_job_runner() { return run_in_slices; }

StoredState StoredState::of_user() { return {ask_page<std::string>("stateFolder")}; }

FileLock::FileLock(const std::filesystem::path& file)
    : descriptor_(ask_page<int>("takeLock", file.string())) {}

FileLock::~FileLock() {
    if (is_held()) {
        ask_page("releaseLock", descriptor_);
    }
}

std::optional<FontFile> system_font_with(char32_t code) {
    auto bytes = ask_page<std::string>("fontWith", static_cast<unsigned>(code));
    return bytes.empty() ? std::nullopt : std::optional(FontFile{std::move(bytes)});
}

} // namespace hexscope::app
