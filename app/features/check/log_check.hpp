#pragma once

#include "features/modes.hpp"
#include "workspace/workspace.hpp"

#include <hexscope/diagnose/check.hpp>

namespace hexscope::app::check {

inline constexpr Panel check_panel{.name = "check", .mode = &debug_mode, .has_bold_labels = true};

// clang-format off
struct ShowLog { std::shared_ptr<const std::string> bytes; DataSource source; };
struct OpenSampleLog {};
struct CheckAs { const Convention* convention; };
struct ShowMismatch { std::size_t index; };
// clang-format on

/// The state of the Check panel: a log of answers, and the mismatch that is on show.
class LogCheck : public Feature {
public:
    static constexpr JobKind checking{};

    explicit LogCheck(Workspace& owner);

    [[nodiscard]] bool has_log() const { return bytes_ != nullptr; }
    [[nodiscard]] const Convention& convention() const { return *convention_; }

    /// Empty while the first check runs.
    [[nodiscard]] const std::optional<Result<diagnose::Report>>& report() const { return report_; }
    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] const std::optional<diagnose::Mismatch>& mismatch() const { return mismatch_; }

    /// Paths and sight are checked on the open map unless the log has its own. A newer reading of the same
    /// log keeps the mismatch on show.
    void apply(const ShowLog& action);
    void apply(const OpenSampleLog& action);
    void apply(const CheckAs& action);
    void apply(const ShowMismatch& action);

    void map_opened() override { close(); }
    void add_marks(Marks& marks) const override;

private:
    void close();
    void check();
    void choose(std::size_t index);
    void bring_into_view();

    std::shared_ptr<const std::string> bytes_;
    const Convention* convention_ = &hexscope::convention("axial");
    std::optional<Result<diagnose::Report>> report_;
    std::size_t index_ = 0;
    std::optional<diagnose::Mismatch> mismatch_;
};

} // namespace hexscope::app::check
