#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/storage/cache_lines.hpp>

#include <gmock/gmock.h>

#include <set>

namespace hexscope::test {
namespace {

TEST(BoardLayout, EveryCellHasItsOwnSlotAndTheRestAreWaste) {
    for (const Layout layout : layouts) {
        for (Coord radius = 0; radius <= 21; ++radius) {
            const BoardLayout board{layout, radius};
            std::vector<std::optional<Hex>> slots(board.length());
            for (const Hex cell : cells_within(radius)) {
                slots.at(board.index(cell)) = cell;
            }
            for (Coord index = 0; index < board.length(); ++index) {
                ASSERT_EQ(board.cell(index), slots[index]) << name(layout) << ' ' << radius << ' ' << index;
            }
            ASSERT_EQ(std::count(slots.begin(), slots.end(), std::nullopt), board.waste());
            ASSERT_FALSE(board.cell(-1) || board.cell(board.length()));
        }
    }
}

TEST(BoardLayout, IndexesMatchTheirDefinitions) {
    for (Coord n = 0; n <= 9; ++n) {
        const Coord cells = std::ssize(cells_within(n));
        Coord in_reading_order = 0;
        for (const Hex cell : cells_within(n)) {
            const auto index = [&](Layout layout) { return BoardLayout{layout, n}.index(cell); };
            const Coord a = cell.q + n;
            ASSERT_EQ(index(Layout::square), a * (2 * n + 1) + (cell.r + n - n / 2) + a / 2);
            ASSERT_EQ(index(Layout::rhombus), (cell.r + n) * (2 * n + 1) + a);
            ASSERT_EQ(index(Layout::rows), in_reading_order++);
            ASSERT_EQ(index(Layout::spiral), to_spiral(cell));
            ASSERT_EQ(index(Layout::hexmod), (cell.q + (3 * n + 2) * cell.r + 2 * cells) % cells);
        }
    }
}

TEST(BoardLayout, InvertsOnHugeBoards) {
    Dice dice;
    for (const Layout layout : layouts) {
        for (int i = 0; i < 5000; ++i) {
            const BoardLayout board{layout, i % 2 == 0 ? max_coordinate : dice.between(1, max_coordinate)};
            const Hex cell = dice.cell(board.radius);
            ASSERT_EQ(board.cell(board.index(cell)), cell) << name(layout);
        }
        const BoardLayout largest{layout, max_coordinate};
        for (const Hex cell : cells_at_the_limit()) {
            ASSERT_EQ(largest.cell(largest.index(cell)), cell) << name(layout);
        }
    }
}

TEST(BoardLayout, SquareWastesAlmostAQuarter) {
    for (const auto& [radius, length, waste] :
         {std::array<Coord, 3>{2, 25, 6}, {3, 49, 12}, {20, 1681, 420}}) {
        EXPECT_EQ((BoardLayout{Layout::square, radius}.length()), length);
        EXPECT_EQ((BoardLayout{Layout::square, radius}.waste()), waste);
    }
    EXPECT_EQ((BoardLayout{Layout::square, 2}.cube_origin()), (Hex{2, 1}));
    EXPECT_EQ((BoardLayout{Layout::square, 2}.index({})), 12);
}

void expect_row_after_row(Coord width, Coord height, Stagger stagger) {
    const BoardLayout board = BoardLayout::rectangle(width, height, stagger);
    std::vector<Hex> in_order;
    for (Coord y = -2; y < height + 2; ++y) {
        for (Coord x = -2; x < width + 2; ++x) {
            const Hex cell = from_offset({x, y}, stagger);
            ASSERT_EQ(board.contains(cell), x >= 0 && x < width && y >= 0 && y < height);
            if (board.contains(cell)) {
                ASSERT_EQ(board.index(cell), std::ssize(in_order));
                ASSERT_EQ(board.cell(std::ssize(in_order)), cell);
                in_order.push_back(cell);
            }
        }
    }
    ASSERT_EQ(to_vector(board.all_cells()), in_order);
    ASSERT_EQ(board.length(), std::ssize(in_order));
    ASSERT_EQ(board.waste(), 0);
    ASSERT_FALSE(board.cell(-1) || board.cell(board.length()));
}

TEST(BoardLayout, ARectangleIsStoredRowAfterRowInEveryStagger) {
    for (const Stagger stagger : {Stagger::odd_r, Stagger::even_r, Stagger::odd_q, Stagger::even_q}) {
        for (Coord width = 0; width <= 7; ++width) {
            for (Coord height = 0; height <= 7; ++height) {
                expect_row_after_row(width, height, stagger);
            }
        }
        const BoardLayout huge = BoardLayout::rectangle(max_coordinate, max_coordinate, stagger);
        const Hex last = from_offset({max_coordinate - 1, max_coordinate - 1}, stagger);
        EXPECT_EQ(huge.index(last), max_coordinate * max_coordinate - 1);
        EXPECT_EQ(huge.cell(huge.length() - 1), last);
    }
    EXPECT_EQ(name(Layout::rectangle), "rectangle");
}

TEST(BoardLayout, EachRowOfARectangleCanFillOneCacheLine) {
    // The top and bottom rows touch two lines, and the two between them three.
    const CacheCost cost = cache_cost(BoardLayout::rectangle(16, 4, Stagger::odd_r), 4);
    EXPECT_EQ(cost.mean, 2.5);
    EXPECT_EQ(cost.worst, 3);
    EXPECT_EQ(cache_cost(BoardLayout::rectangle(0, 4, Stagger::odd_r), 4).mean, 0);
}

TEST(BoardLayout, IsFoundByName) {
    EXPECT_EQ(*find_layout("HexMod"), Layout::hexmod);
    EXPECT_THAT(refusal(find_layout("morton")), testing::HasSubstr("square, rhombus, rows, spiral, hexmod"));
}

Coord lines_by_address(const BoardLayout& board, Hex cell, Coord slot_bytes) {
    std::set<Coord> lines;
    for (const Hex step : cells_within(1)) {
        if (length(cell + step) <= board.radius) {
            lines.insert(board.index(cell + step) * slot_bytes / 64);
        }
    }
    return std::ssize(lines);
}

TEST(CacheLines, CountsTheLinesUnderACellAndItsNeighbors) {
    for (const Layout layout : layouts) {
        for (const Coord slot_bytes : {1, 4, 16, 64}) {
            const BoardLayout board{layout, 12};
            CacheCost expected;
            for (const Hex cell : cells_within(12)) {
                const Coord lines = lines_by_address(board, cell, slot_bytes);
                ASSERT_EQ(cache_lines_touched(board, cell, slot_bytes), lines);
                expected = {expected.mean + static_cast<double>(lines) / 469,
                            std::max(expected.worst, lines)};
            }
            EXPECT_NEAR(cache_cost(board, slot_bytes).mean, expected.mean, 1e-9);
            EXPECT_EQ(cache_cost(board, slot_bytes).worst, expected.worst);
        }
    }
}

} // namespace
} // namespace hexscope::test
