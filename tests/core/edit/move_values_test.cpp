#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/edit/channels.hpp>
#include <hexscope/edit/move_values.hpp>
#include <hexscope/edit/patch.hpp>
#include <hexscope/hex.hpp>
#include <hexscope/map/tile_flags.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

TEST(MoveValues, OverlappingMovesTurnAWholeBoardAndRevert) {
    const auto label = [](Hex cell) { return static_cast<Value>(to_spiral(cell) + 1); };
    Document document;
    document.add_channel({"shown"});
    document.add_channel({.name = "hidden", .visible = false});
    std::vector<SiteMove> moves;
    for (const Hex cell : cells_within(40)) {
        for (Channel& channel : document.channels) {
            channel.values.set(in_layer(cell, 0), label(cell));
        }
        moves.push_back({in_layer(cell, 0), in_layer(rotate(cell, 1, {3, 0}), 0)});
    }
    const Document before = document;
    move_values(document, moves);
    const Patch patch(before, document);
    const ValueGrid& shown = document.channels[0].values;
    EXPECT_EQ(shown.size(), std::ssize(moves));
    for (const auto& [from, to] : moves) {
        ASSERT_EQ(shown.get(to), label(from.cell()));
        ASSERT_EQ(document.channels[1].values.get(from), label(from.cell()));
    }
    patch.revert(document);
    EXPECT_EQ(shown.size(), std::ssize(moves));
    for (const auto& [from, to] : moves) {
        ASSERT_EQ(shown.get(from), label(from.cell()));
    }
}

TEST(MoveValues, AnEmptySourceErasesNothing) {
    Document document{.channels = {{"values"}}};
    document.channels[0].values.set({1, 0, 0}, 4);
    move_values(document, std::array{SiteMove{{}, {1, 0, 0}}});
    EXPECT_EQ(document.channels[0].values.get({1, 0, 0}), 4U);
}

TEST(RigidMoves, KeepAnOffsetShapeWhenItsParityChanges) {
    const Convention& odd_r = convention("odd-r");
    const std::array shape{*odd_r.read({0, 1}), *odd_r.read({1, 2})};
    EXPECT_THAT(destinations(*plan_rigid_move(Stacking::fcc(), shape, shape[0], {})),
                testing::ElementsAre(*odd_r.read({0, 0}), *odd_r.read({0, 1})));
}

TEST(RigidMoves, KeepEveryLengthOrAreRefused) {
    Dice dice;
    int refused = 0;
    for (const Stacking& stacking : assorted_stackings()) {
        for (int trial = 0; trial < 200; ++trial) {
            const std::array shape{dice.site(2), dice.site(2), dice.site(2)};
            const Isometry turn{dice.between(0, 1) == 0, dice.between(0, 5)};
            const auto moves = plan_rigid_move(stacking, shape, shape[0], dice.site(1'000'000), turn);
            refused += moves ? 0 : 1;
            for (std::size_t i = 0; moves && i < shape.size(); ++i) {
                const SiteMove next = (*moves)[(i + 1) % shape.size()];
                ASSERT_NEAR(length(stacking.offset((*moves)[i].to, next.to)),
                            length(stacking.offset(shape[i], next.from)), 1e-9);
            }
            ASSERT_TRUE(!stacking.is_fcc() || plan_rigid_move(stacking, shape, shape[0], dice.site(99)));
        }
    }
    EXPECT_GT(refused, 0);
    EXPECT_FALSE(plan_rigid_move(Stacking::fcc(), std::array{Site{1, 0, 0}}, {}, {max_coordinate, 0, 0}));
}

TEST(RigidMoves, MirroringInPlaceTwicePutsEverythingBack) {
    Dice dice;
    for (int trial = 0; trial < 3000; ++trial) {
        const Hex at = dice.cell(1000);
        const std::vector shape{in_layer(at + dice.cell(3), 0), in_layer(at + dice.cell(3), 0),
                                in_layer(at + dice.cell(3), 0)};
        const Isometry mirror = Isometry::mirror(dice.between(0, 5));
        const std::vector<Site> once = destinations(*plan_mirror_in_place(Stacking::fcc(), shape, mirror));
        ASSERT_LE(distance(once[0].cell(), shape[0].cell()), 9);
        ASSERT_EQ(destinations(*plan_mirror_in_place(Stacking::fcc(), once, mirror)), shape);
    }
}

TEST(MoveValues, TurnTilesAndCarryMarkers) {
    Document document{.markers = {{Marker::Kind::start, {1, 0, 0}, "1"}}};
    document.add_channel({"tiles", ChannelKind::tile}).values.set({1, 0, 0}, 7);
    move_values(document, std::array{SiteMove{{1, 0, 0}, {0, 1, 0}}}, Isometry::turn(1));
    EXPECT_EQ(document.channels[0].values.get({0, 1, 0}), 7 | tile_turns_60);
    EXPECT_EQ(document.markers[0].site, (Site{0, 1, 0}));
}

TEST(CopyValues, MatchChannelsAndPalettesByName) {
    Document source;
    Channel& lava = add_empty_channel(source, ChannelKind::category);
    lava.values.set({}, lava.value_named("lava"));
    Channel& heights = add_empty_channel(source, ChannelKind::number);
    heights.values.set({}, heights.numbers.add(1.0 / 3));
    Document target;
    add_empty_channel(target, ChannelKind::category).value_named("ice");

    copy_values(source, std::array{SiteMove{{}, {5, 5, 0}}}, {}, target);
    ASSERT_EQ(target.channels.size(), 2);
    EXPECT_EQ(target.channels[0].text(target.channels[0].values.get({5, 5, 0})), "lava");
    EXPECT_EQ(target.channels[1].numbers.number(target.channels[1].values.get({5, 5, 0})), 1.0 / 3);
}

} // namespace
} // namespace hexscope::test
