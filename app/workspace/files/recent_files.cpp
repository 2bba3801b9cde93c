#include "workspace/files/recent_files.hpp"

#include <hexscope/text.hpp>

#include <sstream>

namespace hexscope::app {

constexpr const char* recent_files_name = "recent.txt";

void RecentFiles::load() {
    const std::string text = stored_->read(recent_files_name);
    if (text.empty()) {
        return;
    }
    paths_.clear();
    std::istringstream lines(text);
    for (std::string line; paths_.size() < most && std::getline(lines, line);) {
        if (std::error_code ignored; std::filesystem::exists(line, ignored)) {
            paths_.emplace_back(line);
        }
    }
}

void RecentFiles::add(const std::filesystem::path& path) {
    load(); // Another window may have added some.
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(path, ignored).lexically_normal();
    std::erase(paths_, whole);
    paths_.insert(paths_.begin(), whole);
    paths_.resize(std::min(paths_.size(), most));
    stored_->write(recent_files_name,
                   join(paths_, "", [](const auto& each) { return each.string() + '\n'; }));
}

} // namespace hexscope::app
