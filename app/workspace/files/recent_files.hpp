#pragma once

#include "platform/platform.hpp"

#include <vector>

namespace hexscope::app {

/// The maps last opened or saved, newest first, kept in a file of one path a line.
class RecentFiles {
public:
    static constexpr std::size_t most = 10;

    explicit RecentFiles(const StoredState& stored) : stored_(&stored) { load(); }

    [[nodiscard]] const std::vector<std::filesystem::path>& paths() const { return paths_; }
    void add(const std::filesystem::path& path);

private:
    void load();

    const StoredState* stored_;
    std::vector<std::filesystem::path> paths_;
};

} // namespace hexscope::app
