#include "workspace/workspace.hpp"

#include <hexscope/io/file.hpp>
#include <hexscope/io/save_map.hpp>

namespace hexscope::workspace {

void Workspace::handle(const Browse& action) {
    notices_.latest.reset();
    editor_.abandon();
    browser_ = list_folder(action.purpose, action.folder.empty() ? folder_ : action.folder);
    browser_->suggestion = suggested_name(
        action.purpose, action.purpose == BrowseFor::lesson ? course_.authored.title : title());
    folder_ = browser_->folder;
}

void Workspace::handle(const CloseBrowser& /*action*/) {
    // The dialog covers the status bar's Cancel, so its own must do that work.
    if (browser_ && browser_->has_begun_writing) {
        jobs_.cancel(Lane::preparing);
        jobs_.cancel(Lane::figure);
        figure_.reset();
    }
    browser_.reset();
    postponed_ = {};
}

void Workspace::handle(const Save& /*action*/) {
    draft_.path().empty() ? handle(Browse{BrowseFor::saving}) : handle(SaveAs{draft_.path()});
}

void Workspace::handle(const SaveAs& action) {
    if (draft_.committed().channels.empty()) {
        handle(KeepData{});
    }
    prepare_in_background(action.path, !saves_as_itself(action.path) && !is_own_file(action.path));
}

void Workspace::handle(const Export& action) { prepare_in_background(action.path, true); }

void Workspace::handle(const ExportFigure& action) {
    figure_ = action;
    if (browser_) {
        browser_->has_begun_writing = true;
    }
}

std::optional<ExportFigure> Workspace::take_figure() {
    if (!figure_ || jobs_.shown()) {
        return std::nullopt;
    }
    // A cancelled one may still be using the fonts.
    jobs_.stop(Lane::figure);
    return std::exchange(figure_, {});
}

void Workspace::write_figure(const std::filesystem::path& path, FigureEncoder encode) {
    jobs_.start(Lane::figure, "Drawing " + path.filename().string(),
                [this, path, encode = std::move(encode)](Progress& progress) -> Finish {
                    io::Notes notes;
                    const Result<std::string> bytes = encode(notes);
                    if (!progress.report(1)) {
                        return {};
                    }
                    const Status written = bytes ? io::write_bytes(path, *bytes) : bytes.error();
                    return [=, this] { finish_writing(path, written ? Result(notes) : written.error()); };
                });
    settle();
}

void Workspace::finish_writing(const std::filesystem::path& path, const Result<io::Notes>& notes) {
    if (!notes && browser_) {
        browser_->problem = notes.error().cause;
        return;
    }
    browser_.reset();
    if (!notes) {
        postponed_ = {};
        notices_.report("Could not write " + path.filename().string(), notes.error());
        return;
    }
    std::vector<std::string> details = *notes;
    details.insert(details.begin(), path.string());
    notices_.latest = Notice{notes->empty() ? Notice::Kind::done : Notice::Kind::warning, "Written", details};
}

void Workspace::prepare_in_background(const std::filesystem::path& path, bool is_export) {
    // Its file's fingerprint must be known before the next save is judged by it.
    jobs_.stop(Lane::saving);
    jobs_.collect();
    if (browser_) {
        browser_->has_begun_writing = true;
    }
    const io::SaveOptions options{.coords = is_export ? display_.convention : nullptr,
                                  .coloring = look_.coloring};
    const auto finish = [this, path, position = history().position(),
                         map = draft_.revisions().map](const std::shared_ptr<Result<SavePlan>>& plan) {
        if (!*plan) {
            finish_writing(path, plan->error());
        } else if (map == draft_.revisions().map) {
            pending_save_ = {{plan, &**plan}, position};
            go_on_saving();
        }
    };
    jobs_.start(Lane::preparing, "Preparing " + path.filename().string(),
                [=, snapshot = is_export ? pickable_ : draft_.committed(),
                 origins = std::array{draft_.path(), origins_[0], origins_[1]}](Progress&) -> Finish {
                    const auto plan = std::make_shared<Result<SavePlan>>(
                        plan_save(snapshot, path, options, origins, is_export));
                    return [finish, plan] { finish(plan); };
                });
}

void Workspace::go_on_saving() {
    const SavePlan& plan = *pending_save_->plan;
    const std::filesystem::path& path = plan.prepared.file.path;
    const std::vector<std::string> losses = plan.losses();
    if (is_own_file(path) && plan.on_disk && plan.on_disk != draft_.fingerprint() &&
        !pending_save_->may_overwrite) {
        question_ = {Question::Kind::changed_on_disk, path.filename().string()};
    } else if ((!plan.is_export || plan.replaces_origin) && !losses.empty() && !pending_save_->may_lose) {
        question_ = {Question::Kind::lossy_save, path.filename().string(), losses};
    } else {
        write_in_background();
        return;
    }
    browser_.reset();
    editor_.abandon();
}

void Workspace::write_in_background() {
    const PendingSave save = *std::exchange(pending_save_, {});
    const std::filesystem::path path = save.plan->prepared.file.path;
    jobs_.cancel(Lane::map_file);
    jobs_.start(
        Lane::saving, "Writing " + path.filename().string(),
        [=, this, map = draft_.revisions().map](Progress&) -> Finish {
            // A question may have been open for a long time.
            const bool is_outdated =
                save.plan->replaces_origin && fingerprint_on_disk(path) != save.plan->on_disk;
            const Status written =
                is_outdated ? Error{"another program has changed it just now; save again", path.string()}
                            : save.plan->prepared.write();
            return [=, this, fingerprint = io::fingerprint(save.plan->prepared.file.bytes)] {
                if (written && map == draft_.revisions().map) {
                    finish_saving(save, fingerprint);
                } else {
                    finish_writing(path, written ? Result(save.plan->prepared.remarks()) : written.error());
                }
                follow_map_file();
                if (written && !draft_.is_modified() && !save.plan->is_export) {
                    resume();
                }
                postponed_ = question_ || browser_ ? postponed_ : nullptr;
            };
        });
}

void Workspace::finish_saving(const PendingSave& save, std::size_t fingerprint) {
    const io::PreparedSave& prepared = save.plan->prepared;
    const std::filesystem::path& path = prepared.file.path;
    const std::optional<Notice> earlier = notices_.latest;
    finish_writing(path, prepared.remarks());
    if (!save.plan->is_export && prepared.losses.empty()) {
        draft_.mark_saved(path, save.position);
        draft_.set_fingerprint(fingerprint);
        recent_.add(path);
        // A field's refusal of its text, which the save has just made it take, must stay on show.
        const bool has_refusal = earlier && earlier->kind == Notice::Kind::error &&
                                 !earlier->heading.starts_with("Could not write");
        notices_.latest->kind = Notice::Kind::done;
        notices_.latest->heading = "Saved";
        notices_.latest = has_refusal ? earlier : (prepared.notes.empty() ? std::nullopt : notices_.latest);
        return;
    }
    if (is_own_file(path)) {
        draft_.set_fingerprint(fingerprint);
        draft_.mark_unsaved();
    }
    if (!save.plan->is_export) {
        notices_.latest->heading = "Written, but not all of it; save as .hexmap to keep the rest";
    }
}

bool Workspace::is_own_file(const std::filesystem::path& path) const {
    std::error_code ignored;
    return std::filesystem::equivalent(draft_.path(), path, ignored);
}

void Workspace::follow_map_file() {
    jobs_.cancel(Lane::map_file);
    if (draft_.path().empty() || !draft_.fingerprint() || !watch_status_.empty()) {
        return;
    }
    jobs_.start(Lane::map_file, "",
                [this, path = draft_.path(), fingerprint = *draft_.fingerprint(),
                 options = reading_](Progress& progress) -> Finish {
                    watch_map_file(path, fingerprint, options, progress, [&](Result<io::OpenedMap> map) {
                        progress.post([this, shared = std::make_shared<Result<io::OpenedMap>>(
                                                 std::move(map))] { show_changed_file(std::move(*shared)); });
                    });
                    return {};
                });
}

void Workspace::show_changed_file(Result<io::OpenedMap> map) {
    if (draft_.is_modified() || editor_.gesture() || question_ || jobs_.is_running(Lane::preparing)) {
        notices_.latest = Notice{Notice::Kind::warning,
                                 "Another program has changed " + title(),
                                 {"Your edits are kept. Save will ask which to keep."}};
    } else if (map) {
        reload(std::move(*map));
    } else {
        notices_.report("Could not reload " + title(), map.error());
    }
}

void Workspace::reload(io::OpenedMap map) {
    editor_.abandon();
    label_as(map.document.convention == draft_.committed().convention ? *display_.convention
                                                                      : *map.document.convention,
             std::nullopt);
    draft_.refresh(std::move(map.document));
    draft_.set_fingerprint(map.fingerprint);
    notices_.latest =
        Notice{map.warnings.empty() ? Notice::Kind::done : Notice::Kind::warning,
               "Reloaded " + title() + ", which another program has changed", std::move(map.warnings)};
}

} // namespace hexscope::workspace
