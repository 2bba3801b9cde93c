#include "workspace/fairness.hpp"

namespace hexscope::workspace {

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
        ++revision_;
    } else if (wants_balance && balanced_ != revision) {
        balanced_ = revision;
        jobs_->start(Lane::balance, "Measuring the balance",
                     [this, snapshot = draft.committed()](Progress& progress) -> Finish {
                         return [this, balance = measure_balance(
                                           snapshot, [&](double done) { return progress.report(done); })] {
                             balance_ = balance;
                             ++revision_;
                         };
                     });
    }
}

} // namespace hexscope::workspace
