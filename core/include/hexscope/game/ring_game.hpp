#pragma once

#include <hexscope/hex/ring.hpp>
#include <hexscope/result.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace hexscope {

/// Blocks fall outward from the centre of a board of rings, and the player spins the rings to join colours.
/// The board is one array in spiral order. The same seed and moves always give the same game.
class RingGame {
public:
    /// 0 is an empty cell, and 1 to `colors` are blocks.
    using Block = std::uint8_t;

    static constexpr Block colors = 4;
    static constexpr Coord least_cleared = 5;
    static constexpr Coord max_radius = 100;

    /// One step of ring `ring`, clockwise if `steps` is 1 and back if it is -1. Ring 0 stands for a drop.
    struct Move {
        Coord ring = 0;
        Coord steps = 0;

        friend bool operator==(const Move&, const Move&) = default;
    };

    struct Slide {
        RingPosition from; ///< The centre, for a block that has just spawned.
        RingPosition to;
        Block block;
    };

    /// What one move did. Cleared blocks are listed where they were once they had slid.
    struct Outcome {
        std::vector<Slide> slides{};
        std::vector<Slide> cleared{};
        Coord points = 0;
    };

    /// An empty board. Requires `1 <= radius <= max_radius`. O(cells).
    explicit RingGame(std::uint64_t seed = 1, Coord radius = 5);

    /// How the game began, and how it stands. O(1).
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] Coord radius() const { return radius_; }
    [[nodiscard]] Coord score() const { return score_; }
    [[nodiscard]] bool is_over() const { return is_over_; }
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

    /// The level, from 1; each takes more points than the last. O(level).
    [[nodiscard]] Coord level() const;

    /// The score at which a level begins. Requires `level >= 1`. O(1).
    [[nodiscard]] static Coord level_starts_at(Coord level) { return 150 * level * (level - 1); }

    /// The time between two drops, which falls as the level rises. O(level).
    [[nodiscard]] double seconds_per_drop() const;

    /// The block that will spawn next at that position of ring 1, from 0 to 5. O(1).
    [[nodiscard]] Block upcoming(Coord position) const;

    /// Get and set a cell. Require a place on the board. O(1).
    [[nodiscard]] Block at(RingPosition place) const { return board_[index_of(place)]; }
    void put(RingPosition place, Block block) { board_[index_of(place)] = block; }

    /// A place's index in spiral order. Requires a position within its ring. O(1).
    [[nodiscard]] static Coord index_of(RingPosition place) {
        return place.ring == 0 ? 0 : board_size(place.ring - 1) + place.position;
    }

    /// On a drop, outer rings first, every block takes its outward step if that cell is free. If none could,
    /// six spawn in ring 1, and the game ends if a block is in their way. After any move, each group of
    /// `least_cleared` or more of one colour clears: n blocks score 2n². A finished game ignores moves.
    /// Requires `0 <= move.ring <= radius()`. O(cells).
    Outcome play(Move move);

    /// "5 1 d d +2 -3 d": the radius, the seed, and each drop and spin. O(moves).
    [[nodiscard]] std::string record() const;

private:
    void drop(Outcome& outcome);
    void spin_ring(Move move, Outcome& outcome);
    void clear_groups(Outcome& outcome);

    std::uint64_t seed_;
    std::uint64_t spawned_ = 0;
    Coord radius_;
    std::vector<Block> board_;
    std::vector<Move> moves_;
    Coord score_ = 0;
    bool is_over_ = false;
};

struct RecordedGame {
    RingGame start;
    std::vector<RingGame::Move> moves;
};

/// Reads what `RingGame::record` writes. Refuses a radius or a ring that no board has. O(length).
Result<RecordedGame> parse_game_record(std::string_view text);

} // namespace hexscope
