#pragma once

#include "workspace/lesson.hpp"
#include "workspace/selection.hpp"

#include <filesystem>
#include <memory>

namespace hexscope::workspace {

// clang-format off
struct StartLesson { std::shared_ptr<const Lesson> lesson; std::size_t step = 0; }; ///< Also resets a step.
struct CloseLesson {};
struct Present { bool presents; };

struct AddScene { std::string title; std::string caption; }; ///< To the teacher's own lesson.
struct RemoveScene { std::size_t index; };
struct NameLesson { std::string title; };
struct SaveLesson { std::filesystem::path path; };
// clang-format on

/// Where the student is in a lesson, and the lesson that a teacher is putting together.
struct Course {
    enum class Verdict { none, wrong, right };

    std::shared_ptr<const Lesson> lesson{};
    std::size_t index = 0;
    std::vector<Verdict> verdicts{}; ///< For each step.
    bool has_clicked = false;        ///< In this step's task.
    std::optional<Site> clicked{};
    bool was_light = false; ///< The theme before presenting began.

    /// What was open before the first lesson began.
    struct SetAside {
        Document document;
        std::string title;
        std::filesystem::path path;
        bool is_modified;
    };
    std::optional<SetAside> set_aside{};

    Lesson authored{.title = "My lesson"};
    bool has_unsaved_scenes = false;

    /// Null outside a lesson.
    [[nodiscard]] const LessonStep* step() const { return lesson ? &lesson->steps[index] : nullptr; }
    [[nodiscard]] bool awaits_answer() const {
        return lesson && !step()->answer.empty() && verdicts[index] != Verdict::right;
    }
};

} // namespace hexscope::workspace
