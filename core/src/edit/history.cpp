#include <hexscope/edit/history.hpp>

namespace hexscope {

void History::record(Patch patch) {
    if (patch.empty()) {
        return;
    }
    while (can_redo()) {
        bytes_ -= steps_.back().bytes();
        steps_.pop_back();
    }
    bytes_ += patch.bytes();
    steps_.push_back(std::move(patch));
    while (bytes_ > budget_ && steps_.size() > 1) {
        bytes_ -= steps_.front().bytes();
        steps_.pop_front();
    }
    applied_ = steps_.size();
}

void History::undo(Document& document) {
    if (can_undo()) {
        steps_[--applied_].revert(document);
    }
}

void History::redo(Document& document) {
    if (can_redo()) {
        steps_[applied_++].apply(document);
    }
}

} // namespace hexscope
