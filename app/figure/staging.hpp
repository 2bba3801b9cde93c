#pragma once

#include "workspace/workspace.hpp"

// Setting a workspace up for a figure, away from any window.

namespace hexscope::figure {

/// In pixels, of the views from which figures are drawn.
inline constexpr double view_side = 1200;

struct FigureText {
    std::string title;
    std::string caption;
};

/// It comes before any camera is placed.
void size_views(workspace::Workspace& state);

/// Shows one of a lesson's steps, or its figure, and gives the words for the blank or the answer version.
Result<FigureText> stage_step(workspace::Workspace& state, const workspace::Lesson& lesson,
                              const workspace::LessonStep& step, bool blank);

} // namespace hexscope::figure
