#include "app/desk.hpp"

namespace hexscope::test {
namespace {

using StorageLayouts = Desk;

TEST_F(StorageLayouts, TheStatusBarNamesAWastedSlotUntilTheMouseLeaves) {
    act(PointAtSlot{0});
    EXPECT_EQ(hover_summary(state).plain(), "Slot 0 is wasted");
    act(PointAway{});
    EXPECT_TRUE(hover_summary(state).spans().empty());
}

TEST_F(StorageLayouts, ARectangleIsStoredRowAfterRowInEachStagger) {
    show(&storage_panel);
    for (const Stagger stagger : staggers) {
        act(StorageSetup{.board = BoardLayout::rectangle(5, 4, stagger), .center = {}});
        const StorageDiagram diagram(state, {900, 500}, 1);
        for (Coord slot = 0; slot < 20; ++slot) {
            EXPECT_EQ(diagram.slot_at(diagram.center_of(StorageDiagram::Part::board, slot)), slot);
            act(ClickSlot{slot, ClickMode::replace});
            EXPECT_EQ(state.selection().picked(), *offset_convention(stagger).read({slot % 5, slot / 5}));
        }
        EXPECT_EQ(storage_facts(storage_setup(state)).at(0).value.plain(), "20 slots = W × H, with W = 5");
        EXPECT_THAT(layout_costs(storage_setup(state), state.stacking()),
                    testing::Contains(testing::AllOf(testing::Field(&LayoutCost::name, "rectangle"),
                                                     testing::Field(&LayoutCost::bytes, 80))));
    }
}

} // namespace
} // namespace hexscope::test
