#include "app/desk.hpp"

#include <hexscope/hex/shapes.hpp>
#include <hexscope/hex/triplex.hpp>
#include <hexscope/io/file.hpp>
#include <hexscope/map/samples.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/storage/ring_array.hpp>

namespace hexscope::test {
namespace {
using testing::HasSubstr;

using Teaching = Desk;

TEST_F(Teaching, AShapeKeepsItsFormWhenTheStudentRestacksIt) {
    ASSERT_TRUE(stage_step(state, {"", "", {{"map", "ball 4"}}}, "Ball"));
    act(SetStacking{"hcp"});
    EXPECT_EQ(bytes(), *io::to_hexmap(*shape_document({ShapeKind::ball, 4}, Stacking::hcp())));
}

std::vector<Lesson> all_lessons() {
    std::vector<Lesson> all(built_in_lessons().begin(), built_in_lessons().end());
    all.push_back({"ready-made", "Ready-made", {ready_made_tasks().begin(), ready_made_tasks().end()}});
    return all;
}

TEST_F(Teaching, EveryStepStagesAndFillsInAllItsNumbers) {
    ASSERT_EQ(built_in_lessons().size(), 10);
    const LessonProgress& progress = lesson_progress(state);
    for (Lesson lesson : all_lessons()) {
        lesson.steps.push_back(lesson.figure.value_or(LessonStep{}));
        for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
            const LessonStep& step = lesson.steps[i];
            SCOPED_TRACE(lesson.name + ": " + step.title);
            ASSERT_TRUE(check_step(whole_catalog(), step));
            act(StartLesson{std::make_shared<const Lesson>(lesson), i});
            ASSERT_TRUE(progress.staged()) << progress.staged().error();
            for (const std::string& text : {step.text, step.formula, step.ask, step.hint, step.right}) {
                EXPECT_THAT(progress.filled(text, Site{1, 1, 0}).plain(),
                            testing::Not(testing::AnyOf(HasSubstr("{"), HasSubstr("…"))));
            }
        }
    }
}

TEST(BuiltInLessons, HaveAFormulaAndEndInCode) {
    for (const Lesson& lesson : built_in_lessons()) {
        EXPECT_TRUE(
            std::ranges::any_of(lesson.steps, [](const LessonStep& step) { return !step.formula.empty(); }));
        EXPECT_NE(lesson.steps.back().code, "") << lesson.name;
    }
}

TEST_F(Teaching, EveryTaskHasAnAnswerOnTheMapForEverySeedAndPointingGivesNoneAway) {
    const LessonProgress& progress = lesson_progress(state);
    const auto is_on_map = [&](Site site) { return state.document().top_channel(site) != nullptr; };
    for (const Lesson& lesson : all_lessons()) {
        const auto own = std::make_shared<const Lesson>(lesson);
        for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
            const LessonStep& step = lesson.steps[i];
            std::set<std::string> versions;
            for (std::uint64_t seed = 0; !step.answer.empty() && seed < (step.vary.empty() ? 1U : 40U);
                 ++seed) {
                SCOPED_TRACE(lesson.name + ": " + step.title + ", seed " + std::to_string(seed));
                act(StartLesson{own, i, true, Audience::trial, seed});
                ASSERT_TRUE(progress.staged()) << progress.staged().error();
                const std::string words = step.text + step.formula + step.ask;
                EXPECT_EQ(progress.filled(words, Site{1, 1, 0}).plain(),
                          progress.filled(words, Site{-2, 0, 1}).plain());
                EXPECT_TRUE(state.guidance().hides_panel && state.guidance().hides_answers);
                EXPECT_TRUE(std::ranges::all_of(state.selection().sites, is_on_map));
                const std::vector<Site> cells = *progress.task()->right_cells(state);
                EXPECT_TRUE(std::ranges::all_of(cells, is_on_map));
                EXPECT_TRUE(!cells.empty() || !progress.task()->texts.empty() || step.answer == "misrounded");
                versions.insert(progress.filled(words).plain() + progress.step().answer +
                                capture_settings(state).at("end"));
            }
            EXPECT_GE(versions.size(), step.answer.empty() ? 0 : step.vary.empty() ? 1 : 3) << step.title;
        }
    }
}

/// A formula is only text, so its sums are checked against the library here.
TEST_F(Teaching, TheFormulasAgreeWithTheLibrary) {
    const auto last_number = [&](const char* lesson, const char* title, std::size_t line, Hex cell) {
        const Lesson& own = **find_lesson(lesson);
        act(StartLesson{shared(own), index_in(own.steps, title, &LessonStep::title)});
        act(SelectSites{{in_layer(cell, 0)}});
        const std::string formula = split_at(lesson_progress(state).step().formula, ';').at(line);
        return *parse_whole(
            lesson_progress(state).filled(formula.substr(formula.rfind('{')), in_layer(cell, 0)).plain());
    };
    for (const Hex cell : {Hex{2, -3}, Hex{-1, 2}, Hex{-3, 1}, Hex{0, -1}}) {
        for (const auto& [title, turns, line] :
             {std::tuple{"Halve it, and that is a turn", 1, 0U}, {"The other way", -1, 0U}}) {
            EXPECT_EQ(last_number("triplex", title, line, cell), to_triplex(rotate(cell, turns)).real);
            EXPECT_EQ(last_number("triplex", title, line + 1, cell), to_triplex(rotate(cell, turns)).surd);
        }
        EXPECT_EQ(last_number("distance", "Spirals", 1, cell), to_spiral(cell));
        EXPECT_EQ(last_number("distance", "Rings", 1, cell), board_size(length(cell)));
        EXPECT_EQ(last_number("rings", "The outward step", 1, cell), outward_step(to_ring(cell)).position);
        EXPECT_EQ(last_number("conventions", "A step in offset form", 0, cell),
                  convention("odd-r").write({cell.q, cell.r + 1, 0})[0]);
        for (const char* title : {"Axial rows", "One remainder"}) {
            const Coord slot = last_number("arrays", title, 1, cell);
            EXPECT_EQ(slot, storage_setup(state).index_of(in_layer(cell, 0))) << title;
        }
    }
}

TEST(LessonSums, RoundDownAndRefuseWhatTheyCannotDo) {
    const Variables variables{{{"N", 7}}, {{"A", {2, -3, 0}}}, &convention("odd-r")};
    EXPECT_EQ(*evaluate("1 + 2 * N - -A.s", variables), 16);
    EXPECT_EQ(*evaluate("(A.y / 2) * 10 + A.y % 2", variables), -19);
    EXPECT_EQ(*evaluate("max(abs(A.r), A.x, 1) > 2", variables), 1);
    for (const char* wrong :
         {"", "1 +", "1 / 0", "(1", "2 3", "B.q", "q", "sin(1)", "100000 * 100000", "abs(1, 2)"}) {
        EXPECT_FALSE(evaluate(wrong, variables)) << wrong;
    }
    EXPECT_FALSE(evaluate(std::string(100'000, '('), variables));
}

TEST(TypedAnswers, MayBeWrittenInAnyWay) {
    const Task task = *parse_task(whole_catalog(), "text -1.5 | 2, -3 | Close packing");
    for (const char* right : {"−1.50", "-1.5 cells", " (2,-3) ", "closepacking"}) {
        EXPECT_FALSE(task.objection_to(right)) << right;
    }
    EXPECT_EQ(task.objection_to("-2")->plain(), "-2 is too small.");
    EXPECT_TRUE(task.objection_to("2, 3"));
}

TEST_F(Teaching, ATriplexNumberMayBeTypedAsTheLessonWritesIt) {
    for (const auto& [typed, cell] :
         {std::pair{"5 − f", "2,1"}, {"2f", "1,-2"}, {"-1 + (-3)·f", "-2,3"}, {"-3+f", "-1,-1"}}) {
        const LessonStep step{.scene = {{"coords", "triplex"}}, .answer = std::string("typed cell ") + cell};
        act(StartLesson{std::make_shared<const Lesson>(Lesson{.steps = {step}})});
        act(TypeAnswer{typed});
        EXPECT_EQ(lesson_progress(state).attempt().reply.plain(), "Right.") << typed;
    }
}

TEST_F(Teaching, ProgressOutlastsTheWindowAndTwoWindowsKeepEachOthers) {
    const Lesson& distance = **find_lesson("distance");
    const Platform platform{.stored = {folder.path()}};
    Workspace first(whole_catalog(), platform);
    Workspace second(whole_catalog(), platform);
    first.apply(StartLesson{shared(distance), 3});
    first.apply(TypeAnswer{lesson_progress(first).task()->texts.at(0)});
    second.apply(StartLesson{shared(built_in_lessons()[0]), 4});
    second.apply(ShowAnswer{});

    const LessonRecord record(platform.stored);
    EXPECT_THAT(record.of(distance).solved, testing::ElementsAre(3));
    EXPECT_EQ(record.latest(), built_in_lessons()[0].title);
    EXPECT_EQ(record.of(built_in_lessons()[0]).step, 4);
    EXPECT_THAT(record.of(built_in_lessons()[0]).solved, testing::IsEmpty());
}

TEST_F(Teaching, TheRulesAcceptWhatTheTextsSay) {
    const auto accepted = [&](const char* rule) {
        std::vector<Hex> cells = to_vector(hexagon({}, 10));
        std::erase_if(cells, [&](Hex cell) {
            return parse_task(whole_catalog(), rule)->objection(state, {in_layer(cell, 0)}).has_value();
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
    ASSERT_EQ(lesson_progress(other).lesson()->steps.size(), 2);
    EXPECT_EQ(lesson_progress(other).step().title, "First: #1");
    EXPECT_EQ(with_live_numbers(other, lesson_progress(other).step().text, {}).plain(), "Look at 0,\u00A0"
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
    act(StartLesson{shared(built_in_lessons()[1])});
    act(StartLesson{lesson_progress(state).lesson(), 1});
    act(CloseLesson{});
    EXPECT_EQ(bytes(), island);
    EXPECT_FALSE(state.display().side_by_side);
}

TEST(LessonFiles, NameTheLineOfAMistake) {
    const auto problem = [](const std::string& text) {
        return parse_lesson(text, &whole_catalog()).error().message();
    };
    EXPECT_THAT(problem("hexscope lesson 3\n"), HasSubstr("version \"3\""));
    EXPECT_THAT(problem("hexscope lesson 1\n[step]\nveiw: 3d\n"),
                HasSubstr("line 3: there is no setting named \"veiw\""));
    EXPECT_THAT(problem("hexscope lesson 1\n\n[step]\nanswer: guess\n"),
                HasSubstr("line 4: answer: there is no rule"));
    EXPECT_THAT(problem("hexscope lesson 2\n[step]\ntitle: a\nvary: N = 5 to 2\n"),
                HasSubstr("line 4: vary"));
    EXPECT_THAT(problem("hexscope lesson 2\n[step]\n\nselect: {= N},0\n"), HasSubstr("line 4: select"));
    EXPECT_THAT(problem("hexscope lesson 2\n[step]\n\ncode: sort\n"), HasSubstr("line 4: code"));
    Workspace state(whole_catalog());
    const Lesson spoiled = *parse_lesson("hexscope lesson 1\nview: 4d\n[step]\n", &whole_catalog());
    EXPECT_THAT(stage_step(state, spoiled.steps[0], "").error().message(), HasSubstr("line 2: view"));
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
