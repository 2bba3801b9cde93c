#include "workspace/edits.hpp"

#include "workspace/workspace.hpp"

#include <hexscope/text.hpp>

namespace hexscope::app {
Edits::Edits(Workspace& owner) : WorkspacePart(owner) {
    routes().add<Undo, Redo, ShowChannel, SetRange>(*this);
}

bool Edits::abandon() { return std::ranges::count_if(workspace().features(), &Feature::abandon_edit) > 0; }

void Edits::edit(const std::string& failure, const std::function<Status(Document&)>& change) {
    abandon();
    Document edited = workspace().map().committed();
    if (const Status status = change(edited); !status) {
        workspace().notices().report(failure, status.error());
        return;
    }
    workspace().map().commit(std::move(edited));
}

void Edits::start_job(const std::string& label, Jobs::Work work) {
    const auto use = [this, label, revision = workspace().map().revisions().committed](const Finish& finish) {
        const auto current = workspace().map().unless_edited_since<Finish>(revision, finish);
        current ? finish() : workspace().notices().report(label + " failed", current.error());
    };
    workspace().jobs().start(editing, label, std::move(work), use);
}

void Edits::edit_in_background(const std::string& label,
                               const std::function<Status(Document&, Progress&)>& change) {
    abandon();
    start_job(label, [=, this, snapshot = workspace().map().committed()](Progress& progress) -> Finish {
        Document edited = snapshot;
        Status status = change(edited, progress);
        return [=, this] {
            if (const Coord lost = std::ssize(snapshot.markers) - std::ssize(edited.markers); lost > 0) {
                workspace().notices().latest = {
                    Notice::Kind::warning,
                    "That removed " + count_of(lost, "marker"),
                    {"Starts, notes and names outside the new outline are gone. Undo brings them back."}};
            }
            edit(label + " failed", [&](Document& document) {
                document = edited;
                return status;
            });
        };
    });
}

void Edits::work_on(std::size_t cells, const std::string& label, std::function<Finish()> work) {
    cells <= most_cells_at_once ? work()()
                                : start_job(label, [work = std::move(work)](Progress&) { return work(); });
}

void Edits::apply(const Undo& /*action*/) {
    workspace().moves().stop_motion();
    workspace().picking().forget_face();
    if (!abandon()) {
        workspace().map().undo();
    }
}

void Edits::apply(const Redo& /*action*/) {
    workspace().moves().stop_motion();
    workspace().picking().forget_face();
    abandon();
    workspace().map().redo();
}

void Edits::apply(const ShowChannel& action) {
    if (Document edited = workspace().map().committed(); action.index < edited.channels.size()) {
        abandon();
        edited.channels[action.index].visible = action.visible;
        workspace().map().commit_viewing(std::move(edited));
    }
}

void Edits::apply(const SetRange& action) {
    if (Document edited = workspace().map().committed(); action.index < edited.channels.size()) {
        abandon();
        edited.channels[action.index].range = action.range;
        workspace().map().commit(std::move(edited));
    }
}

} // namespace hexscope::app
