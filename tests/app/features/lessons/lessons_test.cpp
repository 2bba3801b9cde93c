#include "app/desk.hpp"

#include <hexscope/hex/shapes.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/map/samples.hpp>

namespace hexscope::test {
namespace {
using testing::HasSubstr;

using Teaching = Desk;

TEST_F(Teaching, AShapeKeepsItsFormWhenTheStudentRestacksIt) {
    ASSERT_TRUE(stage_step(state, {"", "", {{"map", "ball 4"}}}, "Ball"));
    act(SetStacking{"hcp"});
    EXPECT_EQ(bytes(), *io::to_hexmap(*shape_document({ShapeKind::ball, 4}, Stacking::hcp())));
}

TEST_F(Teaching, EveryStepStagesAndFillsInAllItsNumbers) {
    ASSERT_EQ(built_in_lessons().size(), 10);
    for (const Lesson& lesson : built_in_lessons()) {
        std::vector<LessonStep> steps = lesson.steps;
        steps.push_back(lesson.figure);
        for (const LessonStep& step : steps) {
            const Status staged = stage_step(state, step, lesson.title);
            ASSERT_TRUE(staged) << lesson.name << ": " << staged.error().message();
            state.finish_jobs();
            for (const std::string& text : {step.text, step.ask, step.hint, step.right}) {
                const std::string filled = with_live_numbers(state, text, {1, 1, 0}).plain();
                EXPECT_THAT(filled, testing::Not(testing::AnyOf(HasSubstr("{"), HasSubstr("…"))))
                    << lesson.name;
            }
        }
    }
}

TEST_F(Teaching, TheRulesAcceptWhatTheTextsSay) {
    const auto accepted = [&](const char* rule) {
        std::vector<Hex> cells = to_vector(hexagon({}, 10));
        std::erase_if(cells, [&](Hex cell) {
            return !(*parse_task(whole_catalog(), rule))(state, {in_layer(cell, 0)});
        });
        return cells;
    };
    act(SetPivot{});
    EXPECT_THAT(accepted("turned 1,-2 1"), testing::ElementsAre(Hex{2, -1}));
    EXPECT_THAT(accepted("outward -1,2"), testing::ElementsAre(from_ring({3, 4})));
    EXPECT_THAT(accepted("false-corner"),
                testing::UnorderedElementsAre(from_ring({10, 41}), from_ring({10, 51})));
    EXPECT_EQ(accepted("corner 3").size(), 6);
    EXPECT_EQ(accepted("steps 1,1 2").size(), 12);
    EXPECT_THAT(parse_task(whole_catalog(), "steps 1,1").error().cause, HasSubstr("a cell and a number"));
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

    Workspace other{whole_catalog()};
    other.apply(OpenFile{folder.path() / "mine.hexlesson"});
    other.finish_jobs();
    other.apply(ResizeView{View::plane, {700, 600}});
    ASSERT_FALSE(other.notice()) << other.notice()->details.at(0);
    ASSERT_EQ(lesson_progress(other).lesson->steps.size(), 2);
    EXPECT_EQ(lesson_progress(other).step()->title, "First: #1");
    EXPECT_EQ(with_live_numbers(other, lesson_progress(other).step()->text, {}).plain(), "Look at 0,\u00A0"
                                                                                         "0,\u00A0"
                                                                                         "0, and {this}");
    EXPECT_EQ(*io::to_hexmap(other.document()), bytes());
    EXPECT_EQ(other.slicing(), state.slicing());
    EXPECT_EQ(other.display(), state.display());
    EXPECT_EQ(algorithm_tools(other).setup(), algorithm_tools(state).setup());
    EXPECT_NEAR(other.views().orbit().yaw, state.views().orbit().yaw, 1e-9);
    EXPECT_EQ(other.probe(View::plane, {50, 70}).site, state.probe(View::plane, {50, 70}).site);
}

TEST_F(Teaching, ANameMayHaveHyphensForItsSpaces) {
    ASSERT_TRUE(stage_step(state, {"", "", {{"packing", "square-layers"}}}, ""));
    EXPECT_EQ(storage_setup(state).solid.packing, Packing::square_layers);
}

TEST_F(Teaching, ClosingALessonBringsTheMapBack) {
    const std::string island = bytes();
    act(StartLesson{std::make_shared<const Lesson>(built_in_lessons()[1])});
    act(StartLesson{lesson_progress(state).lesson, 1});
    act(CloseLesson{});
    EXPECT_EQ(bytes(), island);
    EXPECT_FALSE(state.display().side_by_side);
}

TEST(LessonFiles, NameTheLineOfAMistake) {
    const auto problem = [](const std::string& text) {
        return parse_lesson(text, &whole_catalog()).error().message();
    };
    EXPECT_THAT(problem("hexscope lesson 2\n"), HasSubstr("version \"2\""));
    EXPECT_THAT(problem("hexscope lesson 1\n[step]\nveiw: 3d\n"),
                HasSubstr("line 3: there is no setting named \"veiw\""));
    EXPECT_THAT(problem("hexscope lesson 1\n\n[step]\nanswer: guess\n"),
                HasSubstr("line 3: there is no rule"));
    EXPECT_EQ(
        parse_lesson("\xEF\xBB\xBFHexscope lesson 1\r\n[Step]\r\nText: one\r\n  two\r\n", &whole_catalog())
            ->steps.at(0)
            .text,
        "one two");
}

TEST_F(Teaching, ASceneThatTheFirstReleaseSavedKeepsEverySetting) {
    const Lesson lesson =
        *parse_lesson(*io::read_bytes(HEXSCOPE_SOURCE_DIR "/tests/app/features/lessons/version-1.hexlesson"),
                      &whole_catalog());
    SceneScript saved = lesson.steps.at(0).scene;
    ASSERT_GT(saved.size(), 35);
    ASSERT_TRUE(stage_step(state, lesson.steps[0], lesson.title));
    SceneScript again = *capture_scene(state);
    // The map is compressed, and cameras are real numbers.
    for (const char* key : {"map", "camera-2d", "camera-3d", "angles"}) {
        saved.erase(key);
    }
    for (const auto& [key, value] : saved) {
        EXPECT_EQ(again[key], value) << key;
    }
}

} // namespace
} // namespace hexscope::test
