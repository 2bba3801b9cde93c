#include "platform/platform.hpp"

#include <hexscope/io/file.hpp>

namespace hexscope::app {

std::string StoredState::read(const char* name) const {
    const Result<std::string> bytes = folder.empty() ? Error{} : io::read_bytes(folder / name);
    return bytes ? *bytes : "";
}

void StoredState::write(const char* name, std::string_view text) const {
    if (std::error_code ignored; !folder.empty()) {
        std::filesystem::create_directories(folder, ignored);
        std::ignore = io::write_bytes(folder / name, text);
    }
}

} // namespace hexscope::app
