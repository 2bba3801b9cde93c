#pragma once

#include "ui/splitters.hpp"

#include <hexscope/notation/convention.hpp>

#include <filesystem>
#include <optional>

namespace hexscope::platform {

/// What one window leaves for the next.
struct Preferences {
    std::optional<std::pair<int, int>> size{};
    ui::Splitters splitters{};
    bool light_theme = false;
    const Convention* convention = nullptr;
};

/// Where this system keeps a program's state; empty if there is no home.
std::filesystem::path state_folder();

/// Whatever is missing, damaged or out of bounds keeps its default.
Preferences read_preferences(const std::filesystem::path& folder);

/// Does nothing if the folder is empty or cannot be written: that must not stop anyone from quitting.
void write_preferences(const std::filesystem::path& folder, const Preferences& preferences);

} // namespace hexscope::platform
