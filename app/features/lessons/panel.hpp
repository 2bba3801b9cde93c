#pragma once

#include "features/lessons/lesson_editor.hpp"
#include "widgets/feature_widgets.hpp"

namespace hexscope::app::lessons {

/// The way through the lesson, along the bottom. The step's words, task and code are beside the view, or
/// below views that need the width, or on a phone in one column.
class LessonCard {
public:
    Rect operator()(const Workspace& state, Rect area, Controls& ui);

private:
    Rect words_beside(const Workspace& state, Rect area, Controls& ui);
    Rect words_below(const Workspace& state, Rect area, Controls& ui);
    Rect words_in_column(const Workspace& state, Rect area, Controls& ui);
    void column(const Workspace& state, double points, Controls& ui);
    void task_box(const Workspace& state, double points, Controls& ui);

    std::uint64_t staging_ = 0;
    double height_ = 0; ///< The most that this step has needed, so that the views hold still.
    std::string typed_;
    bool needs_focus_ = false;
    bool is_new_step_ = false;
    std::pair<Coord, Attempt::Verdict> last_reply_{};
};

/// The editor, on the window's left.
Rect editor_strip(const Workspace& state, Rect area, Controls& ui);

} // namespace hexscope::app::lessons
