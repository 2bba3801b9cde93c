#pragma once

#include <filesystem>

namespace hexscope::workspace {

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

} // namespace hexscope::workspace
