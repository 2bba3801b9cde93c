#include "features/ring_game/ring_game_play.hpp"

#include <random>
#include <sstream>

namespace hexscope::app::ring_game {

RingGamePlay::RingGamePlay(Workspace& owner) : Feature(owner), best_scores_(RingGame::max_radius + 1) {
    routes().add<NewGame, ReplayGame, ChooseRing, SpinRing, HurryDrop, PauseGame, ShowIndexes, Advance>(
        *this);
    std::istringstream numbers(owner.stored().read(best_scores_name));
    for (Coord radius = 0, score = 0; numbers >> radius >> score;) {
        if (radius >= 1 && radius <= RingGame::max_radius) {
            best_scores_[radius] = std::max<Coord>(score, 0);
        }
    }
    apply(NewGame{RingGame().radius()});
}

void RingGamePlay::begin(RingGame game) {
    game_ = std::move(game);
    ring_ = game_.radius();
    to_replay_.clear();
    slides_.clear();
    burst_ = {};
    since_drop_ = 0;
}

void RingGamePlay::apply(const NewGame& action) {
    begin(RingGame(std::random_device{}() % 1'000'000,
                   std::clamp<Coord>(action.radius, 1, RingGame::max_radius)));
    game_.play({});
    is_paused_ = true;
    is_replay_ = false;
}

void RingGamePlay::apply(const ReplayGame& action) {
    const auto recorded = parse_game_record(action.record);
    if (!recorded) {
        workspace().notices().report("Could not replay the game", recorded.error());
        return;
    }
    begin(recorded->start);
    to_replay_.assign(recorded->moves.rbegin(), recorded->moves.rend());
    is_replay_ = true;
    is_paused_ = to_replay_.empty();
}

void RingGamePlay::apply(const SpinRing& action) {
    if (!is_paused_ && to_replay_.empty()) {
        play({ring_, action.steps});
    }
}

void RingGamePlay::apply(const HurryDrop& /*action*/) {
    if (game_.is_over() || std::exchange(is_paused_, false)) {
        return;
    }
    // A replay is hurried to its end.
    do {
        play_next();
    } while (!to_replay_.empty());
}

void RingGamePlay::play_next() {
    if (to_replay_.empty()) {
        play({});
        return;
    }
    play(to_replay_.back());
    to_replay_.pop_back();
    is_paused_ = to_replay_.empty();
}

void RingGamePlay::play(RingGame::Move move) {
    RingGame::Outcome outcome = game_.play(move);
    slides_ = outcome.slides;
    since_move_ = 0;
    since_drop_ = move.ring == 0 ? 0 : since_drop_;
    ring_ = move.ring == 0 ? ring_ : move.ring;
    if (outcome.points == 0) {
        return;
    }
    burst_ = std::move(outcome);
    since_burst_ = 0;
    if (is_replay_ || game_.score() <= best_score()) {
        return;
    }
    best_scores_[game_.radius()] = game_.score();
    std::ostringstream lines;
    for (Coord radius = 1; radius <= RingGame::max_radius; ++radius) {
        if (best_scores_[radius] > 0) {
            lines << radius << ' ' << best_scores_[radius] << '\n';
        }
    }
    workspace().stored().write(best_scores_name, lines.str());
}

bool RingGamePlay::is_animating() const {
    return (!is_paused_ && !game_.is_over()) || slid() < 1 || faded() < 1;
}

void RingGamePlay::apply(const Advance& action) {
    const Workspace& state = workspace();
    is_paused_ = is_paused_ || !state.shows(game_panel) || !state.settings().modal().empty() ||
                 state.saving().file_request() || state.prompt();
    since_move_ += action.seconds;
    since_burst_ += action.seconds;
    if (is_paused_ || game_.is_over()) {
        return;
    }
    since_drop_ += action.seconds;
    if (to_replay_.empty() ? waited() >= 1 : slid() >= 1) {
        play_next();
    }
}

} // namespace hexscope::app::ring_game
