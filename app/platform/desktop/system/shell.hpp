// How the program meets the desktop that started it.

#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hexscope::app {

/// Closes a console that the system opened only for this program. True if there is now none to print to.
bool leave_own_console();

/// For when there is no console.
void show_message_box(const std::string& text);

struct FileQuestion {
    std::string heading;
    std::filesystem::path folder;
    std::string name;                    ///< To write to; empty if a file is to be read.
    std::vector<std::string> extensions; ///< With their dots.
};

/// Shows the system's own dialog, which asks before a file is replaced. Gives nothing if it is cancelled.
using FileDialog = std::optional<std::filesystem::path> (*)(const FileQuestion&);

/// Null where the system has none that every desktop shares.
FileDialog system_file_dialog();

} // namespace hexscope::app
