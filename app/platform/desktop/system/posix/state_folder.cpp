#include "platform/platform.hpp"

#include <cstdlib>

namespace hexscope::app {

namespace fs = std::filesystem;

StoredState StoredState::of_user() {
#ifdef __APPLE__
    constexpr const char* within_home = "Library/Application Support";
#else
    constexpr const char* within_home = ".local/state";
#endif
    for (const auto& [variable, within] : {std::pair{"XDG_STATE_HOME", ""}, {"HOME", within_home}}) {
        if (const char* value = std::getenv(variable); value != nullptr && fs::path(value).is_absolute()) {
            return {fs::path(value) / within / "hexscope"};
        }
    }
    return {};
}

} // namespace hexscope::app
