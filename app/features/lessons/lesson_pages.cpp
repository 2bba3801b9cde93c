#include "features/lessons/lesson_pages.hpp"

#include "codegen/game_code.hpp"
#include "figure/booklet.hpp"
#include "figure/write_figure.hpp"

#include <fmt/format.h>

namespace hexscope::app::lessons {
namespace {

using figure::Passage;

/// Any glide of the camera comes to its end.
Status show_still(Workspace& state, const SharedLesson& lesson, std::size_t step, std::uint64_t seed) {
    figure::size_views(state);
    state.apply(StartLesson{lesson, step, true, Audience::trial, seed});
    state.apply(Advance{60});
    state.finish_jobs();
    return lesson_progress(state).staged();
}

/// A pencil neither clicks nor types.
std::string for_paper(std::string text) {
    for (const auto& [word, other] :
         {std::pair{"Click ", "Mark "}, {"click ", "mark "}, {"Type ", "Write "}, {" type ", " write "}}) {
        text = replaced(text, word, other);
    }
    return text;
}

/// Makes a booklet's sections, one step after another.
class SectionMaker {
public:
    SectionMaker(Workspace& state, FigureSetup setup) : state_(state), setup_(std::move(setup)) {}

    Result<figure::Section> question(const std::string& heading, bool is_compact) {
        const LessonStep& step = progress_.step();
        HEXSCOPE_TRY(section, pictured(heading, is_compact));
        std::vector<Passage>& passages = section.passages;
        passages.push_back({progress_.filled(step.text)});
        for (RichText& line : progress_.formula()) {
            passages.push_back({std::move(line), Passage::Style::formula});
        }
        if (progress_.task()) {
            passages.push_back(
                {RichText(Span{"Task. ", TextRole::accent}) << progress_.filled(for_paper(step.ask))});
            if (progress_.task()->is_typed()) {
                passages.insert(passages.end(), {Passage{}, {muted("Answer: ____________________")}});
            }
        }
        if (!step.code.empty()) {
            const Convention& convention = codegen::code_convention(*state_.display().convention);
            const codegen::Language& language =
                codegen::language_or_usual(state_.settings().language(), convention);
            const codegen::Module module({&language, &convention, state_.display().orientation});
            for (RichText& line : codegen::highlighted(module.excerpt(step.code), language)) {
                passages.push_back({std::move(line), Passage::Style::code});
            }
        }
        return std::move(section);
    }

    Result<figure::Section> answer(const std::string& heading) {
        state_.apply(ShowAnswer{});
        HEXSCOPE_TRY(section, pictured(heading, true));
        const LessonStep& step = progress_.step();
        section.passages = {{progress_.filled(trim(step.text + ' ' + for_paper(step.ask)))},
                            {RichText(Span{"Answer. ", TextRole::layer_axis}) << progress_.attempt().reply}};
        return std::move(section);
    }

private:
    Result<figure::Section> pictured(const std::string& heading, bool is_compact) {
        const glm::dvec2 room =
            figure::picture_room(setup_.paper, is_compact, !progress_.step().code.empty());
        const FigureSubject& subject = usual_subject(state_);
        HEXSCOPE_TRY(picture, subject.picture(state_, {.subject = std::string(subject.name),
                                                       .greyscale = setup_.greyscale,
                                                       .box = std::array{room.x, room.y}}));
        return figure::Section{heading, std::move(picture)};
    }

    Workspace& state_;
    const LessonProgress& progress_ = lesson_progress(state_);
    FigureSetup setup_;
};

Result<figure::Picture> booklet_picture(Workspace& state, const SharedLesson& lesson, Booklet booklet,
                                        const FigureSetup& setup, bool as_sheets,
                                        const std::function<Status(Workspace&)>& stage) {
    const bool is_worksheet = booklet == Booklet::worksheet;
    if (is_worksheet && lesson->count_tasks() == 0) {
        return Error{"the lesson has no task, so it makes no worksheet"};
    }
    const std::string title = setup.title.empty() ? lesson->title : setup.title;
    const std::string sheet = setup.seed != 0 ? fmt::format("Sheet {}", setup.seed) : "";
    figure::Chapter questions{title,
                              is_worksheet ? sheet + "        Name: ______________________________" : sheet,
                              {},
                              is_worksheet};
    figure::Chapter answers{title + ": answers", sheet, {}, true};
    SectionMaker maker(state, setup);
    bool varies = false;
    int number = 0;
    for (std::size_t i = 0; i < lesson->steps.size(); ++i) {
        const LessonStep& step = lesson->steps[i];
        if (is_worksheet && step.answer.empty()) {
            // A teacher's tasks may lean on these words. The built-in ones have all that they need.
            if (lesson->name.empty() && !step.text.empty() && step.text.find('{') == std::string::npos) {
                questions.sections.push_back({step.title, {}, {{step.text}}});
            }
            continue;
        }
        HEXSCOPE_CHECK(show_still(state, lesson, i, static_cast<std::uint64_t>(setup.seed)));
        HEXSCOPE_CHECK(stage ? stage(state) : Success{});
        const std::string heading = fmt::format("{}. {}", ++number, step.title);
        HEXSCOPE_TRY(question, maker.question(heading, is_worksheet));
        questions.sections.push_back(std::move(question));
        if (!setup.blank && !step.answer.empty()) {
            HEXSCOPE_TRY(answer, maker.answer(heading));
            answers.sections.push_back(std::move(answer));
        }
        varies = varies || !step.vary.empty();
    }
    figure::Picture picture =
        figure::bind_booklet({std::move(questions), std::move(answers)}, setup.paper, as_sheets);
    if (is_worksheet && !varies) {
        picture.notes.emplace_back("every sheet has the same questions; to vary a task, choose how under "
                                   "\"Sheets\" in the editor, or add a ready-made one");
    }
    return picture;
}

} // namespace

Result<FigureSetup> stage_handout(Workspace& state, const Lesson& lesson, const LessonStep& step, bool blank,
                                  std::uint64_t seed) {
    // A figure's `ask` is only a caption, and a blank figure leaves the answers out by itself.
    LessonStep shown = step;
    shown.answer = blank ? step.answer : "";
    HEXSCOPE_CHECK(
        show_still(state, std::make_shared<const Lesson>(Lesson{"", lesson.title, {shown}}), 0, seed));
    const LessonProgress& progress = lesson_progress(state);
    std::string caption = progress.filled(blank && !step.ask.empty() ? step.ask : step.text).plain();
    for (const RichText& line : progress.formula()) {
        caption += '\n' + line.plain();
    }
    const bool has_both = !lesson.title.empty() && !step.title.empty();
    return FigureSetup{.subject = std::string(usual_subject(state).name),
                       .title = lesson.title + (has_both ? ": " : "") + step.title,
                       .caption = caption};
}

FigureEncoder draw_booklet(Workspace& state, const SharedLesson& lesson, Booklet booklet, FigureSetup setup,
                           const std::filesystem::path& path,
                           const std::function<Status(Workspace&)>& stage) {
    setup.paper = setup.paper == Paper::none ? Paper::a4 : setup.paper;
    return figure::encoder_of(
        booklet_picture(state, lesson, booklet, setup, io::extension(path) == ".pdf", stage), setup, path);
}

} // namespace hexscope::app::lessons
