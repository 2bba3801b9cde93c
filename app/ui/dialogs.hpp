#pragma once

#include "ui/panels.hpp"

namespace hexscope::ui {

/// Shows `contents` in the middle of the window for as long as `is_open`. A height of 0 fits them.
void modal(const char* id, bool is_open, glm::dvec2 points, Controls& ui,
           const std::function<void()>& contents);

void question_dialog(const workspace::Workspace& state, Controls& ui);

/// Every key and what the mouse does.
void shortcut_sheet(const workspace::Workspace& state, Controls& ui);

/// Finds any command by typing part of its name.
class CommandPalette {
public:
    /// `keys` are the shortcuts pressed this frame.
    void show(const workspace::Workspace& state, std::span<const std::string> keys, Controls& ui);

private:
    std::string typed_;
    std::size_t chosen_ = 0;
    bool was_open_ = false;
};

} // namespace hexscope::ui
