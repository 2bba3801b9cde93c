#pragma once

#include <hexscope/edit/patch.hpp>

#include <deque>

namespace hexscope {

/// Undo and redo, bounded in bytes. The oldest steps go first; the newest is always kept.
class History {
public:
    static constexpr std::size_t default_budget = std::size_t{256} << 20U;

    History() = default;
    explicit History(std::size_t byte_budget) : budget_(byte_budget) {}

    /// Drops whatever could be redone. An empty patch is ignored.
    void record(Patch patch);

    [[nodiscard]] bool can_undo() const { return applied_ > 0; }
    [[nodiscard]] bool can_redo() const { return applied_ < steps_.size(); }

    /// Names the document's state: it is the same again after an undo and a redo, and never after an edit.
    [[nodiscard]] std::uint64_t position() const {
        return applied_ > 0 ? steps_[applied_ - 1].serial : base_;
    }

    /// These do nothing when there is no such step.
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
