#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/edit/move_values.hpp>
#include <hexscope/hex.hpp>

#include <gmock/gmock.h>

namespace hexscope::test {
namespace {

TEST(MoveValues, OverlappingMovesTurnAWholeBoardAndRevert) {
    const auto label = [](Hex cell) { return static_cast<Value>(to_spiral(cell) + 1); };
    Document document{.channels = {{"shown"}, {.name = "hidden", .visible = false}}};
    std::vector<SiteMove> moves;
    for (const Hex cell : cells_within(40)) {
        for (Channel& channel : document.channels) {
            channel.values.set(in_layer(cell, 0), label(cell));
        }
        moves.push_back({in_layer(cell, 0), in_layer(rotate(cell, 1, {3, 0}), 0)});
    }
    const Patch patch = move_values(document, moves);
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
    EXPECT_TRUE(move_values(document, std::array{SiteMove{{}, {1, 0, 0}}}).empty());
    EXPECT_EQ(document.channels[0].values.get({1, 0, 0}), 4U);
}

} // namespace
} // namespace hexscope::test
