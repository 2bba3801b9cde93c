#include "workspace/fairness.hpp"

namespace hexscope::workspace {
namespace {

Frontiers frontiers_of(const Balance& balance) {
    constexpr Coord most_cells = 10'000;
    if (balance.owners.values.size() > most_cells) {
        return {};
    }
    std::map<std::pair<Coord, Value>, std::vector<Hex>> territories;
    balance.owners.values.for_each([&](Site site, Value owner) {
        if (owner <= balance.sides.size()) {
            territories[{site.layer, owner}].push_back(site.cell());
        }
    });
    Frontiers frontiers;
    for (const auto& [key, cells] : territories) {
        for (Outline& loop : outlines(cells)) {
            frontiers[key.first].push_back(std::move(loop));
        }
    }
    return frontiers;
}

} // namespace

void Fairness::follow(const Draft& draft, const std::optional<Symmetry>& symmetry, bool wants_balance) {
    const std::uint64_t revision = draft.revisions().committed;
    if (!symmetry) {
        jobs_->cancel(Lane::symmetry);
        checked_.reset();
        symmetry_.reset();
    } else if (checked_ != std::pair(revision, *symmetry) && !jobs_->is_running(Lane::symmetry)) {
        checked_ = {revision, *symmetry};
        jobs_->start(Lane::symmetry, "Checking the symmetry",
                     [this, snapshot = draft.committed(), symmetry = *symmetry](Progress&) -> Finish {
                         return [this, check = check_symmetry(snapshot, symmetry)] { symmetry_ = check; };
                     });
    }

    if (!wants_balance && balanced_) {
        jobs_->cancel(Lane::balance);
        balanced_.reset();
        balance_.reset();
        frontiers_.clear();
        ++revision_;
    } else if (wants_balance && balanced_ != revision) {
        balanced_ = revision;
        jobs_->start(Lane::balance, "Measuring the balance",
                     [this, snapshot = draft.committed()](Progress& progress) -> Finish {
                         const Result<Balance> balance =
                             measure_balance(snapshot, [&](double done) { return progress.report(done); });
                         return [this, balance, frontiers = balance ? frontiers_of(*balance) : Frontiers()] {
                             balance_ = balance;
                             frontiers_ = frontiers;
                             ++revision_;
                         };
                     });
    }
}

} // namespace hexscope::workspace
