#include "platform/platform.hpp"

#include <hexscope/io/file.hpp>

#include <cstdlib>

namespace hexscope::app {

namespace fs = std::filesystem;

StoredState StoredState::of_user() {
#ifdef __APPLE__
    constexpr const char* within_home = "Library/Application Support";
#else
    constexpr const char* within_home = ".local/state";
#endif
    for (const auto& [variable, within] :
         {std::pair{"XDG_STATE_HOME", ""}, {"LOCALAPPDATA", ""}, {"HOME", within_home}}) {
        if (const char* value = std::getenv(variable); value != nullptr && fs::path(value).is_absolute()) {
            return {fs::path(value) / within / "hexscope"};
        }
    }
    return {};
}

std::string StoredState::read(const char* name) const {
    const Result<std::string> bytes = folder.empty() ? Error{} : io::read_bytes(folder / name);
    return bytes ? *bytes : "";
}

void StoredState::write(const char* name, std::string_view text) const {
    if (std::error_code ignored; !folder.empty()) {
        fs::create_directories(folder, ignored);
        std::ignore = io::write_bytes(folder / name, text);
    }
}

} // namespace hexscope::app
