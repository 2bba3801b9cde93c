#include <hexscope/edit/noise_terrain.hpp>
#include <hexscope/edit/reshape.hpp>
#include <hexscope/edit/symmetry.hpp>
#include <hexscope/io/open_map.hpp>
#include <hexscope/io/save_map.hpp>
#include <hexscope/io/table.hpp>
#include <hexscope/map/terrain.hpp>
#include <hexscope/progress.hpp>

#include <gtest/gtest.h>

#include <thread>

namespace hexscope::test {
namespace {

struct Interrupted : std::exception {};

const MapPlan large_plan{.shape = MapShape::rectangle, .width = 200, .height = 200};

bool can_be_interrupted(const std::function<void()>& work) {
    const CheckpointHook hook([] { throw Interrupted(); });
    try {
        work();
    } catch (const Interrupted&) {
        return true;
    }
    return false;
}

TEST(Checkpoints, InterruptEachKindOfLongWorkAndSpareItsInput) {
    const Document map = *new_map(large_plan);
    const std::string before = *io::to_hexmap(map);
    Document copy = map;
    EXPECT_TRUE(can_be_interrupted([] { std::ignore = new_map(large_plan); }));
    EXPECT_TRUE(can_be_interrupted([&] { std::ignore = resize_map(copy, {.width = 150}); }));
    EXPECT_TRUE(can_be_interrupted([&] { check_symmetry(map, {.kind = SymmetryKind::two_turns}); }));
    EXPECT_TRUE(can_be_interrupted([&] { std::ignore = Terrain(map, std::nullopt); }));
    for (const io::SaveFormat& format : io::save_formats) {
        const std::string name = "map" + std::string(format.extension);
        EXPECT_TRUE(can_be_interrupted([&] { std::ignore = io::prepare_save(map, name); })) << name;
        if (format.reopens) {
            const std::string bytes = io::prepare_save(map, name)->file.bytes;
            EXPECT_TRUE(can_be_interrupted([&] { std::ignore = io::read_map(bytes, name, io::read_bytes); }))
                << name;
        }
    }
    EXPECT_EQ(*io::to_hexmap(map), before);
}

TEST(Checkpoints, ReachOnlyTheNewestHookOfTheirOwnThread) {
    constexpr Coord much = 1'000'000;
    int calls = 0;
    const CheckpointHook counting([&] {
        ++calls;
        checkpoint(much);
    });
    std::thread([] { checkpoint(much); }).join();
    {
        const CheckpointHook hiding;
        checkpoint(much);
    }
    checkpoint();
    EXPECT_EQ(calls, 0);
    checkpoint(much);
    EXPECT_EQ(calls, 1);
}

TEST(Checkpoints, LetOtherJsonBeReadInTheMiddleOfATable) {
    const auto records = [](const std::string& key, int count) {
        std::string text = "[";
        for (int q = 0; q < count; ++q) {
            text += R"({"q":)" + std::to_string(q) + R"(,"r":0,")" + key + R"(":1},)";
        }
        return text + ']';
    };
    int others = 0;
    const CheckpointHook hook([&] { others += io::read_table(records("other", 2), "") ? 1 : 0; });
    const Result<io::Table> table = io::read_table(records("first", 30'000), "");
    ASSERT_TRUE(table);
    EXPECT_GT(others, 10);
    EXPECT_EQ(table->size(), 30'000U);
    EXPECT_EQ(table->columns.size(), 1U);
    EXPECT_EQ(table->skipped.count, 0);
}

} // namespace
} // namespace hexscope::test
