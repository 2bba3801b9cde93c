#include "platform/platform.hpp"

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

namespace hexscope::app {

FileLock::FileLock(const std::filesystem::path& file) {
    _wsopen_s(&descriptor_, file.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW,
              _S_IREAD | _S_IWRITE);
}

FileLock::~FileLock() {
    if (is_held()) {
        _close(descriptor_);
    }
}

} // namespace hexscope::app
