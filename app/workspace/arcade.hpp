#pragma once

#include <hexscope/game/ring_game.hpp>

#include <filesystem>

namespace hexscope::workspace {

// clang-format off
struct NewGame { Coord radius; };
struct ReplayGame { std::string record; };
struct ChooseRing { Coord ring; };
struct SpinRing { Coord steps; };
struct HurryDrop {}; ///< Also starts a paused game.
struct PauseGame { bool pauses; };
struct ShowIndexes { bool shows; };
// clang-format on

/// The ring game as it is played: its clock, the chosen ring, and the move that is being animated.
class Arcade {
public:
    static constexpr double slide_seconds = 0.13;
    static constexpr double clear_seconds = 0.45;

    /// Best scores are kept in `store`, if there is one.
    explicit Arcade(std::filesystem::path store);

    [[nodiscard]] const RingGame& game() const { return game_; }
    [[nodiscard]] Coord ring() const { return ring_; }
    [[nodiscard]] bool is_paused() const { return is_paused_; }
    [[nodiscard]] bool is_replay() const { return is_replay_; }
    [[nodiscard]] bool shows_indexes() const { return shows_indexes_; }

    /// For this radius.
    [[nodiscard]] Coord best_score() const { return best_scores_[game_.radius()]; }

    /// The blocks that are sliding, and how far they have come, from 0 to 1.
    [[nodiscard]] const std::vector<RingGame::Slide>& slides() const { return slides_; }
    [[nodiscard]] double slid() const { return std::min(since_move_ / slide_seconds, 1.0); }

    /// The blocks that were cleared last, their points, and how far they have faded.
    [[nodiscard]] const RingGame::Outcome& burst() const { return burst_; }
    [[nodiscard]] double faded() const { return std::min(since_burst_ / clear_seconds, 1.0); }

    /// How much of the wait for the next drop is over.
    [[nodiscard]] double waited() const { return std::min(since_drop_ / game_.seconds_per_drop(), 1.0); }
    [[nodiscard]] bool is_animating() const;

    void apply(const NewGame& action);
    Status apply(const ReplayGame& action);
    void apply(const ChooseRing& action);
    void apply(const SpinRing& action);
    void apply(const HurryDrop& action);
    void apply(const PauseGame& action);
    void apply(const ShowIndexes& action) { shows_indexes_ = action.shows; }
    void advance(double seconds);

private:
    void begin(RingGame game);
    void play(RingGame::Move move);

    std::filesystem::path store_;
    std::vector<Coord> best_scores_;
    RingGame game_;
    Coord ring_ = 1;
    bool is_paused_ = true;
    bool is_replay_ = false;
    bool shows_indexes_ = false;
    std::vector<RingGame::Move> to_replay_; ///< Last first.
    std::vector<RingGame::Slide> slides_;
    RingGame::Outcome burst_;
    double since_move_ = 1;
    double since_burst_ = 1;
    double since_drop_ = 0;
};

} // namespace hexscope::workspace
