// What must be asked before work is lost, and what each answer does.

#include "workspace/workspace.hpp"

namespace hexscope::workspace {

std::optional<Question> Workspace::question_before(const Action& action) const {
    // A file is read first, and asks only once it is known to be good.
    if (draft_.is_modified() &&
        action.is_one_of<OpenSample, OpenSampleLog, NewMap, MakeShape, StartLesson, CloseLesson, Quit>()) {
        return Question{Question::Kind::save_first, title()};
    }
    const bool saves_data = draft_.committed().channels.empty();
    const auto* browse = action.get_if<Browse>();
    const bool writes_data = browse != nullptr && (browse->purpose == BrowseFor::exporting ||
                                                   browse->purpose == BrowseFor::figure ||
                                                   (browse->purpose == BrowseFor::saving && saves_data));
    if (writes_data || action.is_one_of<KeepData, Export, ExportFigure, AddScene>() ||
        (saves_data && action.is_one_of<Save, SaveAs>())) {
        if (std::vector<std::string> guesses = inspector_.guesses(); !guesses.empty()) {
            return Question{Question::Kind::confirm_reading,
                            io::path_text(io::to_path(inspector_.table()->name).filename()),
                            std::move(guesses)};
        }
    }
    return std::nullopt;
}

void Workspace::resume() {
    if (const std::function<void()> next = std::exchange(postponed_, {})) {
        next();
    }
}

void Workspace::handle(const Answer& action) {
    const std::optional<Question> question = std::exchange(question_, {});
    if (!question) {
        return;
    }
    if (question->kind == Question::Kind::recover) {
        recover(action.reply);
    } else if (action.reply == Reply::cancel) {
        postponed_ = {};
        pending_save_.reset();
        display_.panel = question->kind == Question::Kind::confirm_reading ? Panel::data : display_.panel;
    } else if (question->kind == Question::Kind::confirm_reading) {
        inspector_.confirm();
        resume();
    } else if (question->kind == Question::Kind::lossy_save ||
               question->kind == Question::Kind::changed_on_disk) {
        answer_about_saving(question->kind, action.reply);
    } else if (action.reply == Reply::yes) {
        question->kind == Question::Kind::save_first ? handle(Save{}) : handle(Browse{BrowseFor::lesson});
    } else {
        resume();
    }
}

void Workspace::answer_about_saving(Question::Kind kind, Reply reply) {
    const bool is_lossy = kind == Question::Kind::lossy_save;
    if (reply == Reply::overwrite) {
        (is_lossy ? pending_save_->may_lose : pending_save_->may_overwrite) = true;
        go_on_saving();
        return;
    }
    const std::filesystem::path path = std::exchange(pending_save_, {})->plan->prepared.file.path;
    if (reply == Reply::yes) {
        handle(Browse{BrowseFor::saving, std::filesystem::absolute(path).parent_path()});
        browser_->suggestion =
            io::path_text(path.stem()) + (is_lossy ? ".hexmap" : " copy" + io::path_text(path.extension()));
        return;
    }
    postponed_ = {};
    if (!is_lossy) {
        jobs_.start(
            Lane::opening, "Opening " + title(), [this, path, options = reading_](Progress&) -> Finish {
                return [this, map = std::make_shared<Result<io::OpenedMap>>(io::open_map(path, options))] {
                    *map ? reload(std::move(**map))
                         : notices_.report("Could not reload " + title(), map->error());
                    follow_map_file();
                };
            });
    }
}

void Workspace::handle(const Quit& /*action*/) {
    quit_ = !course_.has_unsaved_scenes;
    if (!quit_) {
        question_ = Question{Question::Kind::save_lesson_first, course_.authored.title};
        postponed_ = [this] { quit_ = true; };
    }
}

Status Workspace::leave_for_recovery() {
    jobs_.stop(Lane::saving);
    jobs_.collect();
    return recovery_.leave_behind(draft_, jobs_);
}

void Workspace::offer_recovery() {
    orphan_ = recovery_.find_orphan();
    if (orphan_) {
        question_ = Question{Question::Kind::recover, orphan_->title};
    }
}

void Workspace::recover(Reply reply) {
    if (reply == Reply::no) {
        Recovery::remove(*orphan_);
        offer_recovery();
    } else if (reply == Reply::yes) {
        Result<io::OpenedMap> map = io::open_map(orphan_->map);
        if (!map) {
            notices_.report("Could not recover " + orphan_->title, map.error());
            return;
        }
        stop_watching();
        replace_document(std::move(map->document), orphan_->title, Family::a, orphan_->original);
        draft_.mark_unsaved();
        draft_.set_fingerprint(orphan_->fingerprint);
        follow_map_file();
        recovery_.adopt(*orphan_, draft_);
        display_.panel = Panel::paint;
    }
}

} // namespace hexscope::workspace
