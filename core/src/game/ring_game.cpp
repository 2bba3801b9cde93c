#include <hexscope/game/ring_game.hpp>

#include <hexscope/lattice/noise.hpp>
#include <hexscope/notation/cell_text.hpp>
#include <hexscope/search/regions.hpp>
#include <hexscope/storage/ring_array.hpp>
#include <hexscope/text.hpp>

#include <algorithm>
#include <sstream>

namespace hexscope {

RingGame::RingGame(std::uint64_t seed, Coord radius)
    : seed_(seed), radius_(radius), board_(board_size(radius)) {
    assert(radius >= 1 && radius <= max_radius);
}

Coord RingGame::level() const {
    return last_where(1, 100'000, [&](Coord level) { return level_starts_at(level) <= score_; });
}

double RingGame::seconds_per_drop() const { return 0.2 + 0.9 / (1 + static_cast<double>(score_) / 1200); }

RingGame::Block RingGame::upcoming(Coord position) const {
    return static_cast<Block>(1 + scramble(scramble(seed_) + spawned_ + position) % colors);
}

RingGame::Outcome RingGame::play(Move move) {
    assert(move.ring >= 0 && move.ring <= radius_);
    Outcome outcome;
    if (!is_over_) {
        moves_.push_back(move);
        move.ring == 0 ? drop(outcome) : spin_ring(move, outcome);
        clear_groups(outcome);
    }
    return outcome;
}

void RingGame::drop(Outcome& outcome) {
    for (Coord ring = radius_ - 1; ring >= 1; --ring) {
        for (RingPosition from{ring, 0}; from.position < ring_size(ring); ++from.position) {
            if (const RingPosition to = outward_step(from); at(from) != 0 && at(to) == 0) {
                outcome.slides.push_back({from, to, at(from)});
                put(to, at(from));
                put(from, 0);
            }
        }
    }
    if (!outcome.slides.empty()) {
        return;
    }
    is_over_ = std::any_of(board_.begin() + 1, board_.begin() + 7, [](Block block) { return block != 0; });
    for (RingPosition to{1, 0}; to.position < 6 && !is_over_; ++to.position) {
        put(to, upcoming(to.position));
        outcome.slides.push_back({{}, to, at(to)});
    }
    spawned_ += is_over_ ? 0 : 6;
}

void RingGame::spin_ring(Move move, Outcome& outcome) {
    const Coord size = ring_size(move.ring);
    for (RingPosition from{move.ring, 0}; from.position < size; ++from.position) {
        if (at(from) != 0) {
            outcome.slides.push_back(
                {from, {move.ring, floor_mod(from.position + move.steps, size)}, at(from)});
            put(from, 0);
        }
    }
    for (const Slide& slide : outcome.slides) {
        put(slide.to, slide.block);
    }
}

void RingGame::clear_groups(Outcome& outcome) {
    std::vector<Hex> blocks;
    for (Coord ring = 1; ring <= radius_; ++ring) {
        for (RingPosition place{ring, 0}; place.position < ring_size(ring); ++place.position) {
            if (at(place) != 0) {
                blocks.push_back(from_ring(place));
            }
        }
    }
    for (const std::vector<Hex>&group :
         components(Plane{}, blocks, [&](Hex a, Hex b) { return at(to_ring(a)) == at(to_ring(b)); })) {
        if (std::ssize(group) < least_cleared) {
            continue;
        }
        outcome.points += 2 * std::ssize(group) * std::ssize(group);
        for (const Hex cell : group) {
            const RingPosition place = to_ring(cell);
            outcome.cleared.push_back({place, place, at(place)});
            put(place, 0);
        }
    }
    score_ += outcome.points;
}

std::string RingGame::record() const {
    std::string text = std::to_string(radius_) + ' ' + std::to_string(seed_);
    for (const Move move : moves_) {
        text += move.ring == 0
                    ? std::string(" d")
                    : (move.steps > 0 ? std::string(" +") : std::string(" -")) + std::to_string(move.ring);
    }
    return text;
}

Result<RecordedGame> parse_game_record(std::string_view text) {
    std::istringstream words{std::string(text)};
    Coord radius = 0;
    std::uint64_t seed = 0;
    if (!(words >> radius >> seed) || radius < 1 || radius > RingGame::max_radius) {
        return Error::of(ErrorCode::syntax, "a record begins with a radius from 1 to " +
                                                std::to_string(RingGame::max_radius) + " and a seed");
    }
    RecordedGame game{RingGame(seed, radius), {}};
    for (std::string word; words >> word;) {
        const Result<Coord> ring = parse_whole(std::string_view(word).substr(1));
        if (word == "d") {
            game.moves.emplace_back();
        } else if ((word[0] == '+' || word[0] == '-') && ring && *ring >= 1 && *ring <= radius) {
            game.moves.push_back({*ring, word[0] == '+' ? 1 : -1});
        } else {
            return Error::of(ErrorCode::syntax, quote(word) + " is neither d nor + or - and a ring",
                             "move " + std::to_string(game.moves.size() + 1));
        }
    }
    return game;
}

} // namespace hexscope
