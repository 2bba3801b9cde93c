#pragma once

#include "platform/platform.hpp"
#include "widgets/splitters.hpp"

#include <hexscope/notation/convention.hpp>

namespace hexscope::app {

/// What one window leaves for the next.
struct Preferences {
    std::optional<std::pair<int, int>> size{};
    Splitters splitters{};
    bool light_theme = false;
    const Convention* convention = nullptr;
    std::string language{};
};

/// Whatever is missing, damaged or out of bounds keeps its default.
Preferences read_preferences(const StoredState& stored);

/// The others stay as they are stored, which may be as another window has set them.
void write_changed_preferences(const StoredState& stored, const Preferences& before, const Preferences& now);

} // namespace hexscope::app
