#include "workspace/files/saving.hpp"

#include "workspace/workspace.hpp"

namespace hexscope::app {
namespace {

constexpr JobKind preparing_export{};               // Apart, so that it cancels no save.
constexpr JobKind writing_map{.can_cancel = false}; // Two writers of one file must not overtake each other.
constexpr JobKind drawing_figure{};

bool saves_as_itself(const std::filesystem::path& path) {
    return std::any_of(io::save_formats.begin(), io::save_formats.end(), [&](const io::SaveFormat& format) {
        return format.reopens && format.extension == io::extension(path);
    });
}

} // namespace

Saving::Saving(Workspace& owner) : WorkspacePart(owner) {
    routes().add<Browse, CancelFileRequest, Save, SaveAs, Export, ExportFigure, CancelJobs, Quit>(*this);
}

void Saving::before_writing(const std::function<void()>& next) {
    workspace().prompts().after_asking_features(Occasion::writing_data, next);
}

void Saving::apply(const Browse& action) {
    const FilePurpose* purpose = action.purpose;
    const auto ask = [=, this] {
        workspace().notices().latest.reset();
        workspace().edits().abandon();
        std::filesystem::path& folder = workspace().opening().folder;
        std::error_code ignored;
        // Links are not followed, so that a Tiled map's `..` leads back the way that the user came.
        folder = (absolute(action.folder.empty() ? folder : action.folder, ignored) / "")
                     .lexically_normal()
                     .parent_path();
        const std::filesystem::path title = action.title.empty() ? workspace().title() : action.title;
        const bool is_model = purpose == &files_to_export() && !workspace().views().is_flat();
        request_ = {purpose, folder,
                    purpose->writes()
                        ? title.stem().string().append(is_model ? ".glb" : purpose->usual_extension)
                        : ""};
    };
    const bool writes_data = purpose == &files_to_export() || purpose == &figure_files() ||
                             (purpose == &files_to_save() && workspace().map().committed().channels.empty());
    writes_data ? before_writing(ask) : ask();
}

void Saving::apply(const CancelFileRequest& /*action*/) {
    // The dialog covers the status bar's Cancel, so its own must do that work.
    if (request_ && request_->has_begun_writing) {
        workspace().jobs().cancel(request_->purpose == &files_to_export() ? preparing_export : preparing);
        workspace().jobs().cancel(drawing_figure);
        figure_.reset();
    }
    request_.reset();
    workspace().prompts().drop_waiting_work();
}

void Saving::apply(const Save& /*action*/) {
    const std::filesystem::path& path = workspace().map().path();
    path.empty() ? apply(Browse{&files_to_save()}) : apply(SaveAs{path});
}

void Saving::apply(const SaveAs& action) {
    const auto save = [=, this] {
        prepare_in_background(action.path, !saves_as_itself(action.path) && !is_own_file(action.path));
    };
    const auto keep_and_save = [=, this] {
        workspace().dispatch(KeepData{});
        save();
    };
    workspace().map().committed().channels.empty() ? before_writing(keep_and_save) : save();
}

void Saving::apply(const Export& action) {
    before_writing([=, this] { prepare_in_background(action.path, true, action.model); });
}

void Saving::apply(const ExportFigure& action) {
    before_writing([=, this] {
        figure_ = action;
        if (request_) {
            request_->has_begun_writing = true;
        }
    });
}

void Saving::apply(const Quit& /*action*/) {
    Prompts& prompts = workspace().prompts();
    prompts.after_saving_edits(
        [&] { prompts.after_asking_features(Occasion::quitting, [this] { quit_ = true; }); });
}

Status Saving::leave_for_recovery() {
    std::ranges::for_each(workspace().features(), &Feature::leave_for_recovery);
    workspace().jobs().stop(writing_map);
    workspace().jobs().collect();
    return workspace().recovery().leave_behind(workspace().map(), workspace().jobs());
}

Status Saving::write_file(const std::filesystem::path& path, std::string_view bytes) {
    Status written = io::write_bytes(path, bytes);
    finish_writing(path, written ? Result(io::Notes()) : written.error());
    return written;
}

bool Saving::holds(const std::filesystem::path& path, std::string_view bytes) {
    const Result<std::string> own = io::read_bytes(path);
    return own && *own == bytes;
}

bool Saving::draw_requested_figure() {
    if (!figure_ || workspace().jobs().shown()) {
        return false;
    }
    // A cancelled one may still be writing the same file.
    workspace().jobs().stop(drawing_figure);
    const ExportFigure figure = *std::exchange(figure_, {});
    const auto work =
        [this, path = figure.path,
         encode = draw_figure(workspace(), figure.setup, figure.path)](Progress& progress) -> Finish {
        io::Notes notes;
        const Result<std::string> bytes = encode(notes);
        if (!progress.report(1)) {
            return {};
        }
        const Status written = bytes ? io::write_bytes(path, *bytes) : bytes.error();
        return [=, this] { finish_writing(path, written ? Result(notes) : written.error()); };
    };
    workspace().jobs().start(drawing_figure, "Drawing " + figure.path.filename().string(), work);
    workspace().refresh_derived();
    return true;
}

void Saving::finish_writing(const std::filesystem::path& path, const Result<io::Notes>& notes) {
    if (!notes && request_) {
        request_->problem = notes.error().cause;
        return;
    }
    request_.reset();
    if (!notes) {
        workspace().prompts().drop_waiting_work();
        workspace().notices().report("Could not write " + path.filename().string(), notes.error());
        return;
    }
    std::vector<std::string> details = *notes;
    details.insert(details.begin(), path.string());
    workspace().notices().latest =
        Notice{notes->empty() ? Notice::Kind::done : Notice::Kind::warning, "Written", details};
}

void Saving::prepare_in_background(const std::filesystem::path& path, bool is_export,
                                   const io::ModelOptions& model) {
    Workspace& state = workspace();
    // Its file's fingerprint must be known before the next save is judged by it.
    state.jobs().stop(writing_map);
    state.jobs().collect();
    if (request_) {
        request_->has_begun_writing = true;
    }
    const io::SaveOptions options{.coords = is_export ? state.display().convention : nullptr,
                                  .coloring = state.look().coloring,
                                  .artist = state.catalog().artist,
                                  .model = model};
    const auto work = [=, this, position = state.map().history().position(),
                       map = state.map().revisions().map,
                       snapshot = is_export ? state.settled_document() : state.map().committed(),
                       origins = std::array{state.map().path(), state.opening().origins[0],
                                            state.opening().origins[1]}](Progress&) -> Finish {
        const auto plan =
            std::make_shared<Result<SavePlan>>(plan_save(snapshot, path, options, origins, is_export));
        return [=, this] {
            if (!*plan) {
                finish_writing(path, plan->error());
            } else if (map == workspace().map().revisions().map) {
                go_on_saving({{plan, &**plan}, position});
            }
        };
    };
    state.jobs().start(is_export ? preparing_export : preparing, "Preparing " + path.filename().string(),
                       work);
}

void Saving::go_on_saving(const PendingSave& save) {
    const SavePlan& plan = *save.plan;
    const std::filesystem::path& path = plan.prepared.file.path;
    const std::string name = shortened(path.filename().string(), 36);
    const std::vector<std::string> losses = plan.losses();
    const bool replaces_scene =
        std::ranges::count(plan.prepared.losses, io::Loss::Of::other_file, &io::Loss::what) > 0;
    const auto save_as = [&](const std::string& suffix) {
        return [=, this] {
            apply(Browse{&files_to_save(), absolute(path).parent_path()});
            if (request_) {
                request_->suggestion = io::path_text(path.stem()) + suffix;
            }
        };
    };
    if (is_own_file(path) && plan.on_disk && plan.on_disk != workspace().map().fingerprint() &&
        !save.may_overwrite) {
        const auto reload = [=, this] {
            workspace().prompts().drop_waiting_work();
            workspace().watching().reload_in_background(path);
        };
        const auto overwrite = [=, this] { go_on_saving({save.plan, save.position, true}); };
        workspace().prompts().ask(
            {"Another program has changed " + name,
             "Reload drops your edits, and Overwrite drops the other program's.",
             {{"Save a copy…", Reply::yes, save_as(" copy" + io::path_text(path.extension()))},
              {"Reload", Reply::no, reload},
              {"Overwrite", Reply::overwrite, overwrite},
              {"Cancel", Reply::cancel}}});
    } else if ((!plan.is_export || plan.replaces_origin || replaces_scene) && !losses.empty()) {
        workspace().prompts().ask(
            {name + " cannot hold all of this",
             "A .hexmap holds everything. Nothing has been written yet.",
             {{"Save as .hexmap…", Reply::yes, save_as(".hexmap")},
              {"Write it anyway", Reply::overwrite, [=, this] { write_in_background(save); }},
              {"Cancel", Reply::cancel}},
             losses});
    } else {
        write_in_background(save);
    }
}

void Saving::write_in_background(const PendingSave& save) {
    Workspace& state = workspace();
    const std::filesystem::path path = save.plan->prepared.file.path;
    const auto write = [path, plan = save.plan](Progress&) -> Result<std::size_t> {
        // A prompt may have been open for a long time.
        if (plan->replaces_origin && fingerprint_on_disk(path) != plan->on_disk) {
            return Error{"another program has changed it just now; save again", path.string()};
        }
        HEXSCOPE_CHECK(plan->prepared.write());
        return io::fingerprint(plan->prepared.file.bytes);
    };
    const auto finish = [=, this, &state,
                         map = state.map().revisions().map](const Result<std::size_t>& written) {
        if (written && map == state.map().revisions().map) {
            finish_saving(save, *written);
        } else {
            finish_writing(path, written ? Result(save.plan->prepared.remarks()) : written.error());
        }
        state.watching().follow_map_file();
        if (written && !state.map().is_modified() && !save.plan->is_export) {
            state.prompts().resume();
        }
        if (!state.prompt() && !request_) {
            state.prompts().drop_waiting_work();
        }
    };
    state.jobs().cancel(Watching::following_map_file);
    state.jobs().start(writing_map, "Writing " + path.filename().string(), write, finish);
}

void Saving::finish_saving(const PendingSave& save, std::size_t fingerprint) {
    const io::PreparedSave& prepared = save.plan->prepared;
    const std::filesystem::path& path = prepared.file.path;
    std::optional<Notice>& notice = workspace().notices().latest;
    const std::optional<Notice> earlier = notice;
    finish_writing(path, prepared.remarks());
    if (!save.plan->is_export && prepared.losses.empty()) {
        workspace().map().mark_saved(path, save.position);
        workspace().map().set_fingerprint(fingerprint);
        workspace().opening().recent_files.add(path);
        // A field's refusal of its text, which the save has just made it take, must stay on show.
        const bool has_refusal = earlier && earlier->kind == Notice::Kind::error &&
                                 !earlier->heading.starts_with("Could not write");
        notice->kind = Notice::Kind::done;
        notice->heading = "Saved";
        notice = has_refusal ? earlier : (prepared.notes.empty() ? std::nullopt : notice);
        return;
    }
    if (is_own_file(path)) {
        workspace().map().set_fingerprint(fingerprint);
        workspace().map().mark_unsaved();
    }
    if (!save.plan->is_export) {
        notice->heading = "Written, but not all of it; save as .hexmap to keep the rest";
    } else if (prepared.losses.size() == 1 && prepared.losses[0].what == io::Loss::Of::whole_map) {
        // Whoever exports a model or a picture knows that it is no map.
        notice->kind = Notice::Kind::done;
        std::erase(notice->details, prepared.losses[0].text);
    }
}

bool Saving::is_own_file(const std::filesystem::path& path) const {
    std::error_code ignored;
    return std::filesystem::equivalent(workspace().map().path(), path, ignored);
}

} // namespace hexscope::app
