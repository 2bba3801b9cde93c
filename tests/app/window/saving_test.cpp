#include "app/window/real_window.hpp"
#include "platform/desktop/glfw_window.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/save_map.hpp>

#include <csignal>

namespace hexscope::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string three_by_three = "Gg, Gg, Gg\nGg, 1 Kh, Ww\nGg, Gg, Mm\n";

class SavingInTheWindow : public RealWindow {
protected:
    void type_a_note(const std::filesystem::path& file) {
        open({file.string(), "--view", "2d"});
        apply(UseTool{EditTool::note});
        click(in_plane({2, 0, 0}));
        act({"key g o l d"});
    }

    std::filesystem::path blank_map() {
        std::filesystem::path file = folder.path() / "level.hexmap";
        EXPECT_TRUE(io::save_map(*new_map({.width = 5, .height = 5}), file));
        return file;
    }

    ScratchFolder folder;
};

TEST_F(SavingInTheWindow, CtrlSTakesTheTextOfTheFieldThatHasTheFocus) {
    const std::filesystem::path file = blank_map();
    type_a_note(file);
    press("ctrl+s");
    EXPECT_THAT(io::open_map(file)->document.markers,
                ElementsAre(Marker{Marker::Kind::note, {2, 0, 0}, "gold"}));
    EXPECT_FALSE(state().map().is_modified());
}

TEST_F(SavingInTheWindow, CtrlQTakesItAndThenAsks) {
    const std::filesystem::path file = blank_map();
    type_a_note(file);
    press("ctrl+q");
    EXPECT_FALSE(state().saving().wants_to_quit());
    click("Save");
    EXPECT_EQ(io::open_map(file)->document.markers.at(0).text, "gold");
    EXPECT_TRUE(state().saving().wants_to_quit());
}

TEST_F(SavingInTheWindow, CtrlQKeepsTheWordsOfASceneAndThenAsks) {
    open();
    press("ctrl+l");
    click("Scene caption");
    act({"key l o o k"});
    press("ctrl+q");
    EXPECT_EQ(lesson_editor(state()).lesson()->steps.at(0).text, "look");
    EXPECT_THAT(state().prompt().value().heading, HasSubstr("My lesson"));
    EXPECT_FALSE(state().saving().wants_to_quit());
}

TEST_F(SavingInTheWindow, WithoutThreadsAJobShowsItsProgressAndCanBeCancelled) {
    setenv("HEXSCOPE_NO_THREADS", "1", 1);
    const std::filesystem::path file = blank_map();
    type_a_note(file);
    unsetenv("HEXSCOPE_NO_THREADS");
    ASSERT_EQ(state().jobs().job_runner(), run_in_slices);
    press("ctrl+s");
    EXPECT_EQ(io::open_map(file)->document.markers.at(0).text, "gold");

    app().workspace().edits().edit_in_background("Counting", [](Document& map, Progress& progress) {
        while (progress.report(0.5)) {
            map.markers.clear();
        }
        return Success{};
    });
    while (!app().last_output().controls.contains("Cancel job")) {
        app().tick();
    }
    EXPECT_THAT(lines(), Contains("Counting…"));
    click("Cancel job");
    EXPECT_FALSE(state().jobs().shown());
    EXPECT_EQ(state().document().markers.size(), 1U);
}

TEST_F(SavingInTheWindow, ALossIsNamedAndEnterChoosesHexmap) {
    const std::filesystem::path file = folder.write("level.map", three_by_three);
    type_a_note(file);
    act({"key space o r e"}); // A label in the game is one word.
    press("ctrl+s");
    EXPECT_THAT(lines(), Contains(HasSubstr("gold ore")));
    press("Return");
    ASSERT_TRUE(state().saving().file_request());
    click("Save");
    EXPECT_EQ(*io::read_bytes(file), three_by_three);
    EXPECT_EQ(io::open_map(folder.path() / "level.hexmap")->document.markers.size(), 2U);
}

TEST_F(SavingInTheWindow, AnotherProgramsChangeIsOverwrittenOnlyOnRequest) {
    const std::filesystem::path file = blank_map();
    type_a_note(file);
    press("Return");
    ASSERT_TRUE(io::save_map(*new_map({.width = 7, .height = 7}), file));
    press("ctrl+s");
    EXPECT_EQ(io::open_map(file)->document.channels.at(0).values.size(), 49);
    click("Overwrite");
    EXPECT_EQ(io::open_map(file)->document.markers.size(), 1U);
}

TEST_F(SavingInTheWindow, AGuessIsShownAndAChoiceSettlesIt) {
    open({folder.write("prices.csv", "q;r;price\n0;0;1.250\n1;0;2.500\n").string()});
    EXPECT_FALSE(table_overlay(state()).guesses().empty());
    click("Decimal mark: Comma: 1,5");
    EXPECT_TRUE(table_overlay(state()).guesses().empty());
    const Channel& prices = state().document().channels.at(0);
    EXPECT_EQ(prices.text(prices.values.get({1, 0, 0})), "2500");
}

TEST(Program, KeepsUnsavedWorkWhenItIsToldToEnd) {
    for (const int signal : {SIGTERM, SIGHUP}) {
        const VirtualDisplay display;
        ScratchFolder folder;
        Process program({"env", "--default-signal", HEXSCOPE_PROGRAM,
                         folder.write("level.map", three_by_three), "--view", "2d", "--size", "1280x720"});
        const auto window_named = [](const std::string& name) {
            return split_lines(
                run_program({"timeout", "60", "xdotool", "search", "--sync", "--name", name}).out);
        };
        run_program({"xdotool", "mousemove", "--window", window_named("level.map").at(0), "552", "364", "key",
                     "e", "sleep", "0.5", "click", "1"});
        ASSERT_FALSE(window_named("^[*]level.map").empty());
        kill(program.id(), signal);
        EXPECT_EQ(program.wait().exit_code, 128 + signal);

        Workspace next{whole_catalog(),
                       {.stored = {std::filesystem::path(std::getenv("XDG_STATE_HOME")) / "hexscope"}}};
        next.opening().offer_recovery();
        ASSERT_TRUE(next.prompt());
        next.apply(SendReply{Reply::yes});
        next.finish_jobs();
        EXPECT_EQ(next.title(), "level.map");
        EXPECT_EQ(next.document().channels.at(0).values.size(), 8);
    }
}

TEST(OpeningSize, IsScaledOnceWhateverTheWindowsUnits) {
    const glm::ivec2 room{3840, 2160};
    EXPECT_EQ(opening_size({room, 2, true}, {}), std::pair(2880, 1680));
    EXPECT_EQ(opening_size({room, 2, false}, {}), std::pair(1440, 840));
    EXPECT_EQ(opening_size({room, 2, false}, 3), std::pair(2160, 1260));
    EXPECT_EQ(opening_size({{1280, 720}, 1, true}, {}), std::pair(1280, 720));
}

} // namespace
} // namespace hexscope::test
