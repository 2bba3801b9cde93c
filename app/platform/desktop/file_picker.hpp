#pragma once

#include "platform/desktop/system/shell.hpp"
#include "platform/loop/file_options.hpp"

namespace hexscope::app {

/// The desktop's file picker, which is drawn inside the window. Where the system has a dialog, that chooses
/// the file, and this shows only a figure's or an export's options, or why the file could not be written.
class FilePicker {
public:
    /// Open for as long as the workspace has a file request.
    void show(const Workspace& state, Controls& ui);

private:
    struct Entry {
        std::string name;
        bool is_folder;
    };

    void list_folder(const Workspace& state, const FileRequest& request);
    void contents(const Workspace& state, const FileRequest& request, Controls& ui);
    void options_alone(const Workspace& state, const FileRequest& request, Controls& ui);
    void ask_system(const Workspace& state, const FileRequest& request, Controls& ui);
    void click_entry(const FileRequest& request, const Entry& entry, Controls& ui);
    void entry_list(const FileRequest& request, Controls& ui);
    void choose(const FileRequest& request, const std::string& name, Controls& ui);

    FileDialog system_dialog_ = system_file_dialog();
    std::optional<std::filesystem::path> listed_; ///< Empty while it is closed.
    std::vector<Entry> entries_; ///< Folders, then the files that suit the purpose. Hidden ones are left out.
    std::string listing_problem_;
    FileOptions options_;
    std::string confirming_; ///< The name of a file that the next choice will replace.
    bool needs_focus_ = false;
};

} // namespace hexscope::app
