#pragma once

#include "workspace/action.hpp"

namespace hexscope::workspace {

/// One folder, as the file dialog shows it.
struct Browser {
    struct Entry {
        std::string name;
        bool is_folder;
    };

    BrowseFor purpose;
    std::filesystem::path folder;
    std::vector<Entry>
        entries{};            ///< Folders, then the files that suit the purpose. Hidden ones are left out.
    std::string suggestion{}; ///< A name to write to.
    std::string problem{};    ///< Why the folder could not be listed, or the file written.
    bool has_begun_writing = false; ///< Closing it then cancels that.
};

Browser list_folder(BrowseFor purpose, const std::filesystem::path& folder);

constexpr bool writes(BrowseFor purpose) { return purpose >= BrowseFor::saving; }

std::string suggested_name(BrowseFor purpose, const std::string& title);

/// What a typed name or path asks for: a folder to show, or a file to open or write. `~` is the home folder.
Action choose_path(const Browser& browser, const std::string& typed);

/// False for the formats that are only exported.
bool saves_as_itself(const std::filesystem::path& path);

/// True if `choose_path` would write over a file.
bool would_replace(const Browser& browser, const std::string& typed);

} // namespace hexscope::workspace
