#include "workspace/open_map.hpp"

namespace hexscope::app {

void OpenMap::open(Document document, std::string title, std::filesystem::path path) {
    title_ = std::move(title);
    path_ = std::move(path);
    fingerprint_.reset();
    ++revisions_.map;
    refresh(std::move(document));
    select({});
}

void OpenMap::refresh(Document document) {
    committed_ = std::move(document);
    history_ = {};
    selections_.clear();
    selection_before_preview_.reset();
    saved_position_ = history_.position();
    show_committed();
}

void OpenMap::show_committed() {
    shown_ = committed_;
    ++revisions_.committed;
    ++revisions_.shown;
}

void OpenMap::select(std::vector<Site> sites) {
    std::erase_if(sites, [](Site site) { return !in_range(site); });
    selection_.sites = std::move(sites);
    ++revisions_.selection;
}

void OpenMap::preview(Document edited, std::optional<std::vector<Site>> selected) {
    shown_ = std::move(edited);
    ++revisions_.shown;
    if (selected) {
        if (!selection_before_preview_) {
            selection_before_preview_ = selection_;
        }
        select(std::move(*selected));
    }
}

void OpenMap::drop_preview() {
    shown_ = committed_;
    ++revisions_.shown;
    if (auto before = std::exchange(selection_before_preview_, {})) {
        select(std::move(before->sites));
    }
}

void OpenMap::commit_preview() {
    constexpr std::size_t most_selections = 256;
    constexpr std::size_t largest_selection = 20'000;
    std::optional<Selection> before = std::exchange(selection_before_preview_, {});
    // Whoever edits a channel has seen it, and answers for it from then on.
    for (Channel& channel : shown_.channels) {
        const Channel* old = channel.doubt.empty() ? nullptr : committed_.channel_with_id(channel.id);
        if (old != nullptr && !channel.values.changes_since(old->values).empty()) {
            channel.doubt.clear();
            ++revisions_.shown;
        }
    }
    Patch patch(committed_, shown_);
    if (patch.empty()) {
        drop_preview();
        return;
    }
    history_.record(std::move(patch));
    if (before && before->sites.size() + selection_.sites.size() <= 2 * largest_selection) {
        selections_[history_.position()] = {std::move(*before), selection_};
    }
    if (selections_.size() > most_selections) {
        selections_.erase(selections_.begin());
    }
    committed_ = shown_;
    ++revisions_.committed;
}

void OpenMap::commit(Document edited, std::optional<std::vector<Site>> selected) {
    preview(std::move(edited), std::move(selected));
    commit_preview();
}

void OpenMap::commit_viewing(Document edited) {
    const bool is_only_viewed = path_.empty() && !is_modified();
    commit(std::move(edited));
    saved_position_ = is_only_viewed ? history_.position() : saved_position_;
}

void OpenMap::undo() {
    if (const auto step = selections_.find(history_.position());
        step != selections_.end() && history_.can_undo()) {
        select(step->second.first.sites);
    }
    history_.undo(committed_);
    show_committed();
}

void OpenMap::redo() {
    if (!history_.can_redo()) {
        return;
    }
    history_.redo(committed_);
    if (const auto step = selections_.find(history_.position()); step != selections_.end()) {
        select(step->second.second.sites);
    }
    show_committed();
}

void OpenMap::mark_saved(const std::filesystem::path& path, std::uint64_t position) {
    path_ = path;
    title_ = path.filename().string();
    saved_position_ = position;
}

} // namespace hexscope::app
