#pragma once

#include "known_cause.hpp"

#include <bitset>
#include <map>

namespace hexscope::diagnose {

using PerOp = std::array<Coord, ops.size()>;

/// Runs a log's records through the causes that might be behind it, and ranks them.
class Replay {
public:
    /// Keeps the causes that give some answers in `sample`, a part of the wrong records. `wrong` counts all.
    Replay(KnownCauses catalogue, std::span<const Record> sample, const PerOp& wrong);

    [[nodiscard]] bool has_suspects() const { return !suspects_.empty(); }

    /// Each record of the log goes to one of these, in order.
    void add_right(const Record& record);
    void add_wrong(const Record& record, Coord line);

    /// Sets the report's causes, and the cause of each wrong line.
    void conclude(Report& report) const;

    static constexpr std::size_t most_suspects = 64;

    struct Suspect {
        KnownCause cause;
        std::bitset<ops.size()> possible{}; ///< The ops in which it may yet be the cause.
        PerOp breaks{};                     ///< Right answers that it would not give.
    };

    /// The wrong records of one op that the same suspects give, and that the same others would get wrong in
    /// another way. There is a bit for each suspect.
    struct Group {
        Op op = Op::distance;
        std::uint64_t given_by = 0;
        std::uint64_t missed_by = 0;
        Coord count = 0;
        Coord first_line = 0;
    };

private:
    PerOp wrong_;
    std::vector<Suspect> suspects_; ///< In the catalogue's order.
    std::vector<Group> groups_;
    std::map<std::tuple<Op, std::uint64_t, std::uint64_t>, std::uint32_t> group_numbers_;
    std::vector<std::uint32_t> group_of_line_;
};

/// A cause must give this many wrong answers of an op for each right one that it would have broken.
inline constexpr Coord hits_per_break = 4;

/// The causes, best first, and for each group the first that gives it.
struct Conclusion {
    std::vector<Cause> causes;
    std::vector<std::optional<std::size_t>> cause_of_group;
};

Conclusion rank_causes(std::span<const Replay::Suspect> suspects, std::span<const Replay::Group> groups);

} // namespace hexscope::diagnose
