#include "workspace/files/draft.hpp"

#include <hexscope/io/file.hpp>

#include <fmt/format.h>

namespace hexscope::app {

bool Draft::claim(bool with_text) {
    constexpr int most_drafts = 32;
    for (int number = 1; number <= most_drafts; ++number) {
        file_ = fmt::format("{}-{}.draft", name_, number);
        const auto suits = [&] { return stored_.read(file_.c_str()).empty() != with_text; };
        // Another window may have written it before the lock was ours.
        if (suits() && lock_.emplace(stored_.folder / (file_ + ".lock")).is_held() && suits()) {
            return true;
        }
    }
    lock_.reset();
    return false;
}

std::string Draft::recover() { return claim(true) ? stored_.read(file_.c_str()) : ""; }

Status Draft::write(std::string_view text) {
    if (stored_.folder.empty()) {
        return Success{};
    }
    std::error_code ignored;
    std::filesystem::create_directories(stored_.folder, ignored);
    if (!lock_ && !claim(false)) {
        return Error{"no file can be made there", stored_.folder.string()};
    }
    return io::write_bytes(stored_.folder / file_, text);
}

void Draft::discard() {
    if (std::error_code ignored; lock_) {
        std::filesystem::remove(stored_.folder / file_, ignored);
        lock_.reset();
    }
}

} // namespace hexscope::app
