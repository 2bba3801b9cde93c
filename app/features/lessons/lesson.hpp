#pragma once

#include "workspace/catalog.hpp"

namespace hexscope::app::lessons {

struct LessonStep {
    std::string title{};
    std::string text{}; ///< May hold live numbers, such as {cube}.
    SceneScript scene{};

    // A task, if `answer` is not empty.
    std::string ask{};
    std::string answer{}; ///< See `parse_task`.
    std::string hint{};
    std::string right{};

    std::string formula{}; ///< Its lines have semicolons between them.
    std::string code{};    ///< The key of a function.
    std::string vary{};    ///< See `vary_step`.

    Coord line = 0;                       ///< In its file.
    std::map<std::string, Coord> lines{}; ///< Of each setting and text.

    /// The error, on the line of the setting that its place begins with, or else on the step's.
    [[nodiscard]] Error located(const Error& error) const;
};

struct Lesson {
    std::string name{};
    std::string title{};
    std::vector<LessonStep> steps{};

    /// For a handout. Its `ask` is the blank version's caption, and its `text` the other's.
    std::optional<LessonStep> figure{};

    [[nodiscard]] Coord count_tasks() const;
};

using SharedLesson = std::shared_ptr<const Lesson>;

inline constexpr std::string_view lesson_extension = ".hexlesson";
inline constexpr std::size_t most_steps = 500;

/// A file begins with this and its version.
inline constexpr std::string_view lesson_signature = "hexscope lesson ";

bool looks_like_lesson(std::string_view bytes);

/// An error names the line. With no catalog, any setting and any rule is taken on trust.
Result<Lesson> parse_lesson(std::string_view bytes, const Catalog* catalog);
std::string format_lesson(const Lesson& lesson);

/// As a file spells it. Requires one of a step's texts.
std::string_view name_of(std::string LessonStep::*field);

/// Its title, without what a file's name cannot hold.
std::string file_name_for(const Lesson& lesson);

/// Of its task, its code and what it varies.
Status check_step(const Catalog& catalog, const LessonStep& step);

/// Each trimmed, without the empty ones.
std::vector<std::string> split_at(std::string_view text, char separator);

/// In the order in which to teach them.
std::span<const Lesson> built_in_lessons();

/// Steps for a teacher to take, each with a task that is drawn afresh.
std::span<const LessonStep> ready_made_tasks();

/// Requires a built-in lesson. Those last for ever, so the pointer owns nothing.
inline SharedLesson shared(const Lesson& built_in) { return {std::shared_ptr<void>(), &built_in}; }

/// By name or by number; the error lists the names.
Result<const Lesson*> find_lesson(std::string_view name);

} // namespace hexscope::app::lessons
