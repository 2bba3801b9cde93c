#pragma once

#include "workspace/action.hpp"

#include <filesystem>
#include <vector>

namespace hexscope::app {

/// Why a file is being asked for, and what is then done with it.
struct FilePurpose {
    const char* heading;
    const char* verb;
    Action (*action)(const std::filesystem::path& chosen);
    std::vector<std::string_view> extensions; ///< Of the files to list.
    std::string_view usual_extension{};       ///< Empty if the file is to be read.
    std::vector<std::pair<std::string_view, std::string_view>>
        formats{}; ///< To choose from, with a word on each.

    [[nodiscard]] bool writes() const { return !usual_extension.empty(); }
};

const FilePurpose& files_to_open();
const FilePurpose& files_to_overlay();
const FilePurpose& files_to_join();
const FilePurpose& files_to_save();
const FilePurpose& files_to_export();
const FilePurpose& figure_files();

// clang-format off
/// No folder means the last one, and no title the map's.
struct Browse { const FilePurpose* purpose; std::filesystem::path folder{}; std::string title{}; };
struct CancelFileRequest {};
// clang-format on

/// What the platform's file picker is to ask.
struct FileRequest {
    const FilePurpose* purpose;
    std::filesystem::path folder;
    std::string suggestion{};       ///< A name to write to.
    std::string problem{};          ///< Why the file could not be written.
    bool has_begun_writing = false; ///< Cancelling then stops that.
};

} // namespace hexscope::app
