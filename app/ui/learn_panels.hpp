#pragma once

#include "ui/canvases.hpp"

namespace hexscope::ui {

/// The lessons to choose from, and the teacher's own.
void lessons_panel(const workspace::Workspace& state, Controls& ui);

/// The open step's text, its task, and the way on. It lies below the views.
void lesson_card(const workspace::Workspace& state, Controls& ui);

/// Asks for the words that go with a new scene.
class SceneDialog {
public:
    void show(const workspace::Workspace& state, Controls& ui);

private:
    std::string title_;
    std::string caption_;
};

class GamePanel {
public:
    void show(const workspace::Workspace& state, Controls& ui);

private:
    std::string record_;
};

MouseHint game_canvas(const workspace::Workspace& state, Rect area, Controls& ui);

} // namespace hexscope::ui
