#include "workspace/arcade.hpp"

#include <hexscope/io/file.hpp>

#include <algorithm>
#include <random>
#include <sstream>

namespace hexscope::workspace {

Arcade::Arcade(std::filesystem::path store)
    : store_(std::move(store)), best_scores_(RingGame::max_radius + 1) {
    const Result<std::string> text = io::read_bytes(store_);
    std::istringstream numbers(text ? *text : "");
    for (Coord radius = 0, score = 0; numbers >> radius >> score;) {
        if (radius >= 1 && radius <= RingGame::max_radius) {
            best_scores_[radius] = std::max<Coord>(score, 0);
        }
    }
    apply(NewGame{RingGame().radius()});
}

void Arcade::begin(RingGame game) {
    game_ = std::move(game);
    ring_ = game_.radius();
    to_replay_.clear();
    slides_.clear();
    burst_ = {};
    since_drop_ = 0;
}

void Arcade::apply(const NewGame& action) {
    begin(RingGame(std::random_device{}() % 1'000'000,
                   std::clamp<Coord>(action.radius, 1, RingGame::max_radius)));
    game_.play({});
    is_paused_ = true;
    is_replay_ = false;
}

Status Arcade::apply(const ReplayGame& action) {
    HEXSCOPE_TRY(recorded, parse_game_record(action.record));
    begin(std::move(recorded.start));
    to_replay_.assign(recorded.moves.rbegin(), recorded.moves.rend());
    is_replay_ = true;
    is_paused_ = to_replay_.empty();
    return Success{};
}

void Arcade::apply(const ChooseRing& action) { ring_ = std::clamp<Coord>(action.ring, 1, game_.radius()); }

void Arcade::apply(const SpinRing& action) {
    if (!is_paused_ && to_replay_.empty()) {
        play({ring_, action.steps});
    }
}

void Arcade::apply(const HurryDrop& /*action*/) {
    if (game_.is_over()) {
        return;
    }
    if (std::exchange(is_paused_, false)) {
        return;
    }
    // A replay is hurried to its end.
    do {
        const bool replays = !to_replay_.empty();
        play(replays ? to_replay_.back() : RingGame::Move{});
        if (replays) {
            to_replay_.pop_back();
            is_paused_ = to_replay_.empty();
        }
    } while (!to_replay_.empty());
}

void Arcade::apply(const PauseGame& action) { is_paused_ = action.pauses; }

void Arcade::play(RingGame::Move move) {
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
    if (std::error_code ignored; !store_.empty()) {
        std::filesystem::create_directories(store_.parent_path(), ignored);
        std::ignore = io::write_bytes(store_, lines.str());
    }
}

bool Arcade::is_animating() const { return (!is_paused_ && !game_.is_over()) || slid() < 1 || faded() < 1; }

void Arcade::advance(double seconds) {
    since_move_ += seconds;
    since_burst_ += seconds;
    if (is_paused_ || game_.is_over()) {
        return;
    }
    since_drop_ += seconds;
    if (!to_replay_.empty() && slid() >= 1) {
        play(to_replay_.back());
        to_replay_.pop_back();
        is_paused_ = to_replay_.empty();
    } else if (to_replay_.empty() && waited() >= 1) {
        play({});
    }
}

} // namespace hexscope::workspace
