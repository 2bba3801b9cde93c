#include "support/specimens.hpp"

#include <hexscope/hex.hpp>
#include <hexscope/storage/hex_map.hpp>

#include <gmock/gmock.h>

#include <map>
#include <memory>
#include <ranges>
#include <set>

namespace hexscope::test {
namespace {

static_assert(std::ranges::forward_range<HexMap<int>> && std::ranges::forward_range<const HexMap<bool>>);
static_assert(std::ranges::forward_range<HexMap<int, SolidLayout>>);
static_assert(std::is_same_v<decltype(std::declval<HexMap<bool>&>()[{}]), bool&>);
static_assert(std::is_same_v<decltype(std::declval<const HexMap<int>&>().begin()->value), const int&>);

std::vector<BoardLayout> assorted_boards() {
    std::vector<BoardLayout> all;
    for (const Coord size : {0, 1, 4}) {
        for (const Layout layout : layouts) {
            all.push_back(BoardLayout::hexagon(size, layout));
        }
        for (const Stagger stagger : {Stagger::odd_r, Stagger::even_r, Stagger::odd_q, Stagger::even_q}) {
            all.push_back(BoardLayout::rectangle(size, 3, stagger));
        }
    }
    return all;
}

TEST(HexMap, BehavesAsAnOrderedMapOfTheBoardsCells) {
    Dice dice;
    for (const BoardLayout& board : assorted_boards()) {
        HexMap<Coord> dense(board, -1);
        std::map<Hex, Coord> plain;
        for (const Hex cell : cells_within(8)) {
            if (board.contains(cell)) {
                plain[cell] = -1;
            }
        }
        for (Coord turn = 0; turn < 300; ++turn) {
            const Hex cell = turn == 0 ? no_cell : dice.cell(6);
            ASSERT_EQ(dense.contains(cell), plain.contains(cell));
            if (plain.contains(cell)) {
                ASSERT_EQ(std::as_const(dense).at(cell), plain[cell]);
                ASSERT_EQ(dense.value_or(cell, -2), plain[cell]);
                ASSERT_EQ(dense.find(cell), &dense.slots()[board.index(cell)]);
                dense[cell] = plain[cell] = turn;
            } else {
                ASSERT_EQ(std::as_const(dense).find(cell), nullptr);
                ASSERT_EQ(dense.value_or(cell, -2), -2);
                ASSERT_THROW(dense.at(cell) = 0, std::out_of_range);
            }
        }
        std::map<Hex, Coord> visited;
        for (const auto& [cell, value] : std::as_const(dense)) {
            ASSERT_TRUE(visited.emplace(cell, value).second);
        }
        ASSERT_EQ(visited, plain);
        ASSERT_EQ(dense.size(), plain.size());
        ASSERT_EQ(dense.empty(), plain.empty());
    }
}

TEST(HexMap, VisitsAHexagonInOneOrderWhateverItsLayout) {
    for (const Layout layout : layouts) {
        const HexMap<char> map(BoardLayout::hexagon(3, layout));
        std::vector<Hex> visited;
        for (auto entry = map.begin(); entry != map.end();) {
            visited.push_back(entry++->cell);
        }
        EXPECT_EQ(visited, cells_within(3));
        EXPECT_EQ(to_vector(map.cells()), visited);
    }
}

TEST(HexMap, EveryKindOfLoopWritesIntoTheMap) {
    HexMap<Coord> map(BoardLayout::hexagon(2));
    for (auto [cell, value] : map) {
        value = cell.q;
    }
    for (auto& [cell, value] : map) {
        value *= 10;
    }
    for (auto&& entry : map) {
        entry.value += entry.cell.r;
    }
    EXPECT_EQ((map[{2, -1}]), 19);
    EXPECT_EQ(std::ranges::max_element(map, {}, [](const auto& entry) { return entry.value; })->cell,
              (Hex{2, 0}));
}

TEST(HexMap, HoldsRealBoolsAndCopiesThem) {
    HexMap<bool> walls(BoardLayout::hexagon(2, Layout::square));
    *walls.find({1, 1}) = true;
    HexMap<bool> copy;
    EXPECT_TRUE(copy.empty());
    copy = walls;
    EXPECT_TRUE(copy == walls);
    walls.fill(true);
    EXPECT_FALSE(copy == walls);
    EXPECT_EQ(std::ranges::count(walls.slots(), true), 25);

    const HexMap<bool> taken = std::move(copy);
    EXPECT_EQ(std::ranges::count(taken.slots(), true), 1);
    EXPECT_TRUE((taken[{1, 1}]));
}

TEST(HexMap, EqualityLeavesOutWastedSlots) {
    const HexMap<int> zeros(BoardLayout::hexagon(1, Layout::rhombus));
    HexMap<int> other = zeros;
    ASSERT_FALSE(other.layout().cell(0));
    other.slots()[0] = 9;
    EXPECT_TRUE(other == zeros);
    EXPECT_FALSE(HexMap<int>(BoardLayout::hexagon(2, Layout::rhombus)) == zeros);
}

TEST(HexMap, HoldsValuesThatCannotBeCopiedOrHaveNoDefault) {
    HexMap<std::unique_ptr<int>> units(BoardLayout::hexagon(1));
    units[{1, 0}] = std::make_unique<int>(5);
    std::swap(units[{1, 0}], units[{0, 1}]);
    EXPECT_EQ(*units.at({0, 1}), 5);

    const HexMap<Stacking> stackings(BoardLayout::hexagon(1), Stacking::hcp());
    EXPECT_EQ(stackings.at({0, 1}).name(), "hcp");
}

TEST(HexMap, HoldsAValueAtEverySiteOfASolid) {
    for (const Packing packing : packings) {
        const SolidLayout solid{packing, 2};
        HexMap<Site, SolidLayout> map(solid);
        std::set<Site> visited;
        for (auto [site, value] : map) {
            value = site;
            ASSERT_TRUE(visited.insert(site).second);
        }
        ASSERT_EQ(std::ssize(visited), solid.sites());
        ASSERT_EQ(map.size(), visited.size());
        for (const Site site : sites_around({}, 6)) {
            ASSERT_EQ(map.contains(site), visited.contains(site));
            ASSERT_EQ(map.value_or(site, site), site);
        }
    }
}

} // namespace
} // namespace hexscope::test
