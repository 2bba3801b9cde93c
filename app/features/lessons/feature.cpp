#include "features/lessons/lesson_progress.hpp"
#include "figure/write_figure.hpp"

namespace hexscope::app::lessons {
namespace {

using State = const Workspace&;

/// Past the last step of a built-in lesson lies the next lesson.
std::optional<StartLesson> step_beside(const LessonProgress& progress, bool onward) {
    if (!progress.lesson) {
        return std::nullopt;
    }
    if (onward ? progress.index + 1 < progress.lesson->steps.size() : progress.index > 0) {
        return StartLesson{progress.lesson, onward ? progress.index + 1 : progress.index - 1};
    }
    const std::span<const Lesson> all = built_in_lessons();
    const Result<const Lesson*> own = find_lesson(progress.lesson->name);
    if (!own || *own == (onward ? &all.back() : &all.front())) {
        return std::nullopt;
    }
    // The built-in ones last for ever, so the pointer owns nothing.
    const Lesson* other = *own + (onward ? 1 : -1);
    return StartLesson{{std::shared_ptr<void>(), other}, onward ? 0 : other->steps.size() - 1};
}

void add_commands(CommandList& list) {
    list.bar_menus.emplace_back("Lessons");
    list.start_group("Lessons");
    for (const Lesson& lesson : built_in_lessons()) {
        list.add(lesson.title, "", StartLesson{{std::shared_ptr<void>(), &lesson}});
    }
    list.start_group("Lessons", 10, [](State state) { return lesson_progress(state).lesson != nullptr; });
    for (const bool onward : {false, true}) {
        const auto beside = [onward](State state) { return step_beside(lesson_progress(state), onward); };
        list.add(onward ? "Next step" : "Previous step", onward ? "Right" : "Left",
                 [=](State state) { return *beside(state); })
            .enabled = [=](State state) { return beside(state).has_value(); };
    }
    list.add("Reset the step", "Ctrl+R", [](State state) {
        return StartLesson{lesson_progress(state).lesson, lesson_progress(state).index};
    });
    list.add("Close the lesson", "", CloseLesson{});
    list.start_group("Lessons", 10);
    list.add("Presentation mode", "F5", [](State state) { return Present{!state.display().presenting}; })
        .checked = [](State state) { return state.display().presenting; };
    list.start_group("Lessons", 20);
    list.add("Add this scene to my lesson…", "Ctrl+L", ShowModal{scene_modal});
}

bool has_handout(State state) {
    return lesson_progress(state).lesson && !lesson_progress(state).lesson->figure.scene.empty();
}

FigureEncoder draw_handout(Workspace& window, const FigureSetup& asked, const std::filesystem::path& path) {
    const auto& lesson = lesson_progress(window).lesson;
    Workspace state(window.catalog(), {window.jobs().job_runner(), {}, Volume::max_side});
    const Result<FigureSetup> words =
        lesson ? stage_handout(state, *lesson, lesson->figure, asked.blank) : Error{"no lesson is open"};
    if (!words) {
        return [words](std::vector<std::string>&) { return words.error(); };
    }
    FigureSetup setup = asked;
    setup.subject = words->subject;
    setup.title = setup.title.empty() ? words->title : setup.title;
    setup.caption = words->caption;
    return draw_figure(state, setup, path);
}

} // namespace

Result<FigureSetup> stage_handout(Workspace& state, const Lesson& lesson, const LessonStep& step,
                                  bool blank) {
    figure::size_views(state);
    HEXSCOPE_CHECK(stage_step(state, step, lesson.title));
    // Any glide of the camera comes to its end.
    state.apply(Advance{60});
    state.finish_jobs();
    const std::string& caption = blank && !step.ask.empty() ? step.ask : step.text;
    const bool has_both = !lesson.title.empty() && !step.title.empty();
    // A poster would leave out what the lesson marks.
    const std::string_view usual = usual_subject(state).name;
    return FigureSetup{.subject = usual == poster_subject ? FigureSetup().subject : std::string(usual),
                       .title = lesson.title + (has_both ? ": " : "") + step.title,
                       .caption = with_live_numbers(state, caption, lesson_focus(state)).plain()};
}

void add_feature(Catalog& catalog) {
    catalog.add_state<LessonProgress>();
    catalog.add_panel(lessons_panel);
    add_commands(catalog.commands);
    catalog.figure_subjects.push_back({"handout", "The lesson's handout", draw_handout, has_handout, true});
    const auto read = [&catalog](const std::string& bytes, const io::ReadOptions&) -> Result<FeatureInput> {
        HEXSCOPE_TRY(lesson, parse_lesson(bytes, &catalog));
        const auto shared = std::make_shared<const Lesson>(std::move(lesson));
        return FeatureInput{[shared](const DataSource&) { return StartLesson{shared, 0, true}; }, false};
    };
    catalog.readers.push_back(
        {[](const std::string& bytes) { return looks_like_lesson(bytes); }, read, lesson_extension});
}

} // namespace hexscope::app::lessons
