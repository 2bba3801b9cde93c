#include "platform/platform.hpp"

#include <cstdlib>

namespace hexscope::app {

StoredState StoredState::of_user() {
    const wchar_t* folder = _wgetenv(L"LOCALAPPDATA");
    return folder != nullptr && std::filesystem::path(folder).is_absolute()
               ? StoredState{std::filesystem::path(folder) / "hexscope"}
               : StoredState{};
}

} // namespace hexscope::app
