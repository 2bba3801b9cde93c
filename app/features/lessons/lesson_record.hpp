#pragma once

#include "features/lessons/lesson.hpp"
#include "workspace/workspace.hpp"

#include <set>

namespace hexscope::app::lessons {

/// How far a student has come in one lesson.
struct Standing {
    std::size_t step = 0;
    std::set<std::size_t> solved{}; ///< The steps whose tasks were answered rightly.

    [[nodiscard]] Coord count_solved(const Lesson& lesson) const;

    /// At the last step, with every task solved.
    [[nodiscard]] bool is_done(const Lesson& lesson) const;
};

/// The standing in every lesson, kept from one window to the next. A lesson is known by its title.
class LessonRecord {
public:
    explicit LessonRecord(StoredState stored);

    [[nodiscard]] Standing of(const Lesson& lesson) const;
    [[nodiscard]] bool is_empty() const { return standings_.empty(); }
    [[nodiscard]] const std::string& latest() const { return latest_; }

    /// Keeps what other windows have added meanwhile.
    void note(const Lesson& lesson, std::size_t step, bool is_solved);
    void forget();

private:
    void read();

    StoredState stored_;
    std::map<std::string, Standing> standings_;
    std::string latest_;
};

} // namespace hexscope::app::lessons
