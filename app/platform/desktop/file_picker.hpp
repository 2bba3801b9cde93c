#pragma once

#include "widgets/figure_choices.hpp"
#include "widgets/main_window.hpp"
#include "widgets/model_choices.hpp"

namespace hexscope::app {

/// The desktop's file picker, which is drawn inside the window.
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
    void format_choice(const FileRequest& request, Controls& ui);
    void click_entry(const FileRequest& request, const Entry& entry, Controls& ui);
    void entry_list(const FileRequest& request, Controls& ui);
    void choose(const FileRequest& request, const std::string& name, Controls& ui);

    std::optional<std::filesystem::path> listed_; ///< Empty while it is closed.
    std::vector<Entry> entries_; ///< Folders, then the files that suit the purpose. Hidden ones are left out.
    std::string listing_problem_;
    FigureChoices figure_;
    ModelChoices model_;
    std::string typed_;
    std::string suggested_;
    std::string confirming_; ///< The name of a file that the next choice will replace.
    bool needs_focus_ = false;
};

} // namespace hexscope::app
