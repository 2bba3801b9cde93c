#include "figure/staging.hpp"

#include "scene/lesson_text.hpp"

namespace hexscope::figure {

void size_views(workspace::Workspace& state) {
    for (const workspace::View view : {workspace::View::plane, workspace::View::lattice}) {
        state.apply(workspace::ResizeView{view, glm::dvec2(view_side)});
    }
}

Result<FigureText> stage_step(workspace::Workspace& state, const workspace::Lesson& lesson,
                              const workspace::LessonStep& step, bool blank) {
    size_views(state);
    HEXSCOPE_CHECK(state.stage(step, lesson.title));
    // Any glide of the camera comes to its end.
    state.apply(workspace::Advance{60});
    state.finish_jobs();

    const std::string& caption = blank && !step.ask.empty() ? step.ask : step.text;
    const bool has_both = !lesson.title.empty() && !step.title.empty();
    return FigureText{lesson.title + (has_both ? ": " : "") + step.title,
                      scene::with_live_numbers(state, caption, scene::lesson_focus(state)).plain()};
}

} // namespace hexscope::figure
