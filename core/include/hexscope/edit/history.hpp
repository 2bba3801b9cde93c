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

    /// These do nothing when there is no such step.
    void undo(Document& document);
    void redo(Document& document);

private:
    std::deque<Patch> steps_;
    std::size_t applied_ = 0;
    std::size_t bytes_ = 0;
    std::size_t budget_ = default_budget;
};

} // namespace hexscope
