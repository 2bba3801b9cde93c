#include "desk.hpp"

#include <hexscope/map/terrain.hpp>

#include <future>
#include <thread>

namespace hexscope::test {
namespace {

using namespace workspace;
using testing::Contains;
using testing::HasSubstr;

const std::string wesnoth_text = "Gg, Gg, Gg\nGg, 1 Kh, Ww\nGg, Gg, Mm\n";

class Saving : public Desk {
protected:
    Saving() { act(OpenFile{file}); }

    [[nodiscard]] std::string on_disk() const { return *io::read_bytes(file); }
    [[nodiscard]] std::optional<Question::Kind> asked() const {
        return state.question() ? std::optional(state.question()->kind) : std::nullopt;
    }

    /// The mountain becomes grass, which leaves an entry of the palette unused.
    void paint() {
        act(UseTool{EditTool::brush});
        drag({2, 1, 0}, {2, 1, 0});
        ASSERT_TRUE(state.draft().is_modified());
    }

    /// False if it has not come true after a long time.
    bool wait_until(const std::function<bool()>& holds) {
        for (int look = 0; look < 3000 && !holds(); ++look) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            act(Advance{0});
        }
        return holds();
    }

    std::filesystem::path file = folder.write("level.map", wesnoth_text);
};

TEST_F(Saving, WithNothingLostAsksNothing) {
    paint();
    act(Save{});
    EXPECT_EQ(asked(), std::nullopt);
    EXPECT_FALSE(state.draft().is_modified());
    EXPECT_EQ(on_disk(), "Gg, Gg, Gg\nGg, 1 Kh, Ww\nGg, Gg, Gg\n");
    act(Undo{});
    act(Save{});
    EXPECT_EQ(on_disk(), wesnoth_text);
}

TEST_F(Saving, AFileKeepsItsFormatUnderAnEndingThatDoesNotNameIt) {
    for (const auto& [format, name] : {std::pair{".tmj", "level.json"}, std::pair{".tmx", "level.xml"}}) {
        file = folder.path() / name;
        ASSERT_TRUE(io::save_map(*new_map({.width = 4, .height = 4}), file, {.format = format}));
        act(OpenFile{file});
        act(SetNote{{1, 1, 0}, "a note"});
        act(Save{});
        EXPECT_FALSE(state.draft().is_modified()) << name;
        EXPECT_EQ(io::open_map(file)->format, format);
        EXPECT_EQ(io::open_map(file)->document.markers.size(), 1U);
    }
}

TEST_F(Saving, CancellingTheDialogCancelsOnlyTheWorkThatItBegan) {
    for (const bool is_from_dialog : {true, false}) {
        const std::filesystem::path out = folder.path() / "figure.svg";
        const Browse dialog{BrowseFor::figure};
        state.apply(is_from_dialog ? Action(dialog) : Advance{0});
        state.apply(ExportFigure{out, {}});
        ASSERT_TRUE(state.take_figure());
        std::promise<void> go;
        state.write_figure(out, [ready = go.get_future().share()](std::vector<std::string>&) {
            ready.wait();
            return std::string("<svg/>");
        });
        state.apply(is_from_dialog ? Action(Advance{0}) : dialog);
        state.apply(CloseBrowser{});
        EXPECT_EQ(state.jobs().is_running(Lane::figure), !is_from_dialog);
        go.set_value();
        state.finish_jobs();
        EXPECT_EQ(std::filesystem::exists(out), !is_from_dialog);
    }
}

TEST_F(Saving, ALossIsNamedFirstAndHexmapIsOffered) {
    act(AddChannel{ChannelKind::number});
    act(Quit{});
    act(Answer{Reply::yes});
    ASSERT_EQ(asked(), Question::Kind::lossy_save);
    EXPECT_THAT(state.question()->details, Contains(HasSubstr("is left out")));
    act(Answer{Reply::yes});
    ASSERT_EQ(state.browser()->suggestion, "level.hexmap");
    act(choose_path(*state.browser(), state.browser()->suggestion));
    EXPECT_EQ(on_disk(), wesnoth_text);
    EXPECT_EQ(io::open_map(folder.path() / "level.hexmap")->document.channels.size(), 2U);
    EXPECT_TRUE(state.wants_to_quit());
}

TEST_F(Saving, ALossyOneDoesNotCountAsSaved) {
    paint();
    act(AddChannel{ChannelKind::number});
    act(Quit{});
    act(Answer{Reply::yes});
    act(Answer{Reply::overwrite});
    EXPECT_NE(on_disk(), wesnoth_text);
    EXPECT_FALSE(state.wants_to_quit());
    act(Undo{});
    act(Undo{});
    EXPECT_TRUE(state.draft().is_modified());
    act(Quit{});
    EXPECT_EQ(asked(), Question::Kind::save_first);
}

TEST_F(Saving, WhatOnlyTheFileHeldIsALossToo) {
    file = folder.write(
        "a.tmx",
        R"(<!-- mine --><map orientation="hexagonal" width="1" height="1"><layer name="a"><data encoding="csv">0</data></layer></map>)");
    act(OpenFile{file});
    act(Save{});
    ASSERT_EQ(asked(), Question::Kind::lossy_save);
    EXPECT_THAT(state.question()->details, Contains(HasSubstr("comments")));

    act(Answer{Reply::cancel});
    file = folder.write("a.csv", "# A survey\nq,r,v\n0,0,1\n");
    act(OpenFile{file});
    act(Export{file});
    EXPECT_EQ(asked(), Question::Kind::lossy_save);
    EXPECT_THAT(on_disk(), HasSubstr("A survey"));
}

TEST_F(Saving, AFileThatChangedIsNotOverwrittenUnasked) {
    const std::string theirs = "Ww, Gg, Gg\nGg, 1 Kh, Ww\nGg, Gg, Mm\n";
    const auto conflict = [&] {
        folder.write("level.map", wesnoth_text);
        act(Answer{Reply::cancel});
        act(OpenFile{file});
        act(Answer{Reply::no});
        paint();
        // With the same size and time, as a coarse clock allows.
        const auto time = std::filesystem::last_write_time(file);
        std::filesystem::last_write_time(folder.write("level.map", theirs), time);
        act(Save{});
        ASSERT_EQ(asked(), Question::Kind::changed_on_disk);
        ASSERT_EQ(on_disk(), theirs);
    };
    conflict();
    act(Answer{Reply::yes});
    EXPECT_EQ(state.browser()->suggestion, "level copy.map");

    conflict();
    act(Answer{Reply::no});
    EXPECT_EQ(text_at({}), "Ww");
    EXPECT_FALSE(state.draft().is_modified());

    conflict();
    act(Answer{Reply::overwrite});
    EXPECT_EQ(on_disk(), "Gg, Gg, Gg\nGg, 1 Kh, Ww\nGg, Gg, Gg\n");

    conflict();
    folder.write("level.map", "Hh, Hh\n");
    act(Answer{Reply::overwrite});
    EXPECT_EQ(on_disk(), "Hh, Hh\n");
    EXPECT_TRUE(state.draft().is_modified());
}

TEST_F(Saving, AFileThatChangesIsReloadedUnlessThereAreEdits) {
    folder.write("level.map", "Ww, Gg, Gg\nGg, 1 Kh, Ww\nGg, Gg, Mm\n");
    ASSERT_TRUE(wait_until([&] { return text_at({}) == "Ww"; }));
    paint();
    act(DismissNotice{});
    folder.write("level.map", "Hh, Hh\n");
    ASSERT_TRUE(wait_until([&] { return state.notice().has_value(); }));
    EXPECT_THAT(state.notice()->heading, HasSubstr("Another program has changed level.map"));
    EXPECT_EQ(text_at({}), "Ww");
}

TEST_F(Saving, AGuessIsConfirmedBeforeItIsKeptSavedOrExported) {
    const std::filesystem::path out = folder.path() / "out.hexmap";
    for (const std::string text :
         {"x,y\n0,0\n", "q;r;v\n0;0;1.234\n", "0,1,1,2,0\n1,1,2,2,0\n", "q,r,v\n0,0,For\xEAt\n"}) {
        act(OpenFile{folder.write("data.csv", text)});
        for (const Action& action :
             std::vector<Action>{KeepData{}, Save{}, SaveAs{out}, Export{out}, ExportFigure{out, {}},
                                 Browse{BrowseFor::exporting}}) {
            act(action);
            ASSERT_EQ(asked(), Question::Kind::confirm_reading) << text;
            act(Answer{Reply::cancel});
        }
        EXPECT_FALSE(std::filesystem::exists(out));
    }
    act(Export{out});
    act(Answer{Reply::yes});
    EXPECT_TRUE(std::filesystem::exists(out));
}

TEST_F(Saving, AChoiceSettlesAGuess) {
    act(OpenFile{folder.write("data.csv", "q;r;v\n0;0;1.234\n")});
    act(ReadAgain{{.decimal = ',', .may_guess = true}});
    act(KeepData{});
    EXPECT_EQ(asked(), std::nullopt);
    EXPECT_EQ(text_at({}), "1234");
}

TEST_F(Saving, EditingAChannelEndsItsDoubt) {
    act(OpenFile{folder.write("data.csv", "q,r,cost\n0,0,1\n0,0,2\n1,0,1\n")});
    act(KeepData{});
    EXPECT_FALSE(Terrain(state.document(), 0).check_costs());
    act(UseTool{EditTool::eraser});
    drag({}, {});
    EXPECT_TRUE(Terrain(state.document(), 0).check_costs());
    act(Undo{});
    EXPECT_FALSE(Terrain(state.document(), 0).check_costs());
}

TEST_F(Saving, WorkThatIsLeftBehindIsRecoveredAndStillKnowsItsFile) {
    {
        Workspace dying(256, folder.path() / "state");
        dying.open(*io::open_map(file), file);
        dying.apply(SetNote{{1, 0, 0}, "here"});
        ASSERT_TRUE(dying.leave_for_recovery());
    }
    Workspace next(256, folder.path() / "state");
    next.offer_recovery();
    next.apply(Answer{Reply::yes});
    next.apply(Save{});
    next.finish_jobs();
    EXPECT_FALSE(next.question());
    EXPECT_THAT(on_disk(), HasSubstr("1 here Kh"));
}

} // namespace
} // namespace hexscope::test
