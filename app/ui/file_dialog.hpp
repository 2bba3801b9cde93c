#pragma once

#include "ui/controls.hpp"
#include "workspace/workspace.hpp"

namespace hexscope::ui {

class FileDialog {
public:
    /// Open for as long as the workspace has a browser.
    void show(const workspace::Workspace& state, Controls& ui);

private:
    void contents(const workspace::Browser& browser, Controls& ui);
    void figure_options(Controls& ui);
    void format_choice(const workspace::Browser& browser, Controls& ui);
    void click_entry(const workspace::Browser& browser, const workspace::Browser::Entry& entry, Controls& ui);
    void entry_list(const workspace::Browser& browser, Controls& ui);
    void choose(const workspace::Browser& browser, const std::string& name, Controls& ui);

    workspace::FigureSetup figure_;
    bool offers_handout_ = false;
    bool is_handout_ = false;
    std::string typed_;
    std::string confirming_; ///< The name of a file that the next choice will replace.
    bool needs_focus_ = false;
    bool was_open_ = false;
};

} // namespace hexscope::ui
