#pragma once

#include "workspace/selection.hpp"

#include <hexscope/edit/history.hpp>
#include <hexscope/lattice/shape.hpp>

#include <filesystem>

namespace hexscope::app {

/// The open map: its document and selection, their history, and the file that they belong to.
class OpenMap {
public:
    /// With any edit that is still under the mouse.
    [[nodiscard]] const Document& shown() const { return shown_; }
    [[nodiscard]] const Document& committed() const { return committed_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] const History& history() const { return history_; }

    [[nodiscard]] const std::string& title() const { return title_; }

    /// Where Save writes; empty if it must ask.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Of that file's bytes when it was last read or written; empty if that is not known.
    [[nodiscard]] std::optional<std::size_t> fingerprint() const { return fingerprint_; }
    void set_fingerprint(std::optional<std::size_t> fingerprint) { fingerprint_ = fingerprint; }

    [[nodiscard]] bool is_modified() const { return saved_position_ != history_.position(); }

    /// Each grows whenever the thing that it is named after changes.
    struct Revisions {
        std::uint64_t map = 0; ///< Another map was opened.
        std::uint64_t committed = 0;
        std::uint64_t shown = 0;
        std::uint64_t selection = 0;

        friend bool operator==(const Revisions&, const Revisions&) = default;
    };
    [[nodiscard]] const Revisions& revisions() const { return revisions_; }

    /// A job's result, unless the map has changed since the revision that the job began from.
    template <typename Value>
    [[nodiscard]] Result<Value> unless_edited_since(std::uint64_t committed, Result<Value> made) const {
        if (made && revisions_.committed != committed) {
            return Error{"the map was edited meanwhile; try again"};
        }
        return made;
    }

    void open(Document document, std::string title, std::filesystem::path path = {});

    /// Shows a newer reading of the same data, and forgets the history.
    void refresh(Document document);

    /// Sites out of range are left out.
    void select(std::vector<Site> sites);

    /// Shows an edit that is not finished. Each is made from scratch or from `shown`.
    void preview(Document edited, std::optional<std::vector<Site>> selected = {});
    void drop_preview();

    /// Makes the preview one step of the history, if it changed anything.
    void commit_preview();
    void commit(Document edited, std::optional<std::vector<Site>> selected = {});

    /// As `commit`, for a change in how the map is seen. Trying things out on a sample is no work to be
    /// saved.
    void commit_viewing(Document edited);
    void undo();
    void redo();

    /// Takes the file's name. `position` is the history's when the save began.
    void mark_saved(const std::filesystem::path& path, std::uint64_t position);
    void mark_unsaved() { saved_position_.reset(); }

    std::optional<Shape> shape;         ///< What the document was made from, until it is edited.
    std::pair<Site, Site> example_ends; ///< For a tool that needs two cells before any is clicked.

private:
    void show_committed();

    std::string title_;
    std::filesystem::path path_;
    std::optional<std::size_t> fingerprint_;
    Document committed_;
    Document shown_;
    Selection selection_;
    std::optional<Selection> selection_before_preview_;
    History history_;
    std::map<std::uint64_t, std::pair<Selection, Selection>>
        selections_; ///< Around recent steps, by position.
    std::optional<std::uint64_t> saved_position_ = 0;
    Revisions revisions_;
};

} // namespace hexscope::app
