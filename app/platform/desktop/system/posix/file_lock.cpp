#include "platform/platform.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace hexscope::app {

FileLock::FileLock(const std::filesystem::path& file)
    : descriptor_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
    if (is_held() && flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
        close(descriptor_);
        descriptor_ = -1;
    }
}

FileLock::~FileLock() {
    if (is_held()) {
        close(descriptor_);
    }
}

} // namespace hexscope::app
