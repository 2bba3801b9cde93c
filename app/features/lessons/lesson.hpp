#pragma once

#include "workspace/catalog.hpp"

namespace hexscope::app::lessons {

struct LessonStep {
    std::string title{};
    std::string text{}; ///< May hold live numbers, such as {cube}.
    SceneScript scene{};

    // A task, if `answer` is not empty.
    std::string ask{};
    std::string answer{}; ///< The rule that a click must meet.
    std::string hint{};
    std::string right{};

    Coord line = 0;
};

struct Lesson {
    std::string name{};
    std::string title{};
    std::vector<LessonStep> steps{};

    /// For a handout. Its `ask` is the blank version's caption, and its `text` the other's.
    LessonStep figure{};
};

inline constexpr std::string_view lesson_extension = ".hexlesson";

/// A file begins with this and its version.
inline constexpr std::string_view lesson_signature = "hexscope lesson ";

bool looks_like_lesson(std::string_view bytes);

/// An error names the line. With no catalog, any setting and any rule is taken on trust.
Result<Lesson> parse_lesson(std::string_view bytes, const Catalog* catalog);
std::string format_lesson(const Lesson& lesson);

/// True if a click there is a right answer.
using Task = std::function<bool(const Workspace&, const Hover&)>;

/// Reads a rule such as "steps 0,0 3". The rules are listed in docs/lessons.md.
Result<Task> parse_task(const Catalog& catalog, std::string_view rule);

/// In the order in which to teach them.
std::span<const Lesson> built_in_lessons();

/// By name or by number; the error lists the names.
Result<const Lesson*> find_lesson(std::string_view name);

/// Every setting that a script may have, with its default.
SceneScript scene_settings(const Catalog& catalog);

/// Opens the step's map, and sets all else through the workspace's own actions.
Status stage_step(Workspace& state, const LessonStep& step, const std::string& title);

/// The script that brings back what is on show. Refuses a map too large for a lesson.
Result<SceneScript> capture_scene(const Workspace& state);

} // namespace hexscope::app::lessons
