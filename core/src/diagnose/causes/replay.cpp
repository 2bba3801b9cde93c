#include "replay.hpp"

#include "answers/judge.hpp"

namespace hexscope::diagnose {
namespace {

/// Each of a hundred causes works a question out anew, which for a short record must not take minutes.
bool is_worth_replaying(const Record& record) {
    const Question& question = record.question;
    const Coord radius = question.radius;
    const Coord most_cells = 1'000 + 10 * std::ssize(record.got.cells);
    switch (question.op) {
    case Op::line:
        return question.stacking->distance(question.first_site(), question.second_site()) <= most_cells;
    case Op::ring:
        return (question.convention->has_layer() ? 10 * radius * radius : ring_size(radius)) <= most_cells;
    // Walls and the map's edge can rightly hide nearly all of a view.
    case Op::fov: return board_size(radius) <= 50'000 + most_cells;
    default: return true;
    }
}

} // namespace

Replay::Replay(KnownCauses catalogue, std::span<const Record> sample, const PerOp& wrong) : wrong_(wrong) {
    std::vector<Answer> right_answers;
    right_answers.reserve(sample.size());
    for (const Record& record : sample) {
        right_answers.push_back(is_worth_replaying(record) ? solve(record.question) : Answer{});
    }
    std::vector<Coord> scores;
    for (KnownCause& cause : catalogue) {
        PerOp hits{};
        PerOp misses{};
        for (std::size_t i = 0; i < sample.size(); ++i) {
            const auto& [question, got] = sample[i];
            if (!cause.touches(question.op) || !is_worth_replaying(sample[i])) {
                continue;
            }
            if (could_give(cause, question, got)) {
                ++hits[index_of(question.op)];
            } else if (!could_give(cause, question, right_answers[i])) {
                ++misses[index_of(question.op)];
            }
        }
        Suspect suspect{std::move(cause)};
        Coord score = 0;
        for (std::size_t op = 0; op < hits.size(); ++op) {
            suspect.possible[op] = hits[op] > 0 && 2 * hits[op] >= misses[op];
            score += suspect.possible[op] ? hits[op] : 0;
        }
        if (score > 0) {
            suspects_.push_back(std::move(suspect));
            scores.push_back(score);
        }
    }
    while (suspects_.size() > most_suspects) {
        const auto weakest = std::min_element(scores.rbegin(), scores.rend()).base() - 1;
        suspects_.erase(suspects_.begin() + (weakest - scores.begin()));
        scores.erase(weakest);
    }
}

void Replay::add_right(const Record& record) {
    if (!is_worth_replaying(record)) {
        return;
    }
    const auto op = index_of(record.question.op);
    for (Suspect& suspect : suspects_) {
        if (suspect.possible.any() && suspect.cause.touches(record.question.op) &&
            !could_give(suspect.cause, record.question, record.got) &&
            ++suspect.breaks[op] * hits_per_break > wrong_[op]) {
            suspect.possible[op] = false;
        }
    }
}

void Replay::add_wrong(const Record& record, Coord line) {
    Group group{.op = record.question.op, .first_line = line};
    std::optional<Answer> right;
    const std::size_t tried = is_worth_replaying(record) ? suspects_.size() : 0;
    for (std::size_t i = 0; i < tried; ++i) {
        const Suspect& suspect = suspects_[i];
        if (!suspect.possible[index_of(group.op)]) {
            continue;
        }
        if (could_give(suspect.cause, record.question, record.got)) {
            group.given_by |= std::uint64_t{1} << i;
            continue;
        }
        if (!right) {
            right = solve(record.question);
        }
        if (!could_give(suspect.cause, record.question, *right)) {
            group.missed_by |= std::uint64_t{1} << i;
        }
    }
    const auto [entry, is_new] = group_numbers_.try_emplace({group.op, group.given_by, group.missed_by},
                                                            static_cast<std::uint32_t>(groups_.size()));
    if (is_new) {
        groups_.push_back(group);
    }
    ++groups_[entry->second].count;
    group_of_line_.push_back(entry->second);
}

void Replay::conclude(Report& report) const {
    assert(group_of_line_.size() == report.wrong.size());
    Conclusion conclusion = rank_causes(suspects_, groups_);
    report.causes = std::move(conclusion.causes);
    for (std::size_t i = 0; i < report.wrong.size(); ++i) {
        report.wrong[i].cause = conclusion.cause_of_group[group_of_line_[i]];
        report.unexplained -= report.wrong[i].cause ? 1 : 0;
    }
}

} // namespace hexscope::diagnose
