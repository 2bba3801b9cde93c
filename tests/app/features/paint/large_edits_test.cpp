// Edits of more cells than are moved at once, which go to jobs.

#include "app/desk.hpp"

namespace hexscope::test {
namespace {

class LargeEdits : public Desk {
protected:
    LargeEdits() {
        act(NewMap{{.shape = MapShape::hexagon, .width = 200}});
        act(SetNote{{3, 0, 0}, "here"});
        act(UseTool{EditTool::select});
        act(SelectAll{});
    }

    [[nodiscard]] Site note() const { return state.map().committed().markers.at(0).site; }
};

TEST_F(LargeEdits, ATurnAndAMirrorAreOneStepEach) {
    ASSERT_EQ(state.selection().sites.size(), 120'601);
    act(TurnCells{1});
    EXPECT_EQ(note(), (Site{0, 3, 0}));
    act(MirrorSelection{true});
    EXPECT_EQ(note(), (Site{-3, 3, 0}));
    act(Undo{});
    act(Undo{});
    EXPECT_EQ(note(), (Site{3, 0, 0}));
}

TEST_F(LargeEdits, ADragLandsWhereItEndsWhetherOrNotItsPreviewWasReady) {
    const glm::dvec2 from = at({0, 0, 0});
    const glm::dvec2 to = at({0, 40, 0});
    drag({0, 0, 0}, {0, 40, 0});
    EXPECT_EQ(note(), (Site{3, 40, 0}));
    for (const Action& action : std::vector<Action>{Press{View::plane, to}, Drag{from}, Release{}}) {
        state.apply(action);
    }
    state.finish_jobs();
    EXPECT_EQ(note(), (Site{3, 0, 0}));
    EXPECT_EQ(state.document().channels.at(0).values.size(), 120'601);
}

TEST_F(LargeEdits, APasteLandsTheSameWhetherOrNotItsPreviewWasReady) {
    act(Copy{});
    act(Paste{});
    act(PointAt{View::plane, at({40, 0, 0})});
    click({40, 0, 0});
    const std::string previewed = bytes();
    EXPECT_EQ(text_at({240, 0, 0}), "grass");
    act(Undo{});
    act(Paste{});
    click({40, 0, 0});
    EXPECT_EQ(bytes(), previewed);
    EXPECT_FALSE(editor_of(state).is_pasting());
}

TEST_F(LargeEdits, EscapeLeavesNoPreviewToComeLater) {
    const std::string before = bytes();
    act(Copy{});
    act(Paste{});
    state.apply(PointAt{View::plane, at({40, 0, 0})});
    act(Escape{});
    EXPECT_EQ(bytes(), before);
}

} // namespace
} // namespace hexscope::test
