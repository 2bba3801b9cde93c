#pragma once

#include "workspace/action.hpp"
#include "workspace/jobs.hpp"

#include <hexscope/map/document.hpp>

namespace hexscope::app {

// clang-format off
struct Undo {};
struct Redo {};
struct ChooseChannel { std::uint32_t id; };
struct ShowChannel { std::size_t index; bool visible; }; ///< Counts the map's channels, and then the data's.
struct SetRange { std::size_t index; NumberRange range; };
struct KeepData {}; ///< Makes the channels that lie over the map part of it.
// clang-format on

/// Changes to the open map. Each is one step of its history.
class Edits : public WorkspacePart {
public:
    /// About as many as can be moved within a frame or two.
    static constexpr std::size_t most_cells_at_once = 100'000;
    static constexpr JobKind editing{};

    explicit Edits(Workspace& owner);

    /// Drops any unfinished edit. False if there was none.
    bool abandon();

    /// Commits the change, or reports its error under `failure`.
    void edit(const std::string& failure, const std::function<Status(Document&)>& change);

    /// As `edit`, as a job.
    void edit_in_background(const std::string& label,
                            const std::function<Status(Document&, Progress&)>& change);

    /// Does the work at once for a few cells, and as a job for many. A job's result is refused if the map has
    /// been edited meanwhile.
    void work_on(std::size_t cells, const std::string& label, std::function<Finish()> work);

    void apply(const Undo& action);
    void apply(const Redo& action);
    void apply(const ShowChannel& action);
    void apply(const SetRange& action);

private:
    void start_job(const std::string& label, Jobs::Work work);
};

} // namespace hexscope::app
