#include <hexscope/edit/history.hpp>

namespace hexscope {

void History::record(Patch patch) {
    if (patch.empty()) {
        return;
    }
    while (can_redo()) {
        bytes_ -= steps_.back().patch.bytes();
        steps_.pop_back();
    }
    bytes_ += patch.bytes();
    steps_.push_back({std::move(patch), ++recorded_});
    while (bytes_ > budget_ && steps_.size() > 1) {
        bytes_ -= steps_.front().patch.bytes();
        base_ = steps_.front().serial;
        steps_.pop_front();
    }
    applied_ = steps_.size();
}

void History::undo(Document& document) {
    if (can_undo()) {
        steps_[--applied_].patch.revert(document);
    }
}

void History::redo(Document& document) {
    if (can_redo()) {
        steps_[applied_++].patch.apply(document);
    }
}

} // namespace hexscope
