// The examples check themselves with assertions.
#undef NDEBUG

#include <hexscope/hex.hpp>
#include <hexscope/search.hpp>

#include <gtest/gtest.h>

#include <cassert>
#include <fstream>
#include <iterator>

namespace hexscope::test {
namespace {

TEST(AlgorithmsManual, Shapes) {
    constexpr CubeRange overlap = hexagon({0, 0}, 3) & hexagon({4, 0}, 2);
    static_assert(overlap.size() == 4 && overlap.contains({2, 1}));
    assert(to_vector(wedge({0, 0}, 2, -1, 2)).size() == 5); // The 60° cone about direction 0.
}

TEST(AlgorithmsManual, Lines) {
    assert(line({0, 0}, {1, 1})[1] == (Hex{1, 0}));
    assert(line_ties({0, 0}, {1, 1})[0].other == (Hex{0, 1}));
    assert(supercover({0, 0}, {1, 1}).size() == 4);
}

TEST(AlgorithmsManual, EdgesAndCorners) {
    static_assert(Edge::of({0, 0}, 0) == Edge::of({1, 0}, 3));
    static_assert(turn_about(Corner::of({0, 0}, 0), 1).apply({0, 0}) == Hex{1, 0});
    assert(outlines(ring({0, 0}, 1)).size() == 2); // The outside and the hole.
}

TEST(AlgorithmsManual, ScalingAndWraparound) {
    static_assert(turn_and_scale({1, 0}, {2, 1}) == Hex{2, 1} && area_scale({2, 1}) == 7);
    static_assert(parent_of({2, 0}, 1) == Hex{1, 0} && children({1, 0}, 1).size() == 7);
    const WrappedBoard torus = *WrappedBoard::torus(40, 30, Stagger::odd_r);
    assert(torus.distance({0, 0}, from_offset({39, 29}, Stagger::odd_r)) == 1);
}

TEST(AlgorithmsManual, Searches) {
    const auto cost = [](Hex cell) -> std::optional<int> {
        const bool is_wall = length(cell) > 5 || cell == Hex{1, 0};
        return is_wall ? std::nullopt : std::optional(cell.r > 0 ? 3 : 1);
    };
    const auto path = a_star(Plane{}, {0, 0}, {2, 0}, cost, 1);
    assert(path->cost == 3 && path->cells[1] == (Hex{1, -1}));
    assert(movement_range(Plane{}, {0, 0}, 1, cost)->size() == 4);
    assert(flow_field(Plane{}, {{2, 0}}, cost)->predecessor({0, 0}) == (Hex{1, -1}));

    Search search(Plane{}, cost, {.sources = {{0, 0}}, .goal = Hex{2, 0}, .least_cost = 1});
    search.step();
    assert(search.field().cells(CellState::frontier).size() == 5);
    search.run();
    assert(search.state() == SearchState::found && search.path()->cost == 3);
}

TEST(AlgorithmsManual, Sight) {
    const auto is_pillar = [](Hex cell) { return cell == Hex{1, 0}; };
    assert(field_of_view({0, 0}, 2, is_pillar).size() == 18);
    assert(can_see({0, 0}, {1, 1}, is_pillar) && !can_see({0, 0}, {2, 0}, is_pillar));
}

TEST(AlgorithmsManual, ManyPixels) {
    const std::array<Point, 2> pixels{{{3, -4}, {100, 110}}};
    std::array<Hex, 2> cells{};
    pick_all(pixels, {.size = 24}, cells);
    assert(cells[1] == (Hex{1, 3}));
}

std::string without_spaces(const char* path) {
    std::ifstream file(path);
    return {std::istream_iterator<char>(file), {}};
}

TEST(AlgorithmsManual, ShowsOnlyExamplesThatRunHere) {
    const std::string manual = without_spaces(HEXSCOPE_SOURCE_DIR "/docs/algorithms.md");
    const std::string source = without_spaces(HEXSCOPE_SOURCE_DIR "/tests/core/search/manual_test.cpp");
    const std::string fence = "```cpp";
    ASSERT_NE(manual.find(fence), std::string::npos);
    for (std::size_t at = manual.find(fence); at != std::string::npos; at = manual.find(fence, at)) {
        at += fence.size();
        const std::string example = manual.substr(at, manual.find("```", at) - at);
        EXPECT_NE(source.find(example), std::string::npos) << example;
    }
}

} // namespace
} // namespace hexscope::test
