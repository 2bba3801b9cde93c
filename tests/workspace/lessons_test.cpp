#include "workspace/desk.hpp"

#include "scene/lesson_text.hpp"
#include "workspace/lesson_task.hpp"

#include <hexscope/hex/shapes.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/map/samples.hpp>

namespace hexscope::test {
namespace {

using namespace workspace;
using testing::HasSubstr;

using Teaching = Desk;

TEST_F(Teaching, AShapeKeepsItsFormWhenTheStudentRestacksIt) {
    ASSERT_TRUE(state.stage({"", "", {{"map", "ball 4"}}}, "Ball"));
    act(SetStacking{"hcp"});
    EXPECT_EQ(bytes(), *io::to_hexmap(*shape_document({ShapeKind::ball, 4}, Stacking::hcp())));
}

TEST_F(Teaching, EveryStepStagesAndFillsInAllItsNumbers) {
    ASSERT_EQ(built_in_lessons().size(), 10);
    for (const Lesson& lesson : built_in_lessons()) {
        std::vector<LessonStep> steps = lesson.steps;
        steps.push_back(lesson.figure);
        for (const LessonStep& step : steps) {
            const Status staged = state.stage(step, lesson.title);
            ASSERT_TRUE(staged) << lesson.name << ": " << staged.error().message();
            state.finish_jobs();
            for (const std::string& text : {step.text, step.ask, step.hint, step.right}) {
                const std::string filled = scene::with_live_numbers(state, text, {1, 1, 0}).plain();
                EXPECT_THAT(filled, testing::Not(testing::AnyOf(HasSubstr("{"), HasSubstr("…"))))
                    << lesson.name;
            }
        }
    }
}

TEST_F(Teaching, TheRulesAcceptWhatTheTextsSay) {
    const auto accepted = [&](const char* rule) {
        std::vector<Hex> cells = to_vector(hexagon({}, 10));
        std::erase_if(cells, [&](Hex cell) { return !(*parse_task(rule))(state, {in_layer(cell, 0)}); });
        return cells;
    };
    act(RotationSetup{});
    EXPECT_THAT(accepted("turned 1,-2 1"), testing::ElementsAre(Hex{2, -1}));
    EXPECT_THAT(accepted("outward -1,2"), testing::ElementsAre(from_ring({3, 4})));
    EXPECT_THAT(accepted("false-corner"),
                testing::UnorderedElementsAre(from_ring({10, 41}), from_ring({10, 51})));
    EXPECT_EQ(accepted("corner 3").size(), 6);
    EXPECT_EQ(accepted("steps 1,1 2").size(), 12);
    EXPECT_THAT(parse_task("steps 1,1").error().cause, HasSubstr("a cell and a number"));
}

TEST_F(Teaching, ATeachersScenesOpenElsewhereAsTheyWere) {
    act(Slicing{Family::c, 1, Others::faded, 2.5});
    act(Orbit{{40, 10}});
    act(Zoom{View::plane, {100, 100}, 1.7});
    act(AlgorithmSetup{Algorithm::wedge});
    act(AddScene{"First: #1", "Look at {cube}, and {this}"});
    act(AddScene{"Second", ""});
    act(SaveLesson{folder.path() / "mine.hexlesson"});
    EXPECT_THAT(*io::read_bytes(folder.path() / "mine.hexlesson"), HasSubstr("map: same"));

    Workspace other;
    other.apply(OpenFile{folder.path() / "mine.hexlesson"});
    other.finish_jobs();
    other.apply(ResizeView{View::plane, {700, 600}});
    ASSERT_FALSE(other.notice()) << other.notice()->details.at(0);
    ASSERT_EQ(other.course().lesson->steps.size(), 2);
    EXPECT_EQ(other.course().step()->title, "First: #1");
    EXPECT_EQ(scene::with_live_numbers(other, other.course().step()->text, {}).plain(), "Look at 0,\u00A0"
                                                                                        "0,\u00A0"
                                                                                        "0, and {this}");
    EXPECT_EQ(*io::to_hexmap(other.document()), bytes());
    EXPECT_EQ(other.slicing(), state.slicing());
    EXPECT_EQ(other.display(), state.display());
    EXPECT_EQ(other.explorer().setup(), state.explorer().setup());
    EXPECT_NEAR(other.views().orbit().yaw, state.views().orbit().yaw, 1e-9);
    EXPECT_EQ(other.probe(View::plane, {50, 70}).site, state.probe(View::plane, {50, 70}).site);
}

TEST_F(Teaching, ClosingALessonBringsTheMapBack) {
    const std::string island = bytes();
    act(StartLesson{std::make_shared<const Lesson>(built_in_lessons()[1])});
    act(StartLesson{state.course().lesson, 1});
    act(CloseLesson{});
    EXPECT_EQ(bytes(), island);
    EXPECT_FALSE(state.display().side_by_side);
}

TEST(LessonFiles, NameTheLineOfAMistake) {
    const auto problem = [](const std::string& text) { return parse_lesson(text).error().message(); };
    EXPECT_THAT(problem("hexscope lesson 2\n"), HasSubstr("version \"2\""));
    EXPECT_THAT(problem("hexscope lesson 1\n[step]\nveiw: 3d\n"),
                HasSubstr("line 3: there is no setting named \"veiw\""));
    EXPECT_THAT(problem("hexscope lesson 1\n\n[step]\nanswer: guess\n"),
                HasSubstr("line 3: there is no rule"));
    EXPECT_EQ(
        parse_lesson("\xEF\xBB\xBFHexscope lesson 1\r\n[Step]\r\nText: one\r\n  two\r\n")->steps.at(0).text,
        "one two");
}

} // namespace
} // namespace hexscope::test
