#pragma once

#include "workspace/draft.hpp"
#include "workspace/jobs.hpp"

#include <hexscope/edit/symmetry.hpp>
#include <hexscope/hex/edges.hpp>
#include <hexscope/map/balance.hpp>

#include <map>

namespace hexscope::workspace {

/// The lines around the territories, by layer.
using Frontiers = std::map<Coord, std::vector<Outline>>;

/// Keeps the symmetry check and the balance table up to date, in the background and only while they show.
class Fairness {
public:
    explicit Fairness(Jobs& jobs) : jobs_(&jobs) {}

    /// Each is empty until it has been worked out, and then may lag behind an edit.
    [[nodiscard]] const std::optional<SymmetryCheck>& symmetry() const { return symmetry_; }
    [[nodiscard]] const std::optional<Result<Balance>>& balance() const { return balance_; }

    /// Of `balance`. Empty for a map so large that they would be slow to draw.
    [[nodiscard]] const Frontiers& frontiers() const { return frontiers_; }

    /// Grows whenever `balance` changes.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    void follow(const Draft& draft, const std::optional<Symmetry>& symmetry, bool wants_balance);

private:
    Jobs* jobs_;
    std::optional<std::pair<std::uint64_t, Symmetry>> checked_;
    std::optional<std::uint64_t> balanced_;
    std::optional<SymmetryCheck> symmetry_;
    std::optional<Result<Balance>> balance_;
    Frontiers frontiers_;
    std::uint64_t revision_ = 0;
};

} // namespace hexscope::workspace
