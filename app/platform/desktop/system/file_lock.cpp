#include "platform/platform.hpp"

#include <fcntl.h>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace hexscope::app {

#ifdef _WIN32

FileLock::FileLock(const std::filesystem::path& file) {
    _wsopen_s(&descriptor_, file.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW,
              _S_IREAD | _S_IWRITE);
}

FileLock::~FileLock() {
    if (is_held()) {
        _close(descriptor_);
    }
}

#else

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

#endif

} // namespace hexscope::app
