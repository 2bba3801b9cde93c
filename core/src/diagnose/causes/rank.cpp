// Decides which causes to report. A program may have a mistake in one function and not in the next, so each
// op is scored alone; a cause that would have broken other ops only ranks lower for it.

#include "replay.hpp"

#include <hexscope/text.hpp>

#include <fmt/format.h>

#include <numeric>

namespace hexscope::diagnose {
namespace {

using Suspect = Replay::Suspect;
using Group = Replay::Group;

Coord total(const PerOp& counts) { return std::accumulate(counts.begin(), counts.end(), Coord{0}); }

bool has_bit(std::uint64_t bits, std::size_t bit) { return ((bits >> bit) & 1U) != 0; }

/// Roughly, a wrong answer matches a cause's by chance once in 2 to this power.
Coord bits_per_hit(const KnownCause& cause, Op op) {
    // Bad rounding moves a cell by one step, as any slip might, however long the line that it is in.
    switch (cause.is_loose || cause.rounds ? Op::pick : op) {
    case Op::distance: return 2;
    case Op::pick:
    case Op::rotate:
    case Op::convert:
    case Op::index:
    case Op::path: return 3;
    default: return 8;
    }
}

/// One cause id, with the suspect that stands for it in each op.
struct Explanation {
    std::string_view id;
    std::array<std::optional<std::size_t>, ops.size()> suspect_for{};
    PerOp hits{};
    std::vector<std::size_t> suspects{}; ///< The one that gives most comes first.
    Coord breaks = 0;

    [[nodiscard]] bool gives(const Group& group) const {
        const std::optional<std::size_t> suspect = suspect_for[index_of(group.op)];
        return suspect && has_bit(group.given_by, *suspect);
    }
};

class CauseRanker {
public:
    CauseRanker(std::span<const Suspect> suspects, std::span<const Group> groups)
        : suspects_(suspects), groups_(groups), chosen_by_(groups.size()) {
        for (const Group& group : groups) {
            wrong_ += group.count;
        }
    }

    Conclusion conclude() {
        for (std::vector<Explanation> ranked = explanations(); !ranked.empty(); ranked = explanations()) {
            take(ranked);
        }
        Conclusion conclusion{{}, std::vector<std::optional<std::size_t>>(groups_.size())};
        for (const Finding& finding : findings_) {
            for (std::size_t g = 0; g < groups_.size(); ++g) {
                if (chosen_by_[g] == finding.explanations[0].id) {
                    conclusion.cause_of_group[g] = conclusion.causes.size();
                }
            }
            conclusion.causes.push_back(describe(finding));
        }
        return conclusion;
    }

private:
    struct Finding {
        std::vector<Explanation> explanations; ///< More than one if a cause takes several forms within an op.
        bool is_rival = false;
    };

    /// The unexplained answers that a suspect gives, in the ops where that is more than chance.
    [[nodiscard]] PerOp significant_hits(std::size_t index) const {
        const Suspect& suspect = suspects_[index];
        PerOp open{};
        PerOp hits{};
        PerOp misses{};
        for (std::size_t g = 0; g < groups_.size(); ++g) {
            const Group& group = groups_[g];
            const auto op = index_of(group.op);
            const Coord count = chosen_by_[g].empty() ? group.count : 0;
            open[op] += count;
            hits[op] += has_bit(group.given_by, index) ? count : 0;
            misses[op] += has_bit(group.missed_by, index) ? count : 0;
        }
        Coord bits = 0;
        bool leaves_some = false;
        for (std::size_t op = 0; op < hits.size(); ++op) {
            const Coord each = bits_per_hit(suspect.cause, ops[op].op);
            const Coord against = 2 * misses[op] + hits_per_break * suspect.breaks[op];
            // Among many unexplained answers, a few short ones are bound to match.
            const bool stands_out = each >= 8 || 2 * hits[op] >= open[op] ||
                                    (!suspect.cause.is_loose && hits[op] >= 20 && against == 0);
            hits[op] = suspect.possible[op] && hits[op] >= against && stands_out ? hits[op] : 0;
            bits += hits[op] * each;
            leaves_some = leaves_some || (hits[op] > 0 && hits[op] < open[op]);
        }
        const Coord extra_bits = total(hits) == wrong_ ? 0 : leaves_some ? 12 : 8;
        return bits >= suspect.cause.bits_needed + extra_bits ? hits : PerOp{};
    }

    /// For the answers that are still unexplained; the best first.
    [[nodiscard]] std::vector<Explanation> explanations() const {
        std::vector<PerOp> hits;
        std::vector<std::size_t> order;
        for (std::size_t i = 0; i < suspects_.size(); ++i) {
            hits.push_back(significant_hits(i));
            order.push_back(i);
        }
        const auto rank = [&](std::size_t i) {
            return std::tuple(-total(hits[i]), total(suspects_[i].breaks), suspects_[i].cause.bits_needed > 6,
                              i);
        };
        std::sort(order.begin(), order.end(),
                  [&](std::size_t a, std::size_t b) { return rank(a) < rank(b); });
        std::vector<Explanation> all;
        for (const std::size_t i : order) {
            const std::string_view id = suspects_[i].cause.id;
            const auto found =
                std::find_if(all.begin(), all.end(), [&](const Explanation& a) { return a.id == id; });
            if (total(hits[i]) > 0) {
                add_to(found == all.end() ? all.emplace_back(Explanation{id}) : *found, i, hits[i]);
            }
        }
        std::stable_sort(all.begin(), all.end(), [](const Explanation& a, const Explanation& b) {
            return total(a.hits) > total(b.hits);
        });
        return all;
    }

    void add_to(Explanation& explanation, std::size_t suspect, const PerOp& hits) const {
        for (std::size_t op = 0; op < hits.size(); ++op) {
            if (hits[op] > explanation.hits[op]) {
                explanation.hits[op] = hits[op];
                explanation.suspect_for[op] = suspect;
            }
        }
        if (std::count(explanation.suspect_for.begin(), explanation.suspect_for.end(), suspect) > 0) {
            explanation.suspects.push_back(suspect);
            explanation.breaks += total(suspects_[suspect].breaks);
        }
    }

    /// Accepts the best explanation, and those that the log cannot tell from it.
    void take(const std::vector<Explanation>& ranked) {
        const Explanation& best = ranked.front();
        const auto finding_for = [&](std::string_view id) {
            return std::find_if(findings_.begin(), findings_.end(),
                                [&](const Finding& f) { return f.explanations[0].id == id; });
        };
        if (const auto earlier = finding_for(best.id); earlier != findings_.end()) {
            earlier->explanations.push_back(best);
            earlier->is_rival = false;
        } else {
            findings_.push_back({{best}});
            for (const Explanation& other : ranked) {
                const auto agree = [&](const Group& group) {
                    return other.gives(group) == best.gives(group);
                };
                if (other.breaks <= best.breaks && finding_for(other.id) == findings_.end() &&
                    std::all_of(groups_.begin(), groups_.end(), agree)) {
                    findings_.push_back({{other}, true});
                }
            }
        }
        for (std::size_t g = 0; g < groups_.size(); ++g) {
            chosen_by_[g] = chosen_by_[g].empty() && best.gives(groups_[g]) ? best.id : chosen_by_[g];
        }
    }

    /// "All 41 wrong answers have a negative odd row."
    [[nodiscard]] std::string opening(Coord count, std::string trait) const {
        trait = trait.empty() ? "fit one mistake" : trait;
        if (count == 1) {
            trait = trait.starts_with("have") ? trait.replace(0, 4, "has")
                                              : trait.insert(trait.find(' '), 1, 's');
        }
        if (count == wrong_) {
            return count == 1 ? fmt::format("The wrong answer {}.", trait)
                              : fmt::format("All {} wrong answers {}.", with_commas(count), trait);
        }
        return fmt::format("{} of the {} wrong answers {}.", with_commas(count), with_commas(wrong_), trait);
    }

    [[nodiscard]] std::string paragraph(const Explanation& explanation, std::size_t index) const {
        Coord count = 0;
        Coord bits = 0;
        std::vector<std::string_view> op_names;
        for (std::size_t op = 0; op < ops.size(); ++op) {
            if (explanation.suspect_for[op] == index) {
                count += explanation.hits[op];
                bits += explanation.hits[op] * bits_per_hit(suspects_[index].cause, ops[op].op);
                op_names.push_back(ops[op].name);
            }
        }
        const Suspect& suspect = suspects_[index];
        const bool is_local = count < wrong_ || total(suspect.breaks) > 0;
        std::string notes =
            is_local ? fmt::format(" Look at your code for {}.", join(op_names, ", ", std::identity{})) : "";
        if (bits < 8) {
            notes += " So few answers could match by chance; log more to be sure.";
        }
        return count == 0 ? ""
                          : fmt::format("{} {}{} ", opening(count, suspect.cause.trait), suspect.cause.advice,
                                        notes);
    }

    [[nodiscard]] Cause describe(const Finding& finding) const {
        Cause cause{.id = finding.explanations[0].id, .advice = "", .is_rival = finding.is_rival};
        for (const Group& group : groups_) {
            if (std::any_of(finding.explanations.begin(), finding.explanations.end(),
                            [&](const Explanation& a) { return a.gives(group); })) {
                cause.first_line = cause.explains == 0 ? group.first_line : cause.first_line;
                cause.explains += group.count;
            }
        }
        for (const Explanation& explanation : finding.explanations) {
            for (const std::size_t suspect : explanation.suspects) {
                cause.advice += paragraph(explanation, suspect);
            }
        }
        cause.advice.pop_back();
        return cause;
    }

    std::span<const Suspect> suspects_;
    std::span<const Group> groups_;
    Coord wrong_ = 0;
    std::vector<std::string_view> chosen_by_; ///< For each group, the id that explains it; or empty.
    std::vector<Finding> findings_;
};

} // namespace

Conclusion rank_causes(std::span<const Suspect> suspects, std::span<const Group> groups) {
    return CauseRanker(suspects, groups).conclude();
}

} // namespace hexscope::diagnose
