#include "assume.hpp"

#include "answers/cell_sets.hpp"
#include "answers/judge.hpp"

#include <cmath>
#include <map>

namespace hexscope::diagnose {
namespace {

bool lacks_step(const World& world) { return world.op == Op::distance && !world.rules.step; }
bool lacks_sight(const World& world) { return world.op == Op::fov && !world.rules.sight; }

bool lacks_wrap(const World& world) {
    return !world.rules.wrap && has_columns_and_rows(*world.convention) &&
           (is_list_op(world.op) || world.op == Op::distance || world.op == Op::pick);
}

Coord count_right_with(std::span<const Record> records, const Rules& rules) {
    return std::ranges::count_if(records, [&](const Record& record) { return is_right_with(record, rules); });
}

std::optional<Proposal> propose_step(const Log& log) {
    if (log.count_wrong(Op::distance) == 0) {
        return std::nullopt;
    }
    std::vector<Record> records = log.sample(
        [&](const Entry& entry) { return entry.op == Op::distance && lacks_step(log.worlds[entry.world]); },
        200);
    const auto steps = [](const Record& record) {
        return record.question.world->distance(record.question.first_site(), record.question.second_site());
    };
    std::erase_if(records,
                  [&](const Record& record) { return steps(record) == 0 || !(record.got.number > 0); });
    // The longest distances give the step most exactly.
    std::ranges::stable_sort(records, std::greater{}, steps);
    const Coord right_already = count_right_with(records, {});
    std::pair<Coord, double> best{0, 1};
    for (const Record& record : std::span(records).first(std::min<std::size_t>(records.size(), 12))) {
        const double ratio = *record.got.number / real(steps(record));
        for (const double parts : {1.0, 1e2, 1e3, 1e4, 1e6}) {
            const double step = std::round(ratio * parts) / parts;
            const Coord right = step > 0 && step < 1e50 ? count_right_with(records, {.step = step}) : 0;
            best = right > best.first ? std::pair(right, step) : best;
        }
    }
    const auto [right, step] = best;
    std::set<Coord> lengths;
    for (const Record& record : records) {
        lengths.insert(is_right_with(record, {.step = step}) ? steps(record) : 0);
    }
    lengths.erase(0);
    // Beside a bug, the wrong answers would still be whole steps.
    const bool are_multiples = std::ranges::all_of(records, [unit = step](const Record& record) {
        return std::abs(std::remainder(*record.got.number, unit)) < 0.02 * unit;
    });
    // Twice the distance is a sum that is not halved, and half of it is one that is halved again.
    const bool is_a_unit = step != 1 && step != 2 && step != 0.5;
    const bool is_borne_out = right == std::ssize(records)
                                  ? lengths.size() >= 2
                                  : lengths.size() >= 4 && 3 * right >= std::ssize(records) && are_multiples;
    return is_a_unit && is_borne_out && 10 * right_already <= right
               ? std::optional(Proposal{{.step = step}, {Op::distance}})
               : std::nullopt;
}

std::optional<Proposal> propose_sight(const Log& log) {
    if (log.count_wrong(Op::fov) == 0) {
        return std::nullopt;
    }
    const auto is_open = [&](const Entry& entry) {
        return entry.op == Op::fov && lacks_sight(log.worlds[entry.world]);
    };
    std::vector<Record> records =
        log.sample([&](const Entry& entry) { return entry.is_wrong && is_open(entry); }, 40);
    if (records.empty()) {
        return std::nullopt;
    }
    std::ranges::copy(log.sample([&](const Entry& entry) { return !entry.is_wrong && is_open(entry); }, 40),
                      std::back_inserter(records));
    EntryReader reader(log);
    for (const Entry& entry : log.entries) {
        if (is_open(entry) && reader.read(entry).question.radius > max_line_sight) {
            return std::nullopt;
        }
    }
    const auto wrong_cells = [&](Sight sight) {
        std::size_t count = 0;
        for (const auto& [asked, got] : records) {
            World world = *asked.world;
            Question question = asked;
            world.rules.sight = sight;
            question.world = &world;
            count += difference(question, got.cells).size();
        }
        return count;
    };
    const std::size_t by_exact = wrong_cells(Sight::exact);
    const std::size_t by_line = wrong_cells(Sight::line);
    const std::size_t by_shadows = by_line == 0 ? 0 : wrong_cells(Sight::shadowcast);
    // Shadowcasting allows so much that it would also excuse part of a bug. So it must excuse all.
    if (by_line > 0 && by_shadows == 0) {
        return Proposal{{.sight = Sight::shadowcast}, {Op::fov}};
    }
    const bool is_better = 5 * by_line < 4 * by_exact ||
                           count_right_with(records, {.sight = Sight::line}) > count_right_with(records, {});
    return is_better ? std::optional(Proposal{{.sight = Sight::line}, {Op::fov}}) : std::nullopt;
}

/// One more than the largest x and y of any cell; 0 for an axis on which some question is negative.
ColumnRow least_wrap(const Log& log) {
    ColumnRow low;
    ColumnRow high;
    for (const Record& record : log.sample(
             [](const Entry& entry) { return is_list_op(entry.op) || entry.op == Op::distance; }, 600)) {
        if (!lacks_wrap(*record.question.world)) {
            continue;
        }
        for (const Coordinates& cell : {record.question.first, record.question.second}) {
            low = cell.empty() ? low : ColumnRow{std::min(low.x, cell[0]), std::min(low.y, cell[1])};
            high = cell.empty() ? high : ColumnRow{std::max(high.x, cell[0]), std::max(high.y, cell[1])};
        }
    }
    return {low.x < 0 ? 0 : high.x + 1, low.y < 0 ? 0 : high.y + 1};
}

/// The lengths along one axis that are worth trying.
std::set<Coord> wrap_lengths(std::span<const Record> wrong, Coord least, std::size_t axis) {
    std::set<Coord> lengths;
    for (const auto& [question, got] : wrong) {
        for (const Coordinates& cell : got.cells) {
            lengths.insert({cell[axis] + 1, least});
        }
        // The way across the seam is shorter.
        for (Coord more = 0; question.op() == Op::distance && more < std::min<Coord>(60, least / 2 + 8);
             ++more) {
            lengths.insert(least + more);
        }
    }
    std::erase_if(lengths, [&](Coord length) {
        return least == 0 || length < std::max<Coord>(4, least) || length > 100'000'000;
    });
    while (lengths.size() > 64) {
        lengths.erase(lengths.begin());
    }
    return lengths;
}

ColumnRow best_wrap(const std::vector<Record>& wrong, ColumnRow least) {
    const auto excused = [&](ColumnRow wrap) {
        return wrap == ColumnRow{} ? 0 : count_right_with(wrong, {.wrap = wrap});
    };
    const auto best_along = [&](std::size_t axis, ColumnRow start) {
        std::pair best{excused(start), start};
        for (const Coord length : wrap_lengths(wrong, axis == 0 ? least.x : least.y, axis)) {
            const ColumnRow wrap = axis == 0 ? ColumnRow{length, start.y} : ColumnRow{start.x, length};
            const Coord count = excused(wrap);
            best = count > best.first ? std::pair(count, wrap) : best;
        }
        return best.second;
    };
    const ColumnRow wrap = best_along(1, best_along(0, {}));
    return wrap.y == 0 ? wrap : best_along(0, {0, wrap.y});
}

/// Whether it is more than chance that a wrap puts `right` of the op's wrong answers right.
bool shows_wrap(Op op, Coord right, Coord wrong, bool is_fitted) {
    if (op == Op::distance) {
        return right >= (is_fitted ? 3 : 2) && (5 * right >= 4 * wrong || (right >= 8 && 3 * right >= wrong));
    }
    return right >= (op == Op::neighbors ? std::min<Coord>(2, wrong) : 2) && 5 * right >= wrong;
}

std::optional<Proposal> propose_wrap(const Log& log) {
    const std::vector<Record> wrong = wrong_sample(log, lacks_wrap);
    if (wrong.empty()) {
        return std::nullopt;
    }
    const ColumnRow least = least_wrap(log);
    const ColumnRow wrap = best_wrap(wrong, least);
    std::map<Op, std::pair<Coord, Coord>> tallies;
    for (const Record& record : wrong) {
        ++tallies[record.question.op()].second;
        tallies[record.question.op()].first +=
            wrap != ColumnRow{} && is_right_with(record, {.wrap = wrap}) ? 1 : 0;
    }
    // In a world that wraps, a distance or a path that does not is wrong. Other ops may well ignore the seam.
    Proposal proposal{{.wrap = wrap}, {Op::distance, Op::path}};
    bool is_borne_out = false;
    for (const auto& [op, tally] : tallies) {
        const auto [right, all] = tally;
        const bool is_fitted = (wrap.x != 0 && wrap.x != least.x) || (wrap.y != 0 && wrap.y != least.y);
        is_borne_out = is_borne_out || shows_wrap(op, right, all, is_fitted);
        if (right > 0) {
            proposal.ops.insert(op);
        }
    }
    return is_borne_out ? std::optional(proposal) : std::nullopt;
}

} // namespace

bool is_right_with(const Record& record, const Rules& rules) {
    World world = *record.question.world;
    world.rules = overlaid(rules, world.rules);
    Question question = record.question;
    question.world = &world;
    return world.settle() && is_right(question, record.got);
}

std::vector<Record> wrong_sample(const Log& log, const std::function<bool(const World&)>& is_open) {
    std::vector<bool> are_open;
    std::ranges::transform(log.worlds, std::back_inserter(are_open), is_open);
    std::vector<Record> records;
    for (const OpRow& row : ops) {
        const auto is_its_world = [&](const World& world) { return world.op == row.op && is_open(world); };
        if (log.count_wrong(row.op) > 0 && std::ranges::any_of(log.worlds, is_its_world)) {
            const auto is_wanted = [&](const Entry& entry) {
                return entry.is_wrong && entry.op == row.op && are_open[entry.world];
            };
            std::ranges::move(log.sample(is_wanted, is_map_op(row.op) ? 16 : 60),
                              std::back_inserter(records));
        }
    }
    std::erase_if(records, [](const Record& record) { return is_huge(record.question); });
    return records;
}

std::optional<Rules> assume_rules(Log& log, const KeepGoing& progress) {
    // An edge and a wrap can each hide the other, and both can hide a step.
    constexpr std::array proposers{propose_step,  propose_board, propose_wrap,
                                   propose_board, propose_step,  propose_sight};
    Rules assumed;
    for (std::size_t i = 0; i < proposers.size() && log.count_wrong() > 0; ++i) {
        const KeepGoing part = part_of(progress, static_cast<double>(i) / proposers.size(),
                                       static_cast<double>(i + 1) / proposers.size());
        if (!part(0)) {
            return std::nullopt;
        }
        const bool is_second_try = (i == 3 || i == 4);
        const std::optional<Proposal> proposal =
            is_second_try && !assumed.wrap ? std::nullopt : proposers[i](log);
        if (!proposal) {
            continue;
        }
        std::set<const World*> changed;
        for (World& world : log.worlds) {
            World with_rule = world;
            with_rule.rules = overlaid(proposal->rules, world.rules);
            const bool has_own_edge = proposal->rules.board && world.has_edge();
            if (proposal->ops.contains(world.op) && !has_own_edge && with_rule.rules != world.rules &&
                with_rule.settle()) {
                world = std::move(with_rule);
                changed.insert(&world);
            }
        }
        assumed = overlaid(proposal->rules, assumed);
        if (!log.judge_again([&](const World& world) { return changed.contains(&world); }, part)) {
            return std::nullopt;
        }
    }
    return assumed;
}

} // namespace hexscope::diagnose
