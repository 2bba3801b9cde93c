#pragma once

#include <hexscope/hex/integer.hpp>
#include <hexscope/result.hpp>

#include <map>
#include <span>
#include <string>
#include <vector>

namespace hexscope::workspace {

/// Settings by name, as a lesson file spells them. Whatever is left out has its default.
using SceneScript = std::map<std::string, std::string>;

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

inline constexpr std::string_view lesson_ending = ".hexlesson";

/// A file begins with this and its version.
inline constexpr std::string_view lesson_signature = "hexscope lesson ";

bool looks_like_lesson(std::string_view bytes);

/// An error names the line.
Result<Lesson> parse_lesson(std::string_view bytes);
std::string format_lesson(const Lesson& lesson);

/// In the order in which to teach them.
std::span<const Lesson> built_in_lessons();

/// By name or by number; the error lists the names.
Result<const Lesson*> find_lesson(std::string_view name);

} // namespace hexscope::workspace
