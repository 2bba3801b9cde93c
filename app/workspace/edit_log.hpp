#pragma once

#include "workspace/selection.hpp"

#include <hexscope/edit/history.hpp>

namespace hexscope::workspace {

/// The document's history, with the selection that went with each step.
class EditLog {
public:
    [[nodiscard]] const History& history() const { return history_; }

    /// Requires a patch that is not empty.
    void record(Patch patch, Selection before, Selection after) {
        assert(!patch.empty());
        history_.record(std::move(patch));
        selections_.resize(applied_++);
        selections_.emplace_back(std::move(before), std::move(after));
    }

    void undo(Document& document, Selection& selection) {
        if (history_.can_undo()) {
            history_.undo(document);
            selection = selections_[--applied_].first;
        }
    }

    void redo(Document& document, Selection& selection) {
        if (history_.can_redo()) {
            history_.redo(document);
            selection = selections_[applied_++].second;
        }
    }

private:
    History history_;
    std::vector<std::pair<Selection, Selection>> selections_;
    std::size_t applied_ = 0;
};

} // namespace hexscope::workspace
