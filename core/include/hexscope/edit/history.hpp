#pragma once

#include <hexscope/edit/patch.hpp>

#include <deque>

namespace hexscope {

/// Undo and redo, bounded in bytes. The oldest steps go first; the newest is always kept.
class History {
public:
    static constexpr std::size_t default_budget = std::size_t{256} << 20U;

    /// An empty history that keeps `default_budget` bytes, or as many as are given. O(1).
    History() = default;
    explicit History(std::size_t byte_budget) : budget_(byte_budget) {}

    /// Adds a step, and drops whatever could be redone. An empty patch is ignored. O(steps dropped).
    void record(Patch patch);

    /// Whether `undo` and `redo` would do anything. O(1).
    [[nodiscard]] bool can_undo() const { return applied_ > 0; }
    [[nodiscard]] bool can_redo() const { return applied_ < steps_.size(); }

    /// Names the document's state: it is the same again after an undo and a redo, and never after an edit.
    /// O(1).
    [[nodiscard]] std::uint64_t position() const {
        return applied_ > 0 ? steps_[applied_ - 1].serial : base_;
    }

    /// Take `document` one step back or forward, or do nothing when there is no such step. It must be in the
    /// state that `position` names. Each costs as much as `Patch::apply`.
    void undo(Document& document);
    void redo(Document& document);

private:
    struct Step {
        Patch patch;
        std::uint64_t serial;
    };

    std::deque<Step> steps_;
    std::uint64_t base_ = 0; ///< The position before the oldest step.
    std::uint64_t recorded_ = 0;
    std::size_t applied_ = 0;
    std::size_t bytes_ = 0;
    std::size_t budget_ = default_budget;
};

} // namespace hexscope
