#pragma once

#include "platform/loop/file_options.hpp"

namespace hexscope::app {

/// For a folder of a map and its tile sets.
const FilePurpose& folders_to_open();

/// The page's file dialog. The page copies what the user brings into a folder in memory, and sends whatever
/// is written there back out; see page/files.ts.
class PageFiles {
public:
    /// Files that came together. `were_asked_for` tells the picker's from a drop or a paste.
    void arrive(const Workspace& state, const std::vector<std::string>& paths, bool were_asked_for);

    /// Open for as long as the workspace wants a file to write, or there are several to choose from.
    void show(const Workspace& state, Controls& ui);

    void forget_textures() { is_naming_ = false, options_ = {}; }

private:
    void name_dialog(const Workspace& state, const FileRequest& request, Controls& ui);
    void choice_dialog(Controls& ui);

    const FilePurpose* asked_for_ = &files_to_open();
    const FilePurpose* arrived_for_ = nullptr;
    std::vector<std::filesystem::path> candidates_;
    FileOptions options_;
    std::string confirming_; ///< The name of a file that the next choice will replace.
    bool is_naming_ = false;
    bool has_arrival_ = false;
};

/// The text without the page's own folders, which mean nothing to the user.
std::string without_page_folders(const std::string& text);

} // namespace hexscope::app
