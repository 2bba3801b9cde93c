#pragma once

#include "workspace/debug_actions.hpp"
#include "workspace/input.hpp"
#include "workspace/jobs.hpp"

#include <hexscope/diagnose/check.hpp>

namespace hexscope::workspace {

/// The state of the Check panel: a log of answers, and the mismatch that is on show.
class Examiner {
public:
    explicit Examiner(Jobs& jobs) : jobs_(&jobs) {}

    [[nodiscard]] bool has_log() const { return bytes_ != nullptr; }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const Convention& convention() const { return *convention_; }

    /// Empty while the first check runs.
    [[nodiscard]] const std::optional<Result<diagnose::Report>>& report() const { return report_; }
    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] const std::optional<diagnose::Mismatch>& mismatch() const { return mismatch_; }

    /// Grows whenever another mismatch should be brought into view.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Paths and sight are checked on `map` unless the log has its own. A newer reading of the same log keeps
    /// the mismatch on show.
    void open(std::string bytes, std::string name, const Convention& form, const Document& map);
    void close();

    void check_as(const Convention& form, const Document& map);
    void apply(const ShowMismatch& action);

private:
    void show(std::size_t index);

    Jobs* jobs_;
    std::shared_ptr<const std::string> bytes_;
    std::string name_;
    const Convention* convention_ = &hexscope::convention("axial");
    std::optional<Result<diagnose::Report>> report_;
    std::size_t index_ = 0;
    std::optional<diagnose::Mismatch> mismatch_;
    std::uint64_t revision_ = 0;
};

} // namespace hexscope::workspace
