#pragma once

#include <filesystem>
#include <vector>

namespace hexscope::workspace {

/// The maps last opened or saved, newest first, kept in a file of one path a line.
class RecentFiles {
public:
    static constexpr std::size_t most = 10;

    /// With no file to keep it in, or one that cannot be written, the list lasts as long as the window.
    explicit RecentFiles(std::filesystem::path store);

    [[nodiscard]] const std::vector<std::filesystem::path>& paths() const { return paths_; }
    void add(const std::filesystem::path& path);

private:
    void load();

    std::filesystem::path store_;
    std::vector<std::filesystem::path> paths_;
};

} // namespace hexscope::workspace
