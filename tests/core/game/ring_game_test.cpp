#include "support/specimens.hpp"

#include <hexscope/game/ring_game.hpp>
#include <hexscope/storage/ring_array.hpp>

#include <gmock/gmock.h>

#include <set>

namespace hexscope::test {
namespace {

using Blocks = std::map<Hex, RingGame::Block>;

Blocks blocks_of(const RingGame& game) {
    Blocks blocks;
    for (const Hex cell : cells_within(game.radius())) {
        if (game.at(to_ring(cell)) != 0) {
            blocks[cell] = game.at(to_ring(cell));
        }
    }
    return blocks;
}

/// Falling and spinning by geometry, with no ring arithmetic.
Blocks plainly_moved(const Blocks& before, RingGame::Move move, Coord radius) {
    Blocks after;
    for (Coord ring = radius; ring >= 1; --ring) {
        for (const auto& [cell, block] : before) {
            if (length(cell) != ring) {
                continue;
            }
            const Hex below = cell + direction(to_ring(cell).position / ring);
            const bool falls = move.ring == 0 && ring < radius && !after.contains(below);
            after[falls ? below : spin(cell, move.ring == ring ? move.steps : 0)] = block;
        }
    }
    return after;
}

/// Returns the points.
Coord plainly_clear(Blocks& blocks) {
    Coord points = 0;
    for (const auto& [start, block] : Blocks(blocks)) {
        std::vector<Hex> group(blocks.contains(start) ? 1 : 0, start);
        for (std::size_t i = 0; i < group.size(); ++i) {
            for (const Hex next : neighbors(group[i])) {
                if (blocks.contains(next) && blocks[next] == block &&
                    std::count(group.begin(), group.end(), next) == 0) {
                    group.push_back(next);
                }
            }
        }
        if (group.size() >= 5) {
            points += 2 * std::ssize(group) * std::ssize(group);
            std::erase_if(blocks, [&](const auto& entry) {
                return std::count(group.begin(), group.end(), entry.first) > 0;
            });
        }
    }
    return points;
}

/// Checks one move against the plain rules.
void play_checked(RingGame& game, RingGame::Move move) {
    const Blocks before = blocks_of(game);
    const Coord score = game.score();
    const RingGame::Outcome outcome = game.play(move);
    Blocks expected = plainly_moved(before, move, game.radius());
    const bool spawns = move.ring == 0 && expected == before;
    const bool is_blocked =
        std::any_of(before.begin(), before.end(), [](const auto& entry) { return length(entry.first) == 1; });
    ASSERT_EQ(game.is_over(), spawns && is_blocked);
    if (spawns && !is_blocked) {
        ASSERT_EQ(outcome.slides.size(), 6);
        for (const RingGame::Slide& slide : outcome.slides) {
            ASSERT_TRUE(slide.to.ring == 1 && slide.block >= 1 && slide.block <= 4);
            expected[from_ring(slide.to)] = slide.block;
        }
    }
    ASSERT_EQ(game.score(), score + plainly_clear(expected));
    ASSERT_TRUE(blocks_of(game) == expected);
}

TEST(RingGames, FollowThePlainRulesAtRadius5And30) {
    Dice dice;
    for (const Coord radius : {1, 5, 30}) {
        RingGame game(7, radius);
        for (int turn = 0; turn < 1500 && !game.is_over(); ++turn) {
            const Coord ring =
                dice.between(0, 3) == 0 ? dice.between(std::max<Coord>(radius - 4, 1), radius) : 0;
            ASSERT_NO_FATAL_FAILURE(play_checked(game, {ring, ring == 0 ? 0 : 2 * dice.between(0, 1) - 1}))
                << radius;
        }
        EXPECT_TRUE(radius == 1 || game.score() > 0) << radius;
        EXPECT_TRUE(radius == 30 || game.is_over()) << radius;
    }
}

TEST(RingGames, ClearFiveButNotFourAcrossTheArraysSeam) {
    RingGame game;
    for (const Coord position : {28, 29, 0, 1}) {
        game.put({5, position}, 2);
    }
    game.put({4, 3}, 2);
    EXPECT_EQ(game.play({4, -1}).points, 0);
    EXPECT_EQ(game.play({4, -1}).cleared.size(), 5);
    EXPECT_EQ(game.score(), 50);
}

TEST(RingGames, ReplayFromTheirRecordAndSpeedUp) {
    Dice dice;
    RingGame game(99);
    while (!game.is_over()) {
        const Coord ring = dice.between(0, 5);
        game.play({ring, ring == 0 ? 0 : 1});
    }
    RecordedGame again = *parse_game_record(game.record());
    for (const RingGame::Move move : again.moves) {
        again.start.play(move);
    }
    EXPECT_EQ(again.start.score(), game.score());
    EXPECT_TRUE(blocks_of(again.start) == blocks_of(game));
    EXPECT_LT(game.seconds_per_drop(), RingGame().seconds_per_drop());
    EXPECT_THAT(parse_game_record("5 1 d +6").error().message(), testing::HasSubstr("move 2"));
    EXPECT_FALSE(parse_game_record("0 1"));
}

} // namespace
} // namespace hexscope::test
