#include "app/window/real_window.hpp"

#include "app/whole_app.hpp"

#include <hexscope/io/file.hpp>

namespace hexscope::test {
namespace {

using testing::Contains;

class EachLesson : public RealWindow, public testing::WithParamInterface<int> {
protected:
    /// A pixel at which a click is a right answer, or a wrong one, found by looking through the views.
    std::optional<glm::dvec2> answer_pixel(bool right) {
        const Task task = *parse_task(whole_catalog(), lesson_progress(state()).step()->answer);
        for (const auto& [name, area] : app().last_output().controls) {
            const bool is_diagram = name == "Storage diagram";
            if (!is_diagram && !name.starts_with("2D view") && name != "3D view") {
                continue;
            }
            const StorageDiagram diagram(state(), area.size, 1);
            const auto under = [&, in_3d = name == "3D view"](glm::dvec2 pixel) {
                const auto slot = is_diagram ? diagram.slot_at(pixel) : std::nullopt;
                if (is_diagram) {
                    return Hover{.site = slot ? storage_setup(state()).site_at(*slot, 0) : std::nullopt,
                                 .slot = slot};
                }
                return state().probe(in_3d ? View::lattice : View::plane, pixel);
            };
            for (Coord i = 0; i < 3600; ++i) {
                const glm::dvec2 pixel = glm::floor(to_vec({i % 60, i / 60}) / 62.0 * area.size) + 4.5;
                const Hover click = under(pixel);
                const bool is_on_map =
                    click.slot || (click.site && state().document().top_channel(*click.site) != nullptr);
                if (is_on_map && task(state(), click) == right) {
                    return area.low + pixel;
                }
            }
        }
        return std::nullopt;
    }

    void answer_the_task() {
        const LessonProgress& progress = lesson_progress(state());
        click(answer_pixel(false).value());
        EXPECT_EQ(progress.verdicts[progress.index], LessonProgress::Verdict::wrong);
        EXPECT_THAT(lines(), Contains(testing::StartsWith("Not quite. ")));
        click(answer_pixel(true).value());
        EXPECT_EQ(progress.verdicts[progress.index], LessonProgress::Verdict::right);
        EXPECT_THAT(lines(), Contains(testing::StartsWith("✓ Yes")));
    }
};

TEST_P(EachLesson, IsCompletedThroughTheInterfaceWithAWrongAnswerToo) {
    const Lesson& lesson = built_in_lessons()[GetParam()];
    open({"--panel", "lessons"});
    click("Lesson: " + lesson.name);
    int tasks = 0;
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        SCOPED_TRACE(lesson.steps[step].title);
        if (step > 0) {
            step % 2 == 0 ? click("Next →") : press("Right");
        }
        ASSERT_EQ(lesson_progress(state()).index, step);
        ASSERT_FALSE(state().notice());
        if (lesson_progress(state()).awaits_answer()) {
            answer_the_task();
            ++tasks;
        }
    }
    EXPECT_GT(tasks, 0);
    if (&lesson != &built_in_lessons().back()) {
        click("Next lesson");
        EXPECT_EQ(lesson_progress(state()).lesson->name, built_in_lessons()[GetParam() + 1].name);
    }
}

INSTANTIATE_TEST_SUITE_P(Lessons, EachLesson, testing::Range(0, 10));

using Learning = RealWindow;

TEST_F(Learning, PresentationIsLargeAndLightAndAStepResets) {
    open({"--lesson", "triplex"});
    const double height = rect("Reset").size.y;
    press("F5");
    EXPECT_TRUE(state().display().light_theme);
    EXPECT_GT(rect("Reset").size.y, height);
    press("Right");
    press("r");
    EXPECT_THAT(selected(), testing::ElementsAre(Site{0, 2, 0}));
    click("Reset");
    EXPECT_THAT(selected(), testing::ElementsAre(Site{2, 0, 0}));
    press("Escape");
    EXPECT_FALSE(state().display().light_theme);
}

TEST_F(Learning, TheHandoutIsTheOneThatTheCommandDraws) {
    const ScratchFolder folder;
    const std::string from_window = folder.path() / "window.svg";
    const std::string from_command = folder.path() / "command.svg";
    open({"--lesson", "stacking"});
    press("Right");
    click("Handout");
    click("Blank, to fill in");
    enter("Path", from_window);
    run_program({HEXSCOPE_PROGRAM, "figure", "stacking", "--blank", "--paper", "a4", "-o", from_command});
    ASSERT_TRUE(io::read_bytes(from_window));
    EXPECT_TRUE(*io::read_bytes(from_window) == *io::read_bytes(from_command));
    EXPECT_EQ(lesson_progress(state()).index, 1U);
}

TEST_F(Learning, ARecordedGameReplaysToTheSameScore) {
    RingGame recorded(3);
    for (Coord turn = 0; recorded.score() == 0 && !recorded.is_over(); ++turn) {
        recorded.play(turn % 3 == 0 ? RingGame::Move{}
                                    : RingGame::Move{3 + turn % 3, turn % 3 == 1 ? 1 : -1});
    }
    ASSERT_GT(recorded.score(), 0);
    open({"--panel", "game"});
    click("Game record");
    ASSERT_EQ(run_program({"xdotool", "type", "--delay", "1", "--", recorded.record()}).exit_code, 0);
    press("Return");
    EXPECT_EQ(game_play(state()).game().record(), recorded.record());
    EXPECT_THAT(lines(), Contains(std::to_string(recorded.score()) + " points"));
}

TEST_F(Learning, TheGameAnswersKeysAndMouse) {
    open({"--panel", "game"});
    const Rect area = rect("Game board");
    const GameBoard board(game_play(state()), area.size, {&theme(false), 1});
    act({"key space", "key Down", "key Left", "key space", area.low + board.center_of({2, 3}), "click 1",
         "key p"});
    std::vector<RingGame::Move> spins = game_play(state()).game().moves();
    EXPECT_GE(std::erase(spins, RingGame::Move{}), 2);
    EXPECT_THAT(spins, testing::ElementsAre(RingGame::Move{4, -1}, RingGame::Move{2, 1}));
    press("Return");
    EXPECT_EQ(game_play(state()).game().moves().size(), 1);
}

} // namespace
} // namespace hexscope::test
