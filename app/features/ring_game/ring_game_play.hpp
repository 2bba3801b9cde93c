#pragma once

#include "drawing/overlay_widgets.hpp"
#include "features/modes.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/game/ring_game.hpp>

namespace hexscope::app::ring_game {

inline constexpr Panel game_panel{
    .name = "game", .mode = &learn_mode, .has_bold_labels = true, .replaces_views = true};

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
class RingGamePlay : public Feature {
public:
    static constexpr double slide_seconds = 0.13;
    static constexpr double clear_seconds = 0.45;
    static constexpr const char* best_scores_name = "best-scores.txt";

    explicit RingGamePlay(Workspace& owner);

    [[nodiscard]] const RingGame& game() const { return game_; }
    [[nodiscard]] Coord ring() const { return ring_; }
    [[nodiscard]] bool is_paused() const { return is_paused_; }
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
    [[nodiscard]] bool is_animating() const override;

    void apply(const NewGame& action);
    void apply(const ReplayGame& action);
    void apply(const ChooseRing& action) { ring_ = std::clamp<Coord>(action.ring, 1, game_.radius()); }
    void apply(const SpinRing& action);
    void apply(const HurryDrop& action);
    void apply(const PauseGame& action) { is_paused_ = action.pauses; }
    void apply(const ShowIndexes& action) { shows_indexes_ = action.shows; }
    void apply(const Advance& action);

private:
    void begin(RingGame game);
    void play(RingGame::Move move);
    void play_next(); ///< The replay's next move, or else a drop.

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

inline const RingGamePlay& game_play(const Workspace& state) { return state.feature<RingGamePlay>(); }

/// The ring game, fitted to an area.
class GameBoard {
public:
    GameBoard(const RingGamePlay& play, glm::dvec2 size, Pen pen);

    [[nodiscard]] Drawing draw() const;
    [[nodiscard]] glm::dvec2 center_of(RingPosition place) const {
        return camera_.to_pixel(from_ring(place));
    }

    /// 0 at the centre, and more than the radius off the board.
    [[nodiscard]] Coord ring_at(glm::dvec2 pixel) const { return length(camera_.cell_at(pixel)); }

private:
    void add_cells(Drawing& drawing) const;
    void add_blocks(Drawing& drawing) const;
    void add_block(Drawing& drawing, glm::dvec2 at, RingGame::Block block, double size, double opacity) const;
    void add_indexes(Drawing& drawing) const;
    void add_messages(Drawing& drawing) const;

    const RingGamePlay* play_;
    const RingGame* game_;
    PlaneCamera camera_;
    Pen pen_;
};

} // namespace hexscope::app::ring_game
