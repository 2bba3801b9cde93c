#include "workspace/recent_files.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/text.hpp>

#include <sstream>

namespace hexscope::workspace {

RecentFiles::RecentFiles(std::filesystem::path store) : store_(std::move(store)) { load(); }

void RecentFiles::load() {
    const Result<std::string> text = io::read_bytes(store_);
    if (!text) {
        return;
    }
    paths_.clear();
    std::istringstream lines(*text);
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
    if (!store_.empty()) {
        std::filesystem::create_directories(store_.parent_path(), ignored);
        std::ignore =
            io::write_bytes(store_, join(paths_, "", [](const auto& each) { return each.string() + '\n'; }));
    }
}

} // namespace hexscope::workspace
