#include "app/desk.hpp"

#include <hexscope/io/file.hpp>

namespace hexscope::test {
namespace {

using testing::ElementsAre;

class EditingALesson : public Desk {
protected:
    [[nodiscard]] std::vector<std::string> titles() const {
        std::vector<std::string> all;
        std::ranges::transform(editor.lesson()->steps, std::back_inserter(all), &LessonStep::title);
        return all;
    }

    void name_step(const std::string& title) { act(WriteStep{&LessonStep::title, title}); }

    const LessonEditor& editor = lesson_editor(state);
};

TEST_F(EditingALesson, StepsAreAddedCopiedMovedAndDeletedAndAllIsUndone) {
    act(NewLesson{});
    name_step("o");
    name_step("one");
    act(InsertStep{});
    name_step("two");
    act(InsertStep{editor.step()});
    name_step("three");
    act(MoveStep{1});
    act(ChooseStep{0});
    act(DeleteStep{});
    EXPECT_THAT(titles(), ElementsAre("three", "two"));
    act(UndoLessonEdit{});
    act(UndoLessonEdit{});
    EXPECT_THAT(titles(), ElementsAre("one", "two", "three"));
    for (int i = 0; i < 5; ++i) {
        act(UndoLessonEdit{});
    }
    EXPECT_FALSE(editor.is_unsaved());
    while (editor.can_undo(true)) {
        act(UndoLessonEdit{true});
    }
    EXPECT_THAT(titles(), ElementsAre("three", "two"));
}

TEST_F(EditingALesson, WhatChangesOnScreenIsTheStepsAndComesBack) {
    act(NewLesson{});
    click({1, 1, 0});
    act(UseTool{EditTool::eraser});
    drag({2, 0, 0}, {3, 0, 0});
    const std::string painted = bytes();
    act(InsertStep{});
    ASSERT_FALSE(state.prompt());
    act(SetScene{"map", "island"});
    act(ChooseStep{0});
    EXPECT_EQ(bytes(), painted);
    EXPECT_EQ(state.document().top_channel({2, 0, 0}), nullptr);
    EXPECT_THAT(state.selection().sites, ElementsAre(Site{1, 1, 0}));
    EXPECT_FALSE(state.mode()->edits_map);
}

TEST_F(EditingALesson, LookingThroughABuiltInOneChangesNothingAndItsCopyOpensWhole) {
    for (const Lesson& lesson : built_in_lessons()) {
        act(EditLesson{shared(lesson)});
        for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
            act(ChooseStep{step});
            act(PointAt{View::plane, {300, 200}});
            act(Advance{60});
        }
        ASSERT_FALSE(editor.is_unsaved()) << lesson.name;
        Lesson copy = *parse_lesson(format_lesson(*editor.lesson()), &whole_catalog());
        copy.title = lesson.title;
        EXPECT_EQ(format_lesson(copy), format_lesson(lesson));
        EXPECT_TRUE(copy.figure);
    }
}

TEST_F(EditingALesson, AClickedTaskMovesWithItsMarkAndStaysOnTheMap) {
    act(NewLesson{});
    click({-1, 0, 0});
    act(ChooseTask{TaskForm::several_cells});
    for (const Site site : {Site{1, 0, 0}, Site{0, 2, 0}, Site{2, -1, 0}, Site{0, 2, 0}}) {
        click(site);
    }
    act(WriteStep{&LessonStep::vary, "slide"});
    EXPECT_EQ(editor.step().answer, "all cells 1,0 2,-1");
    std::optional<Site> last;
    for (std::uint64_t seed = 1; seed < 30; ++seed) {
        act(StartLesson{editor.lesson(), 0, true, Audience::trial, seed});
        const Site mark = state.selection().sites.at(0);
        EXPECT_THAT(lesson_progress(state).task()->cells, ElementsAre(mark + Hex{2, 0}, mark + Hex{3, -1}));
        EXPECT_NE(state.document().top_channel(mark + Hex{3, -1}), nullptr);
        EXPECT_NE(std::exchange(last, mark), mark);
    }
}

TEST_F(EditingALesson, ATurnedTaskKeepsItsPlaceAboutTheCentre) {
    act(NewLesson{});
    click({2, -1, 0});
    act(ChooseTask{TaskForm::one_cell});
    click({-2, 1, 0});
    act(WriteStep{&LessonStep::vary, "turn"});
    act(WriteStep{&LessonStep::ask, "Turn 2, −1 to (-2,1), and not 12,-1 or 2,-10."});
    std::set<Site> marks;
    for (std::uint64_t sheet = 1; sheet <= 6; ++sheet) {
        act(TryLesson{sheet});
        const Site mark = state.selection().sites.at(0);
        EXPECT_THAT(lesson_progress(state).attempt().found, ElementsAre(Site{} - mark));
        EXPECT_EQ(lesson_progress(state).step().ask, "Turn {mark} to ({answer}), and not 12,-1 or 2,-10.");
        marks.insert(mark);
    }
    EXPECT_EQ(marks.size(), 6);
}

TEST_F(EditingALesson, SaveAsksOnlyIfSomeoneElseHasChangedTheFileAndAnOlderTextNeverHidesANewer) {
    const std::filesystem::path file = folder.path() / "mine.hexlesson";
    act(NewLesson{});
    act(SaveLesson{file});
    name_step("newer");
    EXPECT_EQ(editor.save_action(false).type(), typeid(SaveLesson));
    act(OpenFile{file});
    act(EditLesson{lesson_progress(state).lesson()});
    act(SendReply{Reply::yes});
    EXPECT_TRUE(editor.is_editing());
    EXPECT_THAT(titles(), ElementsAre("newer"));
    folder.write("mine.hexlesson", "hexscope lesson 2\n[step]\ntitle: by hand\n");
    EXPECT_EQ(editor.save_action(false).type(), typeid(Browse));
}

TEST_F(EditingALesson, ARuleThatWouldNotOpenAgainIsRefused) {
    act(EditLesson{shared(built_in_lessons()[2]), 2});
    act(WriteStep{&LessonStep::vary, "A = ring 1"});
    EXPECT_EQ(state.notice().value().heading, "The task was not changed");
    EXPECT_FALSE(editor.is_unsaved());
}

TEST_F(EditingALesson, UnsavedWorkIsAskedAboutAndOutlastsEachWindowThatDies) {
    const Platform platform{.stored = {folder.path() / "state"}};
    const auto start = [&] {
        auto window = std::make_unique<Workspace>(whole_catalog(), platform);
        for (const auto& feature : window->features()) {
            feature->started(false);
        }
        window->apply(SendReply{Reply::cancel});
        return window;
    };
    const auto title_in = [](const Workspace& window) {
        return lesson_editor(window).lesson() ? lesson_editor(window).lesson()->title : "none";
    };
    std::array windows{start(), start()};
    for (std::size_t i = 0; i < windows.size(); ++i) {
        windows[i]->apply(NewLesson{});
        windows[i]->apply(NameLesson{"Lesson " + std::to_string(i)});
        ASSERT_TRUE(windows[i]->saving().leave_for_recovery());
    }
    EXPECT_EQ(title_in(*start()), "none");
    windows = {};
    windows = {start(), start()};
    EXPECT_EQ(title_in(*windows[0]), "Lesson 0");
    EXPECT_EQ(title_in(*windows[1]), "Lesson 1");

    windows[0]->apply(NewLesson{});
    windows[0]->apply(SendReply{Reply::cancel});
    windows[0]->apply(SaveLesson{folder.path() / "saved.hexlesson"});
    windows[1]->apply(Quit{});
    EXPECT_TRUE(windows[1]->saving().wants_to_quit());
    windows = {};
    windows = {start(), start()};
    EXPECT_EQ(title_in(*windows[0]), "Lesson 1");
    EXPECT_EQ(title_in(*windows[1]), "none");

    windows[0]->apply(EditLesson{});
    windows[0]->apply(InsertStep{});
    windows[0]->apply(Quit{});
    windows[0]->apply(SendReply{Reply::no});
    windows = {};
    EXPECT_EQ(title_in(*start()), "none");
}

} // namespace
} // namespace hexscope::test
