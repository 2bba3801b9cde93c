#pragma once

#include "features/lessons/lesson_progress.hpp"

namespace hexscope::app::lessons {

/// Shows a step, or a lesson's figure, in a workspace without a window. Gives the title and the caption for
/// the blank or the answer version.
Result<FigureSetup> stage_handout(Workspace& state, const Lesson& lesson, const LessonStep& step, bool blank,
                                  std::uint64_t seed = 0);

enum class Booklet {
    all_steps, ///< A page for each step.
    worksheet, ///< Only the tasks.
};

/// Unless the setup is `blank`, the answers follow on pages of their own. `stage` may change each scene. The
/// workspace is one without a window.
FigureEncoder draw_booklet(Workspace& state, const SharedLesson& lesson, Booklet booklet, FigureSetup setup,
                           const std::filesystem::path& path,
                           const std::function<Status(Workspace&)>& stage = {});

} // namespace hexscope::app::lessons
