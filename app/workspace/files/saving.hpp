#pragma once

#include "workspace/files/figure_setup.hpp"
#include "workspace/files/file_request.hpp"
#include "workspace/files/save_plan.hpp"
#include "workspace/jobs.hpp"

namespace hexscope::app {

// clang-format off
struct Save {};
struct SaveAs { std::filesystem::path path; };
struct Export { std::filesystem::path path; io::ModelOptions model{}; };
struct Quit {};
// clang-format on

/// Asks for file names, and writes maps, figures and features' files without losing anything unasked.
class Saving : public WorkspacePart {
public:
    static constexpr JobKind preparing{};

    explicit Saving(Workspace& owner);

    [[nodiscard]] const std::optional<FileRequest>& file_request() const { return request_; }
    [[nodiscard]] bool wants_to_quit() const { return quit_; }
    void close_file_request() { request_.reset(); }

    void apply(const Browse& action);
    void apply(const CancelFileRequest& action);
    void apply(const Save& action);
    void apply(const SaveAs& action);
    void apply(const Export& action);
    void apply(const ExportFigure& action);
    void apply(const CancelJobs& /*action*/) { figure_.reset(); }
    void apply(const Quit& action);

    /// Writes a small file at once, and reports on it.
    Status write_file(const std::filesystem::path& path, std::string_view bytes);

    /// True if the file has just those bytes, so that writing over it loses no one else's change.
    static bool holds(const std::filesystem::path& path, std::string_view bytes);

    /// Starts on the figure that was last asked for, once the jobs whose results it may show are done.
    /// Drawing applies actions, so call it between them.
    bool draw_requested_figure();

    /// For a window that must end now: finishes any save, and leaves unsaved work to be recovered.
    Status leave_for_recovery();

private:
    /// A save that may be waiting for an answer.
    struct PendingSave {
        std::shared_ptr<const SavePlan> plan;
        std::uint64_t position; ///< The history's, when it began.
        bool may_overwrite = false;
    };

    void before_writing(const std::function<void()>& next);
    void prepare_in_background(const std::filesystem::path& path, bool is_export,
                               const io::ModelOptions& model = {});
    void go_on_saving(const PendingSave& save);
    void write_in_background(const PendingSave& save);
    void finish_writing(const std::filesystem::path& path, const Result<io::Notes>& notes);
    void finish_saving(const PendingSave& save, std::size_t fingerprint);
    [[nodiscard]] bool is_own_file(const std::filesystem::path& path) const;

    std::optional<FileRequest> request_;
    std::optional<ExportFigure> figure_;
    bool quit_ = false;
};

} // namespace hexscope::app
