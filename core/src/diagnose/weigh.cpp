// Decides which flaws to believe. A program may have a mistake in one function and not in the next, so each
// op is weighed alone; a flaw that would have broken other ops only ranks lower for it.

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

/// Roughly, a wrong answer matches a flaw's by chance once in 2 to this power.
Coord bits_per_hit(const Flaw& flaw, Op op) {
    // Bad rounding moves a cell by one step, as any slip might, however long the line that it is in.
    switch (flaw.is_loose || flaw.rounds ? Op::pick : op) {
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
struct Account {
    std::string_view id;
    std::array<std::optional<std::size_t>, op_names.size()> suspect_for{};
    PerOp hits{};
    std::vector<std::size_t> suspects{}; ///< The one that gives most comes first.
    Coord breaks = 0;

    [[nodiscard]] bool gives(const Group& group) const {
        const std::optional<std::size_t> suspect = suspect_for[static_cast<std::size_t>(group.op)];
        return suspect && has_bit(group.given_by, *suspect);
    }
};

class Scales {
public:
    Scales(std::span<const Suspect> suspects, std::span<const Group> groups)
        : suspects_(suspects), groups_(groups), chosen_by_(groups.size()) {
        for (const Group& group : groups) {
            wrong_ += group.count;
        }
    }

    Conclusion conclude() {
        for (std::vector<Account> ranked = accounts(); !ranked.empty(); ranked = accounts()) {
            take(ranked);
        }
        Conclusion conclusion{{}, std::vector<std::optional<std::size_t>>(groups_.size())};
        for (const Finding& finding : findings_) {
            for (std::size_t g = 0; g < groups_.size(); ++g) {
                if (chosen_by_[g] == finding.accounts[0].id) {
                    conclusion.cause_of_group[g] = conclusion.causes.size();
                }
            }
            conclusion.causes.push_back(describe(finding));
        }
        return conclusion;
    }

private:
    struct Finding {
        std::vector<Account> accounts; ///< More than one if a cause takes several forms within an op.
        bool is_rival = false;
    };

    /// The unexplained answers that a suspect gives, in the ops where that is more than chance.
    [[nodiscard]] PerOp believable_hits(std::size_t index) const {
        const Suspect& suspect = suspects_[index];
        PerOp open{};
        PerOp hits{};
        PerOp misses{};
        for (std::size_t g = 0; g < groups_.size(); ++g) {
            const Group& group = groups_[g];
            const auto op = static_cast<std::size_t>(group.op);
            const Coord count = chosen_by_[g].empty() ? group.count : 0;
            open[op] += count;
            hits[op] += has_bit(group.given_by, index) ? count : 0;
            misses[op] += has_bit(group.missed_by, index) ? count : 0;
        }
        Coord bits = 0;
        bool leaves_some = false;
        for (std::size_t op = 0; op < hits.size(); ++op) {
            const Coord each = bits_per_hit(suspect.flaw, static_cast<Op>(op));
            const Coord against = 2 * misses[op] + hits_per_break * suspect.breaks[op];
            // Among many unexplained answers, a few short ones are bound to match.
            const bool stands_out = each >= 8 || 2 * hits[op] >= open[op] ||
                                    (!suspect.flaw.is_loose && hits[op] >= 20 && against == 0);
            hits[op] = suspect.possible[op] && hits[op] >= against && stands_out ? hits[op] : 0;
            bits += hits[op] * each;
            leaves_some = leaves_some || (hits[op] > 0 && hits[op] < open[op]);
        }
        const Coord caution = total(hits) == wrong_ ? 0 : leaves_some ? 12 : 8;
        return bits >= suspect.flaw.doubt + caution ? hits : PerOp{};
    }

    /// For the answers that are still unexplained; the best first.
    [[nodiscard]] std::vector<Account> accounts() const {
        std::vector<PerOp> hits;
        std::vector<std::size_t> order;
        for (std::size_t i = 0; i < suspects_.size(); ++i) {
            hits.push_back(believable_hits(i));
            order.push_back(i);
        }
        const auto rank = [&](std::size_t i) {
            return std::tuple(-total(hits[i]), total(suspects_[i].breaks), suspects_[i].flaw.doubt > 6, i);
        };
        std::sort(order.begin(), order.end(),
                  [&](std::size_t a, std::size_t b) { return rank(a) < rank(b); });
        std::vector<Account> all;
        for (const std::size_t i : order) {
            const std::string_view id = suspects_[i].flaw.id;
            const auto found =
                std::find_if(all.begin(), all.end(), [&](const Account& a) { return a.id == id; });
            if (total(hits[i]) > 0) {
                add_to(found == all.end() ? all.emplace_back(Account{id}) : *found, i, hits[i]);
            }
        }
        std::stable_sort(all.begin(), all.end(),
                         [](const Account& a, const Account& b) { return total(a.hits) > total(b.hits); });
        return all;
    }

    void add_to(Account& account, std::size_t suspect, const PerOp& hits) const {
        for (std::size_t op = 0; op < hits.size(); ++op) {
            if (hits[op] > account.hits[op]) {
                account.hits[op] = hits[op];
                account.suspect_for[op] = suspect;
            }
        }
        if (std::count(account.suspect_for.begin(), account.suspect_for.end(), suspect) > 0) {
            account.suspects.push_back(suspect);
            account.breaks += total(suspects_[suspect].breaks);
        }
    }

    /// Accepts the best account, and those that the log cannot tell from it.
    void take(const std::vector<Account>& ranked) {
        const Account& best = ranked.front();
        const auto finding_for = [&](std::string_view id) {
            return std::find_if(findings_.begin(), findings_.end(),
                                [&](const Finding& f) { return f.accounts[0].id == id; });
        };
        if (const auto earlier = finding_for(best.id); earlier != findings_.end()) {
            earlier->accounts.push_back(best);
            earlier->is_rival = false;
        } else {
            findings_.push_back({{best}});
            for (const Account& other : ranked) {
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

    [[nodiscard]] std::string paragraph(const Account& account, std::size_t index) const {
        Coord count = 0;
        Coord bits = 0;
        std::vector<std::string_view> ops;
        for (std::size_t op = 0; op < op_names.size(); ++op) {
            if (account.suspect_for[op] == index) {
                count += account.hits[op];
                bits += account.hits[op] * bits_per_hit(suspects_[index].flaw, static_cast<Op>(op));
                ops.push_back(op_names[op]);
            }
        }
        const Suspect& suspect = suspects_[index];
        const bool is_local = count < wrong_ || total(suspect.breaks) > 0;
        std::string notes =
            is_local ? fmt::format(" Look at your code for {}.", join(ops, ", ", std::identity{})) : "";
        if (bits < 8) {
            notes += " So few answers could match by chance; log more to be sure.";
        }
        return count == 0
                   ? ""
                   : fmt::format("{} {}{} ", opening(count, suspect.flaw.trait), suspect.flaw.advice, notes);
    }

    [[nodiscard]] Cause describe(const Finding& finding) const {
        Cause cause{.id = finding.accounts[0].id, .advice = "", .is_rival = finding.is_rival};
        for (const Group& group : groups_) {
            if (std::any_of(finding.accounts.begin(), finding.accounts.end(),
                            [&](const Account& a) { return a.gives(group); })) {
                cause.first_line = cause.explains == 0 ? group.first_line : cause.first_line;
                cause.explains += group.count;
            }
        }
        for (const Account& account : finding.accounts) {
            for (const std::size_t suspect : account.suspects) {
                cause.advice += paragraph(account, suspect);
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

Conclusion weigh(std::span<const Suspect> suspects, std::span<const Group> groups) {
    return Scales(suspects, groups).conclude();
}

} // namespace hexscope::diagnose
