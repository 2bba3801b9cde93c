#include "app/desk.hpp"

#include <hexscope/map/terrain.hpp>

#include <future>
#include <thread>

namespace hexscope::test {
namespace {
using testing::Contains;
using testing::HasSubstr;

const std::string wesnoth_text = "Gg, Gg, Gg\nGg, 1 Kh, Ww\nGg, Gg, Mm\n";

class SavingMaps : public Desk {
protected:
    SavingMaps() { act(OpenFile{file}); }

    [[nodiscard]] std::string on_disk() const { return *io::read_bytes(file); }
    [[nodiscard]] std::string asked() const { return state.prompt() ? state.prompt()->heading : ""; }

    /// The mountain becomes grass, which leaves an entry of the palette unused.
    void paint() {
        act(UseTool{EditTool::brush});
        drag({2, 1, 0}, {2, 1, 0});
        ASSERT_TRUE(state.map().is_modified());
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

TEST_F(SavingMaps, WithNothingLostAsksNothing) {
    paint();
    act(Save{});
    EXPECT_EQ(asked(), "");
    EXPECT_FALSE(state.map().is_modified());
    EXPECT_EQ(on_disk(), "Gg, Gg, Gg\nGg, 1 Kh, Ww\nGg, Gg, Gg\n");
    act(Undo{});
    act(Save{});
    EXPECT_EQ(on_disk(), wesnoth_text);
}

TEST_F(SavingMaps, AFileKeepsItsFormatUnderAnEndingThatDoesNotNameIt) {
    for (const auto& [format, name] : {std::pair{".tmj", "level.json"}, std::pair{".tmx", "level.xml"}}) {
        file = folder.path() / name;
        ASSERT_TRUE(io::save_map(*new_map({.width = 4, .height = 4}), file, {.format = format}));
        act(OpenFile{file});
        act(SetNote{{1, 1, 0}, "a note"});
        act(Save{});
        EXPECT_FALSE(state.map().is_modified()) << name;
        EXPECT_EQ(io::open_map(file)->format, format);
        EXPECT_EQ(io::open_map(file)->document.markers.size(), 1U);
    }
}

std::promise<void> figure_may_end;

TEST_F(SavingMaps, CancellingTheDialogCancelsOnlyTheWorkThatItBegan) {
    Catalog catalog = whole_catalog();
    catalog.figure_subjects[0].draw = [](auto&, auto&, auto&) -> FigureEncoder {
        return [ready = figure_may_end.get_future().share()](std::vector<std::string>&) {
            ready.wait();
            return std::string("<svg/>");
        };
    };
    Workspace slow(catalog);
    for (const bool is_from_dialog : {true, false}) {
        const std::filesystem::path out = folder.path() / "figure.svg";
        const Browse dialog{&figure_files()};
        figure_may_end = {};
        slow.apply(is_from_dialog ? Action(dialog) : Advance{0});
        slow.apply(ExportFigure{out, {}});
        ASSERT_TRUE(slow.saving().draw_requested_figure());
        slow.apply(is_from_dialog ? Action(Advance{0}) : dialog);
        slow.apply(CancelFileRequest{});
        EXPECT_EQ(slow.jobs().shown().has_value(), !is_from_dialog);
        figure_may_end.set_value();
        slow.finish_jobs();
        EXPECT_EQ(std::filesystem::exists(out), !is_from_dialog);
    }
}

TEST_F(SavingMaps, ALossIsNamedFirstAndHexmapIsOffered) {
    act(AddChannel{ChannelKind::number});
    act(Quit{});
    act(SendReply{Reply::yes});
    ASSERT_THAT(asked(), HasSubstr("cannot hold all of this"));
    EXPECT_THAT(state.prompt()->details, Contains(HasSubstr("is left out")));
    act(SendReply{Reply::yes});
    ASSERT_EQ(state.saving().file_request()->suggestion, "level.hexmap");
    const FileRequest& request = *state.saving().file_request();
    act(request.purpose->action(request.folder / request.suggestion));
    EXPECT_EQ(on_disk(), wesnoth_text);
    EXPECT_EQ(io::open_map(folder.path() / "level.hexmap")->document.channels.size(), 2U);
    EXPECT_TRUE(state.saving().wants_to_quit());
}

TEST_F(SavingMaps, ALossyOneDoesNotCountAsSaved) {
    paint();
    act(AddChannel{ChannelKind::number});
    act(Quit{});
    act(SendReply{Reply::yes});
    act(SendReply{Reply::overwrite});
    EXPECT_NE(on_disk(), wesnoth_text);
    EXPECT_FALSE(state.saving().wants_to_quit());
    act(Undo{});
    act(Undo{});
    EXPECT_TRUE(state.map().is_modified());
    act(Quit{});
    EXPECT_THAT(asked(), HasSubstr("Save the changes"));
}

TEST_F(SavingMaps, WhatOnlyTheFileHeldIsALossToo) {
    file = folder.write(
        "a.tmx",
        R"(<!-- mine --><map orientation="hexagonal" width="1" height="1"><layer name="a"><data encoding="csv">0</data></layer></map>)");
    act(OpenFile{file});
    act(Save{});
    ASSERT_THAT(asked(), HasSubstr("cannot hold all of this"));
    EXPECT_THAT(state.prompt()->details, Contains(HasSubstr("comments")));

    act(SendReply{Reply::cancel});
    file = folder.write("a.csv", "# A survey\nq,r,v\n0,0,1\n");
    act(OpenFile{file});
    act(Export{file});
    EXPECT_THAT(asked(), HasSubstr("cannot hold all of this"));
    EXPECT_THAT(on_disk(), HasSubstr("A survey"));
}

TEST_F(SavingMaps, AFileThatChangedIsNotOverwrittenUnasked) {
    const std::string theirs = "Ww, Gg, Gg\nGg, 1 Kh, Ww\nGg, Gg, Mm\n";
    const auto conflict = [&] {
        folder.write("level.map", wesnoth_text);
        act(SendReply{Reply::cancel});
        act(OpenFile{file});
        act(SendReply{Reply::no});
        paint();
        // With the same size and time, as a coarse clock allows.
        const auto time = std::filesystem::last_write_time(file);
        std::filesystem::last_write_time(folder.write("level.map", theirs), time);
        act(Save{});
        ASSERT_THAT(asked(), HasSubstr("Another program has changed"));
        ASSERT_EQ(on_disk(), theirs);
    };
    conflict();
    act(SendReply{Reply::yes});
    EXPECT_EQ(state.saving().file_request()->suggestion, "level copy.map");

    conflict();
    act(SendReply{Reply::no});
    EXPECT_EQ(text_at({}), "Ww");
    EXPECT_FALSE(state.map().is_modified());

    conflict();
    act(SendReply{Reply::overwrite});
    EXPECT_EQ(on_disk(), "Gg, Gg, Gg\nGg, 1 Kh, Ww\nGg, Gg, Gg\n");

    conflict();
    folder.write("level.map", "Hh, Hh\n");
    act(SendReply{Reply::overwrite});
    EXPECT_EQ(on_disk(), "Hh, Hh\n");
    EXPECT_TRUE(state.map().is_modified());
}

TEST_F(SavingMaps, AFileThatChangesIsReloadedUnlessThereAreEdits) {
    folder.write("level.map", "Ww, Gg, Gg\nGg, 1 Kh, Ww\nGg, Gg, Mm\n");
    ASSERT_TRUE(wait_until([&] { return text_at({}) == "Ww"; }));
    paint();
    act(DismissNotice{});
    folder.write("level.map", "Hh, Hh\n");
    ASSERT_TRUE(wait_until([&] { return state.notice().has_value(); }));
    EXPECT_THAT(state.notice()->heading, HasSubstr("Another program has changed level.map"));
    EXPECT_EQ(text_at({}), "Ww");
}

TEST_F(SavingMaps, AGuessIsConfirmedBeforeItIsKeptSavedOrExported) {
    const std::filesystem::path out = folder.path() / "out.hexmap";
    for (const std::string text :
         {"x,y\n0,0\n", "q;r;v\n0;0;1.234\n", "0,1,1,2,0\n1,1,2,2,0\n", "q,r,v\n0,0,For\xEAt\n"}) {
        act(OpenFile{folder.write("data.csv", text)});
        for (const Action& action : std::vector<Action>{KeepData{}, Save{}, SaveAs{out}, Export{out},
                                                        ExportFigure{out, {}}, Browse{&files_to_export()}}) {
            act(action);
            ASSERT_THAT(asked(), HasSubstr("read correctly")) << text;
            act(SendReply{Reply::cancel});
        }
        EXPECT_FALSE(std::filesystem::exists(out));
    }
    act(Export{out});
    act(SendReply{Reply::yes});
    EXPECT_TRUE(std::filesystem::exists(out));
}

TEST_F(SavingMaps, AChoiceSettlesAGuess) {
    act(OpenFile{folder.write("data.csv", "q;r;v\n0;0;1.234\n")});
    act(ReadAgain{{.decimal = ',', .may_guess = true}});
    act(KeepData{});
    EXPECT_EQ(asked(), "");
    EXPECT_EQ(text_at({}), "1234");
}

TEST_F(SavingMaps, EditingAChannelEndsItsDoubt) {
    act(OpenFile{folder.write("data.csv", "q,r,cost\n0,0,1\n0,0,2\n1,0,1\n")});
    act(KeepData{});
    EXPECT_FALSE(Terrain(state.document(), 0).check_costs());
    act(UseTool{EditTool::eraser});
    drag({}, {});
    EXPECT_TRUE(Terrain(state.document(), 0).check_costs());
    act(Undo{});
    EXPECT_FALSE(Terrain(state.document(), 0).check_costs());
}

TEST_F(SavingMaps, WorkThatIsLeftBehindIsRecoveredAndStillKnowsItsFile) {
    {
        Workspace dying{whole_catalog(), {.stored = {folder.path() / "state"}}};
        dying.opening().open(*io::open_map(file), file);
        dying.apply(SetNote{{1, 0, 0}, "here"});
        ASSERT_TRUE(dying.saving().leave_for_recovery());
    }
    Workspace next{whole_catalog(), {.stored = {folder.path() / "state"}}};
    next.opening().offer_recovery();
    next.apply(SendReply{Reply::yes});
    next.apply(Save{});
    next.finish_jobs();
    EXPECT_FALSE(next.prompt());
    EXPECT_THAT(on_disk(), HasSubstr("1 here Kh"));
}

} // namespace
} // namespace hexscope::test
