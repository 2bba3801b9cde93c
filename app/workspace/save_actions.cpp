#include "workspace/workspace.hpp"

#include <hexscope/io/save_map.hpp>

namespace hexscope::workspace {

bool Workspace::would_lose_work(const Action& action) const {
    // A file is read first, and asks only once it is known to be good.
    return draft_.is_modified() &&
           action.is_one_of<OpenSample, OpenSampleLog, NewMap, MakeShape, StartLesson, CloseLesson, Quit>();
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
    } else if (action.reply == Reply::yes) {
        question->kind == Question::Kind::save_first ? handle(Save{}) : handle(Browse{BrowseFor::lesson});
    } else if (action.reply == Reply::no) {
        resume();
    } else {
        postponed_ = {};
    }
}

void Workspace::handle(const Quit& /*action*/) {
    quit_ = !course_.has_unsaved_scenes;
    if (!quit_) {
        question_ = Question{Question::Kind::save_lesson_first, course_.authored.title};
        postponed_ = [this] { quit_ = true; };
    }
}

void Workspace::handle(const Browse& action) {
    notices_.latest.reset();
    editor_.abandon();
    browser_ = list_folder(action.purpose, action.folder.empty() ? folder_ : action.folder);
    browser_->suggestion = suggested_name(
        action.purpose, action.purpose == BrowseFor::lesson ? course_.authored.title : title());
    folder_ = browser_->folder;
}

void Workspace::handle(const CloseBrowser& /*action*/) {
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
    write_in_background(action.path, !saves_as_itself(action.path));
}

void Workspace::handle(const Export& action) { write_in_background(action.path, true); }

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

void Workspace::write_in_background(const std::filesystem::path& path, bool is_export) {
    const io::SaveOptions options{.coords = is_export ? display_.convention : nullptr,
                                  .coloring = look_.coloring};
    const auto finish = [this, path, is_export, position = history().position(),
                         map = draft_.revisions().map](const Result<io::Notes>& notes) {
        finish_writing(path, notes);
        if (notes && !is_export && map == draft_.revisions().map) {
            draft_.mark_saved(path, position);
            recent_.add(path);
            if (notes->empty()) {
                notices_.latest.reset();
                resume();
                return;
            }
            notices_.latest->heading = "Saved, with changes; only .hexmap holds everything as it is";
        }
        if (notes) {
            postponed_ = {};
        }
    };
    jobs_.start(Lane::saving, "Writing " + path.filename().string(),
                [=, snapshot = is_export ? pickable_ : draft_.committed()](Progress&) -> Finish {
                    return [finish, notes = io::save_map(snapshot, path, options)] { finish(notes); };
                });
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
        recovery_.adopt(*orphan_, draft_);
        display_.panel = Panel::paint;
    }
}

} // namespace hexscope::workspace
