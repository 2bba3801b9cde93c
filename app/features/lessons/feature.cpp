#include "features/lessons/lesson_editor.hpp"
#include "features/lessons/lesson_pages.hpp"
#include "features/lessons/links.hpp"

namespace hexscope::app::lessons {
namespace {

using State = const Workspace&;

bool has_lesson(State state) { return lesson_progress(state).lesson() != nullptr; }
bool is_editing(State state) { return lesson_editor(state).is_editing(); }

/// Past the last step of a built-in lesson lies the next lesson.
std::optional<Action> step_beside(State state, bool onward) {
    const LessonProgress& progress = lesson_progress(state);
    if (!progress.lesson()) {
        return std::nullopt;
    }
    if (onward ? progress.index() + 1 < progress.lesson()->steps.size() : progress.index() > 0) {
        const std::size_t step = onward ? progress.index() + 1 : progress.index() - 1;
        return is_editing(state) ? Action(ChooseStep{step}) : progress.at_step(step);
    }
    const std::span<const Lesson> all = built_in_lessons();
    const Result<const Lesson*> own = find_lesson(progress.lesson()->name);
    if (!own || *own == (onward ? &all.back() : &all.front())) {
        return std::nullopt;
    }
    const Lesson& other = *(*own + (onward ? 1 : -1));
    return StartLesson{shared(other), onward ? 0 : other.steps.size() - 1};
}

/// The one last worked on, or if that is done the next.
const Lesson& next_to_learn(State state) {
    const std::span<const Lesson> all = built_in_lessons();
    const LessonRecord& record = lesson_progress(state).record();
    const std::size_t last = index_in(all, record.latest(), &Lesson::title) % all.size();
    return all[(last + (record.of(all[last]).is_done(all[last]) ? 1 : 0)) % all.size()];
}

void add_lesson_commands(CommandList& list) {
    list.bar_menus.emplace_back("Lessons");
    list.start_group("Lessons");
    for (const Lesson& lesson : built_in_lessons()) {
        list.add(lesson.title, "",
                 [&lesson](State state) { return lesson_progress(state).resumed(shared(lesson)); });
    }
    list.add("Go on where I left off", "",
             [](State state) { return lesson_progress(state).resumed(shared(next_to_learn(state))); });
    list.start_group("Lessons", 10, has_lesson);
    for (const bool onward : {false, true}) {
        list.add(onward ? "Next step" : "Previous step", onward ? "Right" : "Left",
                 [=](State state) { return *step_beside(state, onward); })
            .enabled = [=](State state) { return step_beside(state, onward).has_value(); };
    }
    list.add("Reset the step", "Ctrl+R",
             [](State state) { return lesson_progress(state).at_step(lesson_progress(state).index()); });
    list.add("Print the lesson…", "", [](State state) {
        return Browse{&figure_files(), {}, file_name_for(*lesson_progress(state).lesson())};
    });
    list.add("Close the lesson", "", CloseLesson{});
    list.start_group("Lessons", 10);
    list.add("Presentation mode", "F5", [](State state) { return Present{!state.display().presenting}; })
        .checked = [](State state) { return state.display().presenting; };
}

void add_editor_commands(CommandList& list) {
    list.start_group("Lessons", 20);
    list.add("Make a new lesson", "", NewLesson{});
    list.add("Edit my lesson", "", EditLesson{}).enabled = [](State state) {
        return lesson_editor(state).lesson() && !is_editing(state);
    };
    list.add("Edit this lesson", "",
             [](State state) {
                 const LessonProgress& progress = lesson_progress(state);
                 return EditLesson{progress.audience() == Audience::trial ? lesson_editor(state).lesson()
                                                                          : progress.lesson(),
                                   progress.index()};
             })
        .enabled = [](State state) { return has_lesson(state) && !is_editing(state); };
    list.add("Add this scene to my lesson…", "Ctrl+L", ShowModal{scene_modal});

    list.start_group("File", 20, is_editing);
    for (const bool asks : {false, true}) {
        list.add(asks ? "Save as…" : "Save", asks ? "Ctrl+Shift+S" : "Ctrl+S",
                 [asks](State state) { return lesson_editor(state).save_action(asks); })
            .works_while_typing = true;
    }
    list.start_group("Edit", 0, is_editing);
    list.add("Undo", "Ctrl+Z", UndoLessonEdit{});
    list.add("Redo", "Ctrl+Shift+Z", UndoLessonEdit{true}).other_shortcut = "Ctrl+Y";
}

/// Runs `draw` on the window's lesson, in a workspace of its own.
template <auto Draw>
FigureEncoder draw_apart(Workspace& window, const FigureSetup& setup, const std::filesystem::path& path) {
    if (!has_lesson(window)) {
        return [](std::vector<std::string>&) { return Error{"no lesson is open"}; };
    }
    Workspace state(window.catalog(), {window.jobs().job_runner(), {}, Volume::max_side});
    state.apply(ChooseLanguage{window.settings().language()});
    return Draw(state, lesson_progress(window).lesson(), setup, path);
}

FigureEncoder draw_handout(Workspace& state, const SharedLesson& lesson, FigureSetup setup,
                           const std::filesystem::path& path) {
    const Result<FigureSetup> words =
        stage_handout(state, *lesson, lesson->figure.value_or(lesson->steps.front()), setup.blank);
    if (!words) {
        return [words](std::vector<std::string>&) { return words.error(); };
    }
    setup.subject = words->subject;
    setup.title = setup.title.empty() ? words->title : setup.title;
    setup.caption = words->caption;
    return draw_figure(state, setup, path);
}

template <Booklet Kind>
FigureEncoder draw_pages(Workspace& state, const SharedLesson& lesson, const FigureSetup& setup,
                         const std::filesystem::path& path) {
    return draw_booklet(state, lesson, Kind, setup, path);
}

void add_subjects(std::vector<FigureSubject>& subjects) {
    const auto has_figure = [](State state) {
        return has_lesson(state) && lesson_progress(state).lesson()->figure;
    };
    const auto has_tasks = [](State state) {
        return has_lesson(state) && lesson_progress(state).lesson()->count_tasks() > 0;
    };
    subjects.insert(subjects.end(), {{"handout", "Handout", draw_apart<draw_handout>, has_figure, true},
                                     {"all-steps", "Whole lesson", draw_apart<draw_pages<Booklet::all_steps>>,
                                      has_lesson, true, nullptr, true},
                                     {"worksheet", "Worksheet", draw_apart<draw_pages<Booklet::worksheet>>,
                                      has_tasks, true, nullptr, true}});
}

} // namespace

void add_feature(Catalog& catalog) {
    catalog.add_state<LessonProgress>();
    catalog.add_state<LessonEditor>();
    catalog.add_state<Links>();
    catalog.add_panel(lessons_panel);
    add_lesson_commands(catalog.commands);
    add_editor_commands(catalog.commands);
    add_subjects(catalog.figure_subjects);
    const auto read = [&catalog](const std::string& bytes, const io::ReadOptions&) -> Result<FeatureInput> {
        HEXSCOPE_TRY(lesson, parse_lesson(bytes, &catalog));
        const auto opened = std::make_shared<const Lesson>(std::move(lesson));
        return FeatureInput{[opened](const DataSource&) { return StartLesson{opened, 0, true}; }, false};
    };
    catalog.readers.push_back(
        {[](const std::string& bytes) { return looks_like_lesson(bytes); }, read, lesson_extension});
}

} // namespace hexscope::app::lessons
