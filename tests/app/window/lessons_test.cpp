#include "app/window/real_window.hpp"

#include "app/whole_app.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <imgui_internal.h>

namespace hexscope::test {
namespace {

using testing::Contains;

class EachLesson : public RealWindow, public testing::WithParamInterface<int> {
protected:
    /// A pixel at which a click is a right answer, or a wrong one, found by looking through the views.
    std::optional<glm::dvec2> answer_pixel(bool right) {
        const LessonProgress& progress = lesson_progress(state());
        for (const auto& [name, area] : app().last_output().controls) {
            for (Coord i = 0; i < 3600 && (name == "2D view" || name == "3D view"); ++i) {
                const glm::dvec2 pixel = glm::floor(to_vec({i % 60, i / 60}) / 62.0 * area.size) + 4.5;
                const Hover click = state().probe(name == "3D view" ? View::lattice : View::plane, pixel);
                if (click.site && state().document().top_channel(*click.site) != nullptr &&
                    std::ranges::count(progress.attempt().found, *click.site) == 0 &&
                    progress.task()->objection(state(), click).has_value() != right) {
                    return area.low + pixel;
                }
            }
        }
        return std::nullopt;
    }

    void answer(bool right) {
        const Task& task = *lesson_progress(state()).task();
        if (!task.is_typed()) {
            click(answer_pixel(right).value());
        } else if (task.kind == Task::Kind::typed_text) {
            enter("Answer", right ? task.texts.front() : "999");
        } else {
            enter("Answer", format_cell(right ? task.right_cells(state())->at(0) : Site{9, 9, 0},
                                        state().label_convention()));
        }
    }

    void answer_the_task() {
        const LessonProgress& progress = lesson_progress(state());
        answer(false);
        EXPECT_THAT(lines(), Contains(testing::MatchesRegex("Not quite\\. .{12,}")));
        do {
            answer(true);
        } while (progress.attempt().verdict == Attempt::Verdict::partly);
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
        ASSERT_EQ(lesson_progress(state()).index(), step);
        ASSERT_FALSE(state().notice());
        if (lesson_progress(state()).awaits_answer()) {
            answer_the_task();
            ++tasks;
        }
    }
    EXPECT_GT(tasks, 0);
    EXPECT_EQ(lesson_progress(state()).record().of(lesson).count_solved(lesson), tasks);
    if (&lesson != &built_in_lessons().back()) {
        click("Next lesson");
        EXPECT_EQ(lesson_progress(state()).lesson()->name, built_in_lessons()[GetParam() + 1].name);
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
    click("Step dot 5");
    press("r");
    EXPECT_THAT(selected(), testing::ElementsAre(Site{1, 1, 0}));
    click("Reset");
    EXPECT_THAT(selected(), testing::ElementsAre(Site{2, -1, 0}));
    press("Escape");
    EXPECT_FALSE(state().display().light_theme);
}

TEST_F(Learning, ATypedTaskTakesTheDigitsAtOnceAndLeavesTheArrows) {
    open({"--lesson", "distance"});
    click("Step dot 4");
    press("3 Return");
    EXPECT_THAT(lines(), Contains(testing::StartsWith("Not quite. 3 is too small")));
    press("2 Return");
    EXPECT_THAT(lines(), Contains(testing::StartsWith("Not quite. 2 is too small")));
    EXPECT_EQ(state().display().views(), ViewsShown::plane);
    click("Reset");
    press("Right");
    EXPECT_EQ(lesson_progress(state()).index(), 4);
}

TEST_F(Learning, TheHandoutIsTheOneThatTheCommandDraws) {
    const ScratchFolder folder;
    const std::string from_window = folder.path() / "window.svg";
    const std::string from_command = folder.path() / "command.svg";
    open({"--lesson", "stacking"});
    press("Right");
    click("Print…");
    click("Figure: Handout");
    click("Blank, to fill in");
    enter("Path", from_window);
    run_program({HEXSCOPE_PROGRAM, "figure", "stacking", "--blank", "--paper", "a4", "-o", from_command});
    ASSERT_TRUE(io::read_bytes(from_window));
    EXPECT_TRUE(*io::read_bytes(from_window) == *io::read_bytes(from_command));
    EXPECT_EQ(lesson_progress(state()).index(), 1U);
}

/// Of every step, at a projector's two usual sizes: all its words and controls are in the window.
TEST_F(Learning, NoStepIsCutOffOnAProjector) {
    for (const char* size : {"1280x720", "1920x1080"}) {
        open({"--lesson", "1", "--size", size});
        press("F5");
        for (const Lesson& lesson : built_in_lessons()) {
            for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
                app().workspace().apply(StartLesson{shared(lesson), step});
                app().workspace().apply(Advance{60});
                apply(ShowAnswer{});
                for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
                    const std::string_view name = window->Name;
                    EXPECT_FALSE(window->Active && name.find("/Lesson_") != std::string_view::npos &&
                                 std::ranges::count(name, '/') == 1 && window->ScrollMax.y > 0)
                        << lesson.name << ' ' << step + 1 << " at " << size;
                }
            }
        }
    }
}

TEST_F(Learning, ATeacherMakesATaskTriesItAndPrintsTwoWorksheets) {
    const ScratchFolder folder;
    open({"--panel", "lessons"});
    click("Make a new lesson");
    const std::string words =
        "A text that is long enough to be wrapped in its field, about {axial} and no other.";
    enter("Step text", words);
    EXPECT_EQ(trim(lesson_editor(state()).step().text), words);
    click("Add step");
    click(in_plane({0, 0, 0}));
    click("Task: One cell");
    click(in_plane({2, 0, 0}));
    enter("Step ask", "Click two east of {mark}.");
    click("Sheets: Slide it");
    click("Try it");
    click(in_plane({1, 0, 0}));
    EXPECT_THAT(lines(), Contains(testing::HasSubstr("The answer is 1 step from there")));
    click(in_plane({2, 0, 0}));
    EXPECT_THAT(lines(), Contains("✓ Right."));
    click("Edit again");
    for (const char* sheet : {"1.svg", "2.svg"}) {
        click("Print…");
        enter("Sheet number", {sheet[0]});
        enter("Path", folder.path() / sheet);
    }
    const auto question = [&](const char* sheet) {
        const std::string svg = *io::read_bytes(folder.path() / sheet);
        return svg.substr(svg.find("Mark two east of"), 200);
    };
    EXPECT_NE(question("1.svg"), question("2.svg"));
}

TEST_F(Learning, TheCodePanelFollowsTheToolAndSavesWhatTheCommandPrints) {
    const ScratchFolder folder;
    open({"--panel", "rotation"});
    press("ctrl+g");
    choose("Code convention", "godot-v-stacked, vertical");
    EXPECT_THAT(lines(), Contains(testing::StartsWith("static func rotate(cell: Vector2i")));
    click("Function: Ring");
    EXPECT_EQ(algorithm_tools(state()).setup().algorithm, Algorithm::ring);
    click("Language: Lua");
    const auto printed = [](std::vector<std::string> words) {
        words.insert(words.begin(),
                     {HEXSCOPE_PROGRAM, "code", "--lang", "lua", "--coords", "godot-v-stacked"});
        return run_program(words).out;
    };
    click("Copy");
    EXPECT_EQ(clipboard(), printed({"--function", "ring"}));
    click("Save hexgrid.lua…");
    enter("Path", folder.path() / "mine");
    EXPECT_EQ(*io::read_bytes(folder.path() / "mine.lua"), printed({}));
}

TEST_F(Learning, TheWelcomeLeadsToEachExampleAndCanBeTurnedOff) {
    keeps_welcome = true;
    const std::map<std::string, std::string> panels{{"Learn hex geometry", "coordinates"},
                                                    {"Explore 3D lattices", "lattices"},
                                                    {"Debug my game", "check"},
                                                    {"Make a map", "paint"}};
    for (const auto& [label, panel] : panels) {
        open();
        click(label);
        EXPECT_EQ(state().display().panel->name, panel);
        EXPECT_FALSE(state().feature<Welcome>().is_shown());
        EXPECT_TRUE(lesson_progress(state()).lesson() || state().notice().value().heading == "Try this");
    }
    const std::string file = HEXSCOPE_SOURCE_DIR "/docs/examples/realm.hexmap";
    open({file});
    EXPECT_FALSE(state().feature<Welcome>().is_shown());
    open();
    press("F1");
    EXPECT_FALSE(app().last_output().controls.contains("Make a map"));
    press("Escape");
    click("Show this at start");
    click("Recent: " + file);
    EXPECT_EQ(state().title(), "realm.hexmap");
    open();
    EXPECT_FALSE(state().feature<Welcome>().is_shown());
}

TEST_F(Learning, TheManualIsSearchedAndShowsNoMarkup) {
    open();
    click("Help menu");
    click("Help > Manual");
    enter("Search the manual", "luajit");
    click("Manual 4.0");
    EXPECT_THAT(lines(), Contains("Lua 5.1 to 5.4, or LuaJIT"));
    EXPECT_THAT(lines(), testing::Not(Contains("Figures")));
    for (const ManualPage& page : manual_pages()) {
        for (const Block& block : page.blocks) {
            EXPECT_FALSE(block.kind != Block::Kind::code && (block.mentions(".md)") || block.mentions("`")))
                << page.title << ": " << block.rows[0][0].plain();
        }
    }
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
